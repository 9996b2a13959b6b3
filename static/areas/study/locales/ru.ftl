### The chart, the drills, the lab and the statistics of blackjack.

## Words

seconds = { $number } с
print = Печать
working = Идёт расчёт…

## Rules

change-rules = Изменить правила

## The strategy chart

strategy-title = Базовая стратегия: { $rules }
strategy-hard = Жёсткие суммы
strategy-soft = Мягкие суммы
strategy-pairs = Пары
strategy-aces = {"*"} Два туза, которые нельзя разделить.
strategy-up-card = против открытой карты дилера
strategy-fallback = Строчная буква — запасной ход: Dh значит «дабл», а если нельзя — «ещё».
strategy-hint = Выберите клетку, чтобы узнать, что даёт каждый ход.
strategy-footnote = Никогда не берите страховку и «равные деньги» (1:1). Перевес казино — доля ставки, которая в среднем теряется даже при безупречной игре.
strategy-values = Средний итог в фишках при ставке { $bet } на двух картах из полного шуза.
strategy-rules-note = Правила вашего стола не изменятся.
row-hard = Жёсткие { $total }
row-soft = Мягкие { $total }
row-pair = Пара { $points ->
    [1] тузов
    [2] двоек
    [3] троек
    [4] четвёрок
    [5] пятёрок
    [6] шестёрок
    [7] семёрок
    [8] восьмёрок
    [9] девяток
   *[10] десяток
}
row-range = { $first } — { $last }
cell-name = { $hand } против { $up }
cell-else = { $first }, иначе { $second }

## Drills

train-drill = Упражнение
train-new = Новое
train-drill-name = { $drill ->
   *[0] Стратегия
    [1] Текущий счёт
    [2] Истинный счёт
    [3] Отклонения
}
train-hands = Руки
train-all-hands = Все руки
train-speed = { $seconds } с на карту
train-timed-deck = Колода на время
train-right = Верно
train-to-review = Повторить
train-best = Рекорд
train-start = Начать
train-next = Дальше
train-cell = { $cell }: { $advice }.
train-division = { $running } ÷ { $decks } = { $count }
train-card-of = Карта { $at } из { $end }
train-tray = Лоток отбоя. Вмещает колод: { $decks }. Карт в нём: { $count }
train-ask-decks = Колод до пунктира: { $decks }. Сколько ещё осталось раздать?
train-decks-left = Осталось колод: { $decks }.
train-ask-true = Текущий счёт: { $running }, осталось колод: { $decks }. Каков истинный счёт с округлением вниз?
train-ask-deviation = { $hand }, { $balanced ->
    [yes] истинный
   *[no] текущий
} счёт { $count }{ $plain ->
    [yes] , сдаться нельзя
   *[no] {""}
}
train-index = «{ $above }» при счёте { $count } и выше, иначе «{ $below }». Здесь было { $now }.

## Statistics

stats-nothing-yet = После первого раунда здесь будет видно, сколько в вашем итоге удачи и какие ошибки обошлись дороже всего.
stats-result = Итог
stats-expected = Ожидание
stats-luck = Удача
stats-accuracy = Точность
stats-cost = Цена ошибок
stats-waiting =
    { $count ->
        [one] { $count } раунд ждёт оценки и пока учтён только в итоге.
        [few] { $count } раунда ждут оценки и пока учтены только в итоге.
       *[other] { $count } раундов ждут оценки и пока учтены только в итоге.
    }
stats-chart = Ваш баланс по раундам в сравнении с ожидаемым
stats-chart-key = Ваш баланс (сплошная линия) и то, что дали бы ваши ставки и игра при средней удаче (пунктир)
stats-recent = Последние раунды
stats-against = против
stats-mistakes-cost = Цена ошибок: { $cost }
stats-round-waiting = Ждёт оценки
stats-share = Поделиться раундом
stats-more = Показать ещё
stats-export = Экспорт в CSV
stats-csv-headings = Раунд,Место,Игрок,Ставка,Карты,Дилер,Итог,Баланс,Побочные ставки,В т. ч. итог побочных
stats-errors = Ваши ошибки
stats-shading = Чем краснее клетка, тем чаще вы в ней ошибаетесь.
stats-cell = Ошибок: { $missed } из { $made }

## Further rules and side bets

strategy-long = { $soft ->
        [yes] Мягкие
       *[no] Жёсткие
    }, карт: { $cards }{ $more ->
        [yes] +
       *[no] {""}
    }
strategy-early = Где предлагают ранний саррендер, R значит «до проверки на блэкджек», и значения учитывают этот риск.
stats-staked = Поставлено
stats-sides-cost = { $gains ->
    [yes] Без учёта удачи побочные ставки принесли вам { $share } от поставленного (в фишках — { $cost }).
   *[no] Без учёта удачи побочные ставки стоили вам { $share } от поставленного (в фишках — { $cost }).
}
stats-sides-included = Они учтены выше: в итоге, ожидании и удаче.
stats-round-sides = Из них побочные ставки: { $net }

## The calculator

calculator-slot = { $slot ->
    [hand] Ваша рука
    [up] Дилер
   *[gone] Вышли
}
calculator-prompt = { $held ->
    [2] Теперь нажмите открытую карту дилера.
   *[other] Нажмите две свои карты, затем карту дилера. Картинка считается за 10. При желании выберите «Вышли» и добавьте уже вышедшие карты.
}
calculator-answer = Ответ
calculator-rules = Изменить правила: { $rules }
calculator-erase = Убрать карту
calculator-clear = Очистить
calculator-before-peek = До проверки дилера
calculator-after-peek = Если у дилера не блэкджек
calculator-practice = За тренировочный стол
calculator-agree = Как и в базовой стратегии.
calculator-agree-on-cards = Как и в базовой стратегии. На двух картах было бы «{ $usual }».
calculator-disagree = Базовая стратегия советует «{ $chart }», но при этих картах «{ $best }» выгоднее на { $gain }.
calculator-insurance = { $takes ->
    [yes] { $offer }: соглашайтесь, в среднем это даёт { $gain }.
   *[no] { $offer }: откажитесь, в среднем это стоит { $gain }.
}
calculator-not-a-card = «{ $name }» — не карта. Используйте A, 2–9, T, J, Q или K, можно с мастью.
calculator-too-long = В «{ $name }» слишком много карт: допустимо не больше { $most }.
calculator-rank = { $rank ->
    [A] тузы
    [T] десятки и картинки
   *[other] карты { $rank }
}
calculator-too-many =
    Так не бывает: в { $decks ->
        [one] одной колоде
       *[other] { $decks } колодах
    } таких карт ({ $card }) всего { $most }.
calculator-bust = У этой руки уже перебор: { $total }.
calculator-certain-natural = Любая оставшаяся карта даёт дилеру блэкджек, поэтому до этой руки дело не дойдёт.
calculator-past-charlie = За этим столом рука выиграла бы и остановилась на { $cards } картах.
calculator-too-few = Карт осталось слишком мало: их может не хватить на эту руку. Уберите часть вышедших карт.
calculator-copies = { $card }
calculator-tally = Вышли: { $cards }
train-tags = Считайте с 0. { $tags }
train-no-division = { $system }: нужен только текущий счёт, делить ничего не надо.
train-no-indices = Ни одно из ваших отклонений не действует за этим столом. Выберите их на странице индексов.

## The review of a session

to-course = Все уроки
to-table = За стол
drill-it = Отработать
review-title = Последняя сессия
review-result =
    { $rounds ->
        [one] Сессия: { $net } за { $rounds } раунд
        [few] Сессия: { $net } за { $rounds } раунда
       *[other] Сессия: { $net } за { $rounds } раундов
    }
review-sides = Основные ставки: { $main }. Побочные: { $sides }.
review-luck =
    { $luck ->
        [good] Карта шла лучше среднего.
        [bad] Карта шла хуже среднего.
       *[none] {""}
    } Итог складывается из трёх частей:
review-expected = Шансы
review-cost = Ошибки
review-mistakes = Самые дорогие ошибки
review-clean = Их не было. Всё остальное решили карты.
review-more = Показать ещё (осталось: { $count })
review-mistake = { $hand } против { $up }: ход «{ $play }» стоил в среднем { $cost }. Лучше было «{ $best }».
review-mistake-free = { $hand } против { $up }: при тех картах ход «{ $play }» ничего не стоил, но по вашей стратегии нужно «{ $best }».
review-replay = Переиграть

## Kinds of hand

kind-name =
    { $kind ->
        [mixed] за одну карту до бонуса
        [suited] в масть, за одну карту до бонуса
        [spades] в пиках, за одну карту до бонуса
        [token] только с жетоном
        [doubled] после дабла
       *[cards] на { $cards } картах
    }
kind-title =
    { $kind ->
        [mixed] На пути к 6‑7‑8 или 7‑7‑7
        [suited] На пути к бонусу в масть
        [spades] На пути к бонусу в пиках
        [token] Только с жетоном
        [doubled] После дабла
       *[cards] На { $cards } картах
    }
cell-of-kind = { $cell }, { $kind }
strategy-of-kind = { $kind }: { $play }
strategy-longer =
    { $game ->
        [spanish-21] Больше карт, бонусы и выкуп
        [free-bet] После бесплатного сплита
       *[blackjack] Когда карт больше
    }
strategy-longer-about =
    { $game ->
        [spanish-21] Ход может зависеть от числа карт и мастей. Такие клетки, здесь и выше, отмечены уголком. Строки, которых здесь нет, играются как выше. После дабла R значит «выкуп».
        [free-bet] Руке с одним жетоном нечего терять, и ход может быть другим. Такие клетки, здесь и выше, отмечены уголком. Строки, которых здесь нет, играются как выше.
       *[blackjack] За этим столом ход может зависеть от числа карт. Такие клетки, здесь и выше, отмечены уголком. Строки, которых здесь нет, играются как на двух картах.
    }
calculator-kinds = Вид руки
calculator-kind =
    { $kind ->
        [mixed] Разные масти
        [suited] В масть
        [spades] Пики
        [token] Только жетон
        [doubled] После дабла
       *[cards] Обычная рука
    }
calculator-agree-on-kind = Как и в базовой стратегии, { $kind }. Иначе было бы «{ $usual }».
calculator-bad-stake = «stake» не подходит к этой руке. «token» — для руки после сплита во «Фри-бете», а «doubled» — для трёх и более карт меньше 21 в «Испанском 21».

## What the pictures of hands show.

picture =
    { $picture ->
        [Tap] Постучать по сукну
        [Wave] Провести ладонью
        [Double] Рядом, один палец
        [Split] Рядом, два пальца
        [Surrender] Сказать и провести черту
        [OnTop] Поверх ставки
        [TouchCards] Карты
        [TouchBet] Ставку
        [HandsOff] Ничего
        [OneHand] Одной рукой
        [TwoHands] Двумя руками
        [Scrape] Чиркнуть картами
        [Tuck] Под ставку
        [TurnUp] Открыть и доставить
        [ShowCards] Открыть карты
        [CashInHand] Отдать в руки
        [CashOnFelt] Деньги на сукно
        [CashInCircle] В круг для ставки
        [TipBet] Перед ставкой
        [ColorUp] Обменять на крупные
        [AllInCircle] Сдвинуть в круг
       *[Leave] Уйти
    }
picture-chips =
    { $value ->
        [1] Белая × { $count }
        [5] Красная × { $count }
        [25] Зелёная × { $count }
        [100] Чёрная × { $count }
       *[500] Фиолетовая × { $count }
    }
