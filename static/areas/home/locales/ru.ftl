### The home page, and what it says of each area's saves.

home-study = Обучение
page-summary = { $page ->
   *[blackjack] Будьте ближе к 21, чем дилер
    [rouge-et-noir] Пасьянс на две колоды
    [dobon] Сбросьте свои карты или поймайте чужую
    [strategy] Таблица блэкджека для ваших правил
    [train] Отработайте стратегию и счёт карт
    [lab] Сколько ставить при каждом счёте и что это даст
    [stats] Ваша удача и мастерство
    [learn] От первой руки до счёта карт, короткими уроками
    [review] Удача и ошибки за сессию
    [today] Три игры, одни и те же для всех
    [records] Мастерство и редкие моменты
    [calculator] Чего стоит каждый ход с любой рукой
    [indices] При каком счёте меняется каждый ход
    [count] Репетиция целого шуза с оценкой
}

home-games = Столы
home-play = Играть
home-continue = Продолжить
home-promise = Бесплатно, без регистрации и слежки. Игры хранятся на этом устройстве и работают без сети.
glance-bankroll = Баланс { $chips }
glance-stake = Идёт раунд, ставка { $stake }
glance-rounds = { $count ->
    [one] { $count } раунд
    [few] { $count } раунда
   *[other] { $count } раундов
}
glance-deal = Расклад { $deal }
glance-moves = { $won ->
    [yes] Сошёлся
   *[no] { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
}
glance-round = { $over ->
    [yes] Матч окончен
   *[no] Раунд { $round } из { $rounds }
}
glance-points = Очки: { $points }
glance-chart = Таблица для вашего стола
glance-right = Верно { $right } из { $asked }
glance-to-review = Повторить: { $count }
glance-net = Итог { $net }
glance-sides = Из них побочные ставки: { $net }
home-lessons = Пройдено уроков: { $done } из { $all }
call-resume = Вернуться к уроку
call-lesson =
    { $first ->
        [yes] Первый урок
       *[no] Следующий урок
    }
call-refresher =
    { $due ->
        [yes] Пора повторить
       *[no] Потренироваться
    }
records-earned = Получено { $earned } из { $all }
records-about = Рекорды отмечают мастерство и редкие моменты, но не часы игры и не размер ставки. За тренировочными столами их не получить.
record-earned = Получен
record-so-far = Пока лучшее: { $have } из { $need }
record-about =
    { $record ->
        [steady] 25 верных ходов подряд без тренера
        [hundred] 100 верных ходов подряд без тренера
        [long-21] 21 из пяти и более карт без ошибок
        [sevens] Соберите 7, 7, 7 без ошибок
        [sweep] Выиграйте три руки или больше после верных сплитов
        [naturals] Блэкджек в двух раундах подряд
        [graduate] Пройдите все уроки правильной игры
        [placed] Пройдите тест на уровень без ошибок
        [charted] Выучите все клетки таблицы
        [deck] Посчитайте колоду за 30 секунд
        [true-counts] 20 верных ответов подряд в упражнении на истинный счёт
        [deviations] 20 верных ответов подряд в упражнении на отклонения
        [unaided] Выиграйте расклад без подсказок
        [hard-deal] Выиграйте трудный расклад без подсказок
        [swift] Выиграйте без подсказок за десять минут
        [five-deals] Выиграйте пять раскладов подряд
        [deep] Выиграйте в варианте «Глубокий»
        [call] Выиграйте раунд добоном
        [counter] Ответьте контрой на добон соперника
        [normal-match] Выиграйте матч у соперников не ниже обычных
       *[hard-match] Выиграйте матч у сильных соперников
    }

## Today

home-company = Сегодня и вместе
party-summary =
    { $game ->
        [dobon] 2–5 человек за одним экраном
       *[blackjack] 2–7 человек за одним экраном
    }
today-done = Сегодня сыграно { $done } из { $all }
today-about =
    { $past ->
        [yes] День прошёл: сыгранное теперь получит пометку «позже».
       *[no] Три игры, одни для всех. В зачёт идёт первая попытка.
    }
daily-summary =
    { $game ->
        [dobon] Четыре раунда с обычными соперниками
        [rouge-et-noir] Расклад дня
       *[blackjack] Десять раундов, от простых до спорных
    }
today-ungraded = Сыграно. Откройте, чтобы увидеть итог.
today-result = Результат
today-challenges = Вызовы
today-challenges-about = Закончите игру дня, пасьянс или матч в добон и отправьте другу те же карты. Или начните с десяти новых раундов блэкджека.
today-own-set = Ваши десять раундов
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
glance-errors =
    { $count ->
        [0] Шуз без ошибок
        [one] { $count } ошибка до чистого шуза
        [few] { $count } ошибки до чистого шуза
       *[other] { $count } ошибок до чистого шуза
    }
glance-speed =
    { $below ->
        [0] В темпе казино
        [1] На ступень медленнее казино
       *[2] На две ступени медленнее казино
    }
