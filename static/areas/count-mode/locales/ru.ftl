## Before a shoe

count-title = Посчитайте весь шуз
count-about = Считайте все карты на столе, оценивайте отбой на глаз и ставьте по плану. До подрезной карты подсказок нет, затем счёт, ставки и игра получат оценку.
count-start = Начать шуз
count-setup = Стол
count-usual-ramp = Типовые ставки
count-plays = Отклонения: { $plays }
count-others = Других игроков
count-speed =
    { $speed ->
        [0] Медленно
        [1] Ровно
        [2] Казино
       *[3] Быстро
    }
count-shoes = Последние шузы
count-shoes-about = Ошибки в каждом, начиная с последнего.
count-skill =
    { $skill ->
        [0] Счёт
        [1] Ставки
       *[2] Игра
    }

## During it

count-new-shoe = Новый шуз. Начните с { $count }
count-ask =
    { $over ->
        [yes] Подрезная карта: итоговый счёт?
       *[no] Укажите счёт, затем ставку
    }
count-own = Текущий счёт
count-change =
    { $up ->
        [yes] Счёт выше
       *[no] Счёт ниже
    }
count-bet-change =
    { $up ->
        [yes] Ставка выше
       *[no] Ставка ниже
    }
count-grade = Оценить шуз
count-menu = Пауза
count-go-on = Продолжить
count-end = Закончить шуз
count-no-coach = Тренер молчит до конца шуза.
count-help =
    Между раундами
    Выставьте свой текущий счёт и выберите ставку, которую для него даёт план.
count-keys =
    Клавиши
    ← → :: Счёт
    ↑ ↓ :: Ставка
    Enter :: Раздать

## Its grades

count-clean =
    { $casino ->
        [yes] Чистый шуз в темпе казино
       *[no] Чистый шуз
    }
count-errors =
    { $count ->
        [0] Пока без ошибок
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
count-summary =
    { $whole ->
        [yes] Темп: { $speed }. Раундов: { $rounds }.
       *[no] Темп: { $speed }. Раундов: { $rounds }. Шуз не доигран и в список не войдёт.
    }
count-were-right = верно
count-no-errors = Без ошибок
count-cost = Цена { $cost }
count-again = Ещё шуз
count-round =
    { $first ->
        [yes] Раунд { $round }: здесь счёт впервые сбился
       *[no] Раунд { $round }
    }
count-slip = Карты изменили счёт на { $change }, а вы — на { $own }.
count-miss = { $subject }: нужно «{ $right }», а вы выбрали «{ $made }». { $count }
count-cost-about =
    { $skill ->
        [0] Цена сбоя в фишках — средние потери от ставок и ходов, которые он испортил. Иногда таких нет.
        [1] Ставки оцениваются по вашему счёту, с допуском на глазомер. Цена в фишках — упущенный выигрыш или плата за лишний риск.
       *[2] Ходы оцениваются по базовой стратегии и вашим отклонениям при вашем счёте. Цена в фишках точна для оставшихся карт.
    }
count-held =
    { $balanced ->
        [yes] Ваш текущий счёт: { $running }, осталось колод: { $decks }, истинный счёт: { $count }.
       *[no] Ваш текущий счёт: { $running }.
    }
count-tray = Лоток отбоя. Колод до пунктира: { $decks }.
count-plans-about = Планы из лаборатории доступны, когда выбрана их система.
