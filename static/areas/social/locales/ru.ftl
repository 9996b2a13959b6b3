### Dailies, challenges and party games, whatever the game.

## Addresses

address-date = «{ $value }» — не дата. Укажите год, месяц и день, например 2026-12-25.
address-future = Игры за { $date } ещё не открыты. Зайдите в этот день или проверьте дату на устройстве.
challenge-cut-off = Похоже, ссылка с вызовом обрезана. Попросите прислать её целиком.
challenge-altered = Ссылка с вызовом изменена или повреждена. Попросите прислать её ещё раз.
challenge-newer = Этот вызов создан в более новой версии Baize. Обновите игру и откройте его снова.

## Results

round-of = Раунд { $round } из { $rounds }
round-number = Раунд { $round }
next-round = Следующий раунд
against = против
late = Позже
mark-name =
    { $mark ->
        [done] Удачно
        [close] Мимо
        [even] Вничью
        [undo] С отменой хода
       *[coach] С подсказкой
    }
score-clean = Верно { $clean } из { $all }
score-cost =
    { $perfect ->
        [yes] Ни одной ошибки
       *[no] Цена ошибок в фишках: { $cost }
    }
score-moves =
    { $won ->
        [yes] { $count ->
                [one] Победа за { $count } ход
                [few] Победа за { $count } хода
               *[many] Победа за { $count } ходов
            }
       *[no] Пока не сошёлся
    }
score-help =
    { $undid ->
        [yes] { $aided ->
                [yes] { $time }, с отменой и подсказкой
               *[no] { $time }, с отменой хода
            }
       *[no] { $aided ->
                [yes] { $time }, с подсказкой
               *[no] { $time }, без отмен и подсказок
            }
    }
score-points = Очки: { $points }
score-place = { $place }-е место за столом
streak =
    { $days ->
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
contest-day =
    { $late ->
        [yes] { $date } · позже
       *[no] { $date }
    }
contest-against =
    { $named ->
        [yes] Соперник: { $name }
       *[no] Против друга
    }
contest-numbered = { $title } ({ $number })
contest-working = Идёт расчёт…
contest-stands = Эта игра засчитывается так, как сыграна.
contest-see-result = К результату
contest-late = Сыграно позже своего дня
contest-first-counts = В зачёт идёт первая попытка: { $score }
contest-play-on = Вернуться к игре
contest-to-today = Игры дня

## Sharing and challenges

share = Поделиться
share-heading =
    Baize · { $game } · { $late ->
        [yes] { $date } (позже)
       *[no] { $date }
    }
share-copied = Результат скопирован. Вставьте его куда угодно.
share-by-hand = Браузер не дал скопировать. Выделите строки и скопируйте их сами.
a-friend = Друг
challenge-a-friend = Вызвать друга
challenge-about =
    { $answer ->
        [yes] Друг увидит оба результата рядом. В ссылке — ваше имя и ваши ходы.
       *[no] Друг сыграет теми же картами и увидит оба результата рядом. В ссылке — ваше имя и ваши ходы.
    }
challenge-lines =
    { $answer ->
        [yes] Вот мой результат с теми же картами. Сравним? { $game } в Baize:
       *[no] Сыграете лучше теми же картами? { $game } в Baize:
    }
challenge-send = Отправить ссылку
challenge-by-hand = Нажмите «Копировать ссылку».
challenge-from = { $name } бросает вам вызов
challenge-same-cards = Карты будут те же, а результат соперника вы увидите после своего.
challenge-own-link = Это ваша собственная ссылка. Ответ друга будет сравниваться с этой игрой.
challenge-is-reply = Это ответ на игру, отправленную не отсюда. Если она ваша, откройте ссылку там, где играли: её можно вставить на главной.
challenge-rules = Правила: { $name }
challenge-difficulty = Сложность: { $level }
challenge-rivals = Соперники: { $level }
challenge-players = Игроков: { $count }
challenge-casino = Правила казино: { $decks } колод, дилер стоит на мягких 17, поздний саррендер
challenge-easy-to-hard = От простого к сложному
challenge-accept = Играть
challenge-verdict =
    { $order ->
        [won] Вы победили
        [lost] Побеждает { $name }
        [behind] Впереди { $name }
       *[tied] Ничья
    }
challenge-differences = Где вы сыграли по-разному
challenge-no-difference = Ваши ходы полностью совпали.
help-daily =
    Игры дня
    На каждую дату есть три игры, одни и те же для всех. В зачёт идёт первая попытка; если уйти, она вас дождётся. Обычные игры и баланс не затрагиваются.
    Любая игра, законченная в свой день, продлевает серию. На начатую до полуночи даётся ещё { $hours } часа. Можно играть и за прошлые дни — с пометкой «позже».
help-challenge =
    Вызовы
    Вызов — это ссылка с картами и ходами отправителя: страница разыгрывает их заново и сама считает результат. Закончив, отправьте в ответ свою ссылку.

## Party games

party-title =
    { $game ->
        [dobon] Добон компанией
       *[blackjack] Блэкджек компанией
    }
party-people = Сколько человек
party-name = Имя { $number }
party-name-taken = Имя «{ $name }» встречается дважды. Измените одно из них.
party-ends-game = Начатая игра компанией закончится.
live-title =
    { $game ->
        [dobon] Добон онлайн
       *[blackjack] Блэкджек онлайн
    }
party-start = Начать
play-again = Ещё раз
party-change = Сменить игроков
challenge-is-daily = Это игра дня за { $date }, поэтому партия пойдёт вам в зачёт.
score-with-hints = с подсказками
challenge-answer = Отправить свой результат
new-set = Новый вызов в блэкджеке
skip = Пропустить

stop-name =
    { $stop ->
        [kitchen] Кухонный стол
        [garage] Игра в гараже
        [fire-hall] Вечер у пожарных
        [riverboat] Речной пароход
        [night-train] Ночной поезд
        [ski-lodge] Горный приют
        [cruise-ship] Круизный лайнер
        [london] Лондонский клуб
        [macau] Макао
        [monte-carlo] Монте-Карло
        [atlantic-city] Атлантик-Сити
       *[las-vegas] Финал в Лас-Вегасе
        [madrid] Мадрид
        [reno] Рино
    }
