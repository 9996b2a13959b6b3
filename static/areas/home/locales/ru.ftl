### The home page, and what it says of each area's saves.

home-study = Изучаем блэкджек
page-summary = { $page ->
   *[blackjack] Обыграйте дилера. «Испанский 21» и «Фри-бет» — в правилах
    [rouge-et-noir] Пасьянс на две колоды
    [dobon] Японская родня игры «101»
    [strategy] Таблица для ваших правил
    [train] Стратегия и счёт карт
    [lab] Сколько ставить при каждом счёте и что это даст
    [stats] Ваша удача и мастерство
    [learn] Короткие уроки: от первой руки до счёта карт
    [review] Последняя сессия по раздачам
    [today] Игры дня, одни для всех
    [records] Значки за мастерство и редкие руки
    [calculator] Лучший ход для любой руки
    [indices] При каком счёте меняется каждый ход
    [count] Посчитайте целый шуз и получите оценку
    [circuit] Турниры по блэкджеку: от кухни до финала
    [trip] Во что обойдётся настоящее казино и как подготовиться
}

home-games = Игры
home-friends = С друзьями
home-progress = Ваши успехи
home-counting = Счёт карт
home-counting-about = Отклонения, ставки и тренировка
home-play = Играть
home-continue = Продолжить
home-promise = Бесплатно, без регистрации и слежки. Игры хранятся на этом устройстве и работают без сети.
tile-bankroll = Баланс { $chips }
tile-stake = Идёт раунд, ставка { $stake }
tile-rounds = { $count ->
    [one] { $count } раунд
    [few] { $count } раунда
   *[other] { $count } раундов
}
tile-deal = Расклад { $deal }
tile-moves = { $won ->
    [yes] Сошёлся
   *[no] { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
}
tile-round = { $over ->
    [yes] Матч окончен
   *[no] Раунд { $round } из { $rounds }
}
tile-points = Очки: { $points }
tile-chart = Таблица для вашего стола
tile-right = Верно { $right } из { $asked }
tile-to-review = Повторить: { $count }
tile-net = Итог { $net }
tile-sides = Из них побочные ставки: { $net }
home-lessons = Пройдено уроков: { $done } из { $all }
next-step-resume = Вернуться к уроку
next-step-lesson =
    { $first ->
        [yes] Первый урок
       *[no] Следующий урок
    }
next-step-refresher =
    { $due ->
        [yes] Пора повторить
       *[no] Потренироваться
    }
records-earned = Получено { $earned } из { $all }
records-about = Достижения даются за мастерство и редкие руки, а не за часы игры или крупные ставки. Тренировочные столы не в счёт.
record-earned = Получено
record-so-far = Пока лучшее: { $have } из { $need }
record-about =
    { $record ->
        [steady] Сделайте { $figure } верных ходов подряд без тренера
        [hundred] Сделайте { $figure } верных ходов подряд без тренера
        [long-21] Соберите 21 из { $figure } и более карт без ошибок
        [sevens] Соберите 7, 7, 7 без ошибок
        [sweep] Выиграйте { $figure } руки или больше после верных сплитов
        [naturals] Получите { $figure } блэкджека подряд
        [graduate] Пройдите все уроки базовой стратегии
        [placed] Пройдите тест на уровень без ошибок
        [charted] Выучите всю таблицу стратегии
        [deck] Посчитайте колоду за { $figure } секунд
        [true-counts] Дайте { $figure } верных ответов подряд в упражнении на истинный счёт
        [deviations] Дайте { $figure } верных ответов подряд в упражнении на отклонения
        [unaided] Выиграйте расклад без подсказок
        [hard-deal] Выиграйте трудный расклад без подсказок
        [swift] Выиграйте без подсказок за { $figure } минут
        [five-deals] Выиграйте { $figure } раскладов подряд
        [deep] Выиграйте в варианте «Глубокий»
        [call] Выиграйте раунд добоном
        [counter] Ответьте контрой на добон соперника
        [normal-match] Выиграйте матч у соперников не ниже обычных
       *[hard-match] Выиграйте матч у сильных соперников
        [experts] Выиграйте отдельный турнир у экспертов
        [champion] Выиграйте все этапы турне: их { $figure }
        [all-stars] Соберите все звёзды турне: их { $figure }
    }

## Today

party-summary = По очереди за одним экраном
today-done = Сыграно { $done } из { $all }
today-about =
    { $past ->
        [yes] День прошёл: сыгранное теперь получит пометку «позже».
       *[no] Три игры, одни для всех. В зачёт идёт первая попытка.
    }
today-still-open = Игра, открытая до полуночи, засчитывается за этот день до { $hours }:00.
live-summary = Каждый со своего телефона
paste-link = Ссылка друга или код стола
paste-no-link = Здесь нет ни ссылки на Baize, ни кода. Скопируйте всё целиком и вставьте ещё раз.
code-length = В коде стола { $length } знаков, а здесь их { $count }.
code-mistyped = В коде ошибка. Сверьте его с хозяином стола.
paste-open = Открыть
daily-summary =
    { $game ->
        [dobon] { $rounds } раунда с обычными соперниками
        [rouge-et-noir] Расклад дня
       *[blackjack] { $rounds } раундов, от простых до трудных
    }
today-ungraded = Сыграно. Откройте, чтобы увидеть итог.
today-result = Результат
today-challenges = Вызовы
today-challenges-about = Закончите игру дня, пасьянс или матч в добон и отправьте другу те же карты. Или начните вызов в блэкджеке прямо сейчас.
today-own-set = Ваш вызов
week-starts = 1
calendar-day =
    { $done ->
        [0] { $date }
       *[other] { $date }{ $late ->
                [0] : сыграно { $done }
               *[other] : сыграно { $done }, из них позже { $late }
            }
    }
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-on-time = В свой день
today-finish = Доиграть { $date }
tile-errors =
    { $count ->
        [0] Шуз без ошибок
        [one] { $count } ошибка в последнем шузе
        [few] { $count } ошибки в последнем шузе
       *[other] { $count } ошибок в последнем шузе
    }
tile-speed =
    { $below ->
        [0] В темпе казино
        [1] На ступень медленнее казино
       *[2] На две ступени медленнее казино
    }

## The Circuit

home-stop = Этап { $number } из { $all }: { $name }
home-champion = Чемпион. Звёзды: { $stars } из { $all }
