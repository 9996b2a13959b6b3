### The blackjack table.

## Words

apply = Применить
yes-or-no = { $answer ->
    [yes] Да
   *[no] Нет
}

## Addresses

address-seats = «{ $value }» — не список мест. Укажите от одного до семи значений из you, friend, computer и empty, обязательно включая you.
address-too-many = В списке слишком много карт { $code } ({ $card }): в шузе их всего { $most }.
address-seen = В «seen» слишком много карт одного достоинства ({ $card }): { $count }, а в шузе их всего { $most }.
address-too-long = В списке { $count ->
    [one] { $count } карта
    [few] { $count } карты
    [many] { $count } карт
   *[other] { $count } карт
}, а самый большой шуз вмещает { $most }.
address-amount = Параметр { $name } должен быть числом от 0 до { $most }, например 500 или 107.50, а не «{ $value }».

## The table

dealer = Дилер
dealer-name = Роза
dealer-greeting = Привет, я Роза.
dealer-says = { $moment ->
    [even-money] Равные деньги?
    [insurance] Страховка?
    [shuffle] Новый шуз!
    [rare] Вот это рука!
    [blackjack] Блэкджек!
    [bold] Отлично!
   *[bust] У меня перебор!
}
invitation = Сделайте ставку и раздайте
settings-gestures = Жесты
gestures = Играть жестами
gestures-about = Коснитесь сукна, чтобы взять карту, или проведите по нему вбок, чтобы остановиться. Для дабла или сплита перетащите фишку с баланса или ставки в один из двух появившихся кругов. Кнопки работают по-прежнему.
review = Разбор
modes = Режим игры
mode-name = { $mode ->
    [0] Игра
    [1] Советы
   *[2] Счёт
}
mode-about = { $mode ->
    [0] Только игра.
   *[1] Тренер объясняет каждый ход и предупреждает об ошибке.
}
total-name = { $soft ->
    [yes] мягкие { $total }
   *[no] { $total }
}
payout = { $win }:{ $bet }
shoe = Шуз, { $count ->
    [one] { $count } карта
    [few] { $count } карты
    [many] { $count } карт
   *[other] { $count } карты
}
tray = Отбой, { $count ->
    [one] { $count } карта
    [few] { $count } карты
    [many] { $count } карт
   *[other] { $count } карты
}
cut-card = Скоро тасовка
lettering-pays = Блэкджек платит { $odds }
lettering-dealer = { $hits ->
    [yes] Дилер берёт до 16 и на мягких 17
   *[no] Дилер берёт до 16 и стоит на 17
}
lettering-insurance = Страховка { $odds }
lettering-no-insurance = Без страховки
move-name = { $play ->
    [H] Ещё
    [S] Хватит
    [D] Дабл
    [P] Сплит
    [R] Сдаться
    [Y] Страховка
    [E] Взять 1:1
   *[N] Отказ
    [O] Играть
}
outcome-natural = Блэкджек
outcome-win = Победа
outcome-push = Ничья
outcome-lose = Проигрыш
outcome-bust = Перебор
outcome-surrendered = Сдались
result-double = Дабл удался
result-split = Сплит удался
result-dealer-natural = Блэкджек у дилера
result-even = При своих
result-sweep = Все руки ваши
result-sevens = Три семёрки
result-long-21 = 21 из { $cards } карт
result-best = Рекордный баланс
progress-daily = Сыграть в блэкджек дня
progress-run = { $name }: { $have } из { $need } без ошибок
progress-rounds = Сыграно раундов: { $count }
insurance-result = Страховка { $net }
offer-insurance = Страховка за { $amount }? Она платит { $odds }, если у дилера блэкджек.
insurance-unaffordable = Страховка стоит { $amount }, и фишек на неё не хватает.
offer-even-money = Взять 1:1? Вы выиграете { $amount }, даже если у дилера блэкджек.

## Betting

deal = Раздать
bet = Ставка
add-chip = Добавить { $amount }
add-hand = Добавить бокс { $circle ->
    [0] слева
   *[1] посередине
    [2] справа
}
choose-hand = Изменить ставку { $circle ->
    [0] слева
   *[1] посередине
    [2] справа
}
bet-clear = Убрать
bet-take-back = Забрать верхнюю фишку
bet-nothing-to-take = Забирать нечего.
bet-twice = ×2: удвоить ставку
bet-all-in = Ва-банк
reset-bankroll = Сбросить баланс
reset-title = Начать заново?
reset-question = { $you ->
    [yes] Сейчас ваш баланс — { $now }, а станет { $start }.
   *[no] { $name }: сейчас баланс — { $now }, а станет { $start }.
}
reset-confirm = Сбросить до { $start }
bet-too-small = Минимальная ставка — 1 фишка.
bet-fraction = Ставка — целое число фишек, без дробной части: «{ $text }» не подходит.
bet-not-a-number = «{ $text }» — не число. Введите ставку, например 25.
bet-over-limit = Максимум стола — { $limit }.
bet-over-bankroll = { $you ->
    [yes] Ставка { $bet } больше вашего баланса ({ $bankroll }). Поставьте меньше или сбросьте баланс до { $start }.
   *[no] { $name }: ставка { $bet } больше баланса ({ $bankroll }). Поставьте меньше или сбросьте баланс до { $start }.
}
bets-over-bankroll = Все ставки вместе — { $bets }: нужно ещё { $short }. Уменьшите ставку или сбросьте баланс.
bet-broke = { $you ->
    [yes] Фишки закончились. Чтобы играть дальше, сбросьте баланс до { $start }.
   *[no] { $name }: фишки закончились. Чтобы играть дальше, сбросьте баланс до { $start }.
}
bet-sit-out = Чтобы пропустить раунд, уберите ставку.

## Refusals

refusal-round-under-way = Сначала доиграйте раунд.
refusal-no-round = Сначала раздайте карты.
refusal-chips = Не хватает фишек: для этого нужно { $needed }.
refusal-chips-short = Не хватает фишек: нужно ещё { $short }.
refusal-insurance-first = Сначала решите, брать ли страховку.
refusal-not-offered = Сейчас это недоступно.
refusal-rules = Правила стола этого не допускают.
refusal-two-cards = Это возможно только на первых двух картах.
refusal-double-total = За этим столом дабл на такой сумме запрещён.
refusal-after-split = После сплита это запрещено.
refusal-not-a-pair = Разделить можно только две карты равной стоимости.
refusal-too-many-hands = Больше делить нельзя: достигнут предел рук.
refusal-split-aces = После сплита тузы получают по одной карте.

## The spoken log

log-shuffled = Дилер тасует карты.
log-discards-shuffled = Шуз пуст. Дилер тасует отбой.
log-pack-opened = Шуз пуст. Дилер вскрывает новую колоду.
log-next-bet = Следующая ставка: { $amount }.
log-hand-added = Ещё один бокс со ставкой { $amount }.
log-bet = Ставка сделана: { $amount }.
log-hand-of = { $hand } ({ $name })
log-dealt = { $hand }: { $card }, итого { $total }.
log-hole-dealt = Дилер берёт закрытую карту.
log-hole-turned = Дилер открывает карту: { $card }, итого { $total }.
log-offered = У дилера туз, он предлагает страховку.
log-peeked = Дилер проверяет, нет ли у него блэкджека.
log-turn = Очередь: { $hand }. На руке { $total }, у дилера { $dealer }.
log-moved = { $hand }: { $play }.
log-settled = { $hand }: { $outcome }, { $net }.
log-bankroll = { $you ->
    [yes] Ваш баланс: { $amount }.
   *[no] { $name }, баланс: { $amount }.
}

## Rules

rules-custom = Настроить правила
rules-new-shoe = При смене правил меняется и шуз.
rules-unapplied = Изменения ещё не применены.
rules-changed = Новые правила и новый шуз.
rules-no-surrender = За столом без закрытой карты нет позднего саррендера. Возможен ранний.
rule-name = { $rule ->
   *[decks] Колоды
    [soft17] Дилер на мягких 17
    [pays] Выплата за блэкджек
    [double] Дабл
    [das] Дабл после сплита
    [hands] Сплит
    [aces] Сплит тузов
    [surrender] Поздний саррендер
    [insurance] Страховка
    [hole] Закрытая карта
    [shuffle] Подрезка
    [early] Ранний саррендер
    [charlie] «Чарли»: победа по числу карт
    [doublecards] Дабл на любом числе карт
    [splitaces] Добор к тузам после сплита
    [min] Минимальная ставка
    [max] Максимальная ставка
}
rule-soft17 = { $hits ->
    [yes] Берёт
   *[no] Не берёт
}
rule-double = { $choice ->
   *[0] Любые две карты
    [1] Жёсткие 9–11
    [2] Жёсткие 10 и 11
    [3] Нельзя
}
rule-hands = { $hands ->
    [1] Нельзя
    [one] До { $hands } руки
   *[other] До { $hands } рук
}
rule-aces = { $hands ->
    [2] Один раз
    [one] До { $hands } руки
   *[other] До { $hands } рук
}
rule-hole = { $hole ->
    [peek] Дилер проверяет
    [obo] Нет, только первая ставка
   *[none] Нет
}
rule-shuffle = { $percent ->
    [0] Тасовка каждый раунд
   *[other] Сдаётся { $percent }%
}
rules-chart = Таблица стратегии
edge = { $yours ->
    [yes] Ваш перевес: { $edge }
   *[no] Перевес казино: { $edge }
}
edge-unavailable = Расчёт перевеса казино недоступен.
rules-difference = на { $by } { $better ->
    [yes] лучше
   *[no] хуже
} для вас

## The coach

coach = Тренер
settings-coaching = Обучение
coach-off = Выключен
coach-asked = По запросу
coach-always = Всегда
standard = Эталон для оценки
standard-chart = Базовая стратегия
standard-shoe = Оставшиеся карты
warn-first = Предупреждать об ошибке
coach-idle = Спросите тренера, когда будет ваш ход.
coach-unavailable = Тренер недоступен. Можно играть без него.
coach-best = { $play }.
thumb = { $play ->
    [H] Берите на
    [D] Удваивайте на
    [P] Делите
    [R] Сдавайтесь на
   *[S] Стойте на
} { $hands } против { $ups }{ $closed ->
    [D] , если нельзя удвоить
    [R] , если нельзя сдаться
   *[other] {""}
}.
thumb-totals = { $kind ->
    [soft] мягких{" "}
    [hard] жёстких{" "}
   *[low] {""}
}{ $span ->
    [single] { $from }
    [two] { $from } и { $to }
    [down] { $to } и меньше
    [up] { $from } и больше
   *[range] { $from }–{ $to }
}
thumb-pair = { $points ->
    [1] A-A
   *[other] { $points }-{ $points }
}
thumb-ups = { $span ->
    [single] { $first }
    [two] { $first } и { $last }
    [or-ace] { $first } и туза
    [up] карт от { $first } до туза
    [all] любой карты
   *[range] { $first }–{ $last }
}
thumb-decline = { $even ->
    [yes] Не берите 1:1.
   *[no] Не берите страховку.
}
coach-figures = Цифры
coach-values = { $insurance ->
    [yes] Средняя выгода в фишках
   *[no] Средний итог при ставке { $bet }
}
coach-dealer = Итог дилера
coach-natural = БД
coach-warning-title = Вы уверены?
coach-warning = { $rule } { $made } { $free ->
    [yes] считается ошибкой, хотя при оставшихся картах ничего не стоит.
   *[no] будет ошибкой.
}
coach-warning-cost = { $rule } { $made } в среднем хуже на { $cost } фишки.
coach-cannot-check = Тренер не отвечает и не проверил ход «{ $play }».
coach-anyway = Продолжить
coach-is-off = Тренер выключен. Его можно включить в настройках.
card-points = { $points ->
    [1] туз
   *[other] { $points }
}
a-card = { $points ->
    [1] туза
   *[other] { $points }
}
move-made = { $play ->
    [H] Добор ({ $hand })
    [S] Остановка ({ $hand })
    [D] Дабл ({ $hand })
    [P] Сплит { $hand }
    [R] Саррендер ({ $hand })
    [Y] Страховка
    [E] Выплата 1:1
    [O] Игра ({ $hand })
   *[N] Отказ
}
why-stand = Шанс победы — { $wins }, а риск перебора при доборе — { $bust }.
why-stand-safe = Шанс победы уже { $wins }, и добор только навредит.
why-stand-low = Риск перебора — { $bust }. Пусть рискует дилер: у него перебор в { $dealer } случаев.
why-hit = Без карты шанс лишь { $wins }: добор лучше даже с риском перебора { $bust }.
why-hit-safe = Перебор не грозит, а без карты шанс лишь { $wins }.
why-double = С одной картой вы чаще выигрываете, чем проигрываете, и ставку выгодно поднять.
why-split = Две руки, начатые с { $card }, { $wins ->
    [yes] выигрывают больше
   *[no] теряют меньше
}, чем { $hand }.
why-surrender = Эта рука в среднем теряет больше половины ставки.
why-not-stake = { $other } { $natural ->
    [yes] хуже: блэкджек дилера забирает и вторую ставку.
   *[no] немногим хуже: вторая ставка не окупается.
}
why-no-stake = { $other } требует второй ставки, а она здесь не окупается.
why-decline = Шанс блэкджека у дилера лишь { $natural }: для выплаты { $odds } этого мало.
why-no-even-money = Шанс блэкджека у дилера лишь { $natural }, так что ждать выплаты { $odds } выгоднее верного выигрыша.
why-insure = При оставшихся картах шанс блэкджека у дилера { $natural }: для выплаты { $odds } этого хватает.
why-decline-usually = Обычно это невыгодно, хотя при оставшихся картах шанс блэкджека { $natural }, и риск окупился бы.
why-shoe-differs = Это обычный ход, но при оставшихся картах лучше «{ $other }».
why-chart-differs = Обычно здесь «{ $other }», но при оставшихся картах этот ход лучше.
why-close = Разница мала: «{ $other }» даёт почти то же самое.
why-few-cards = Шуз может кончиться посреди этой руки, поэтому точных чисел нет.
verdict-right = «{ $play }» — верный ход.
verdict-chart = «{ $play }» — ход по таблице, хотя при этом шузе лучше было «{ $shoe }».
verdict-shoe = По таблице — «{ $chart }», но при этом шузе ход «{ $play }» был не хуже.
verdict-mistake = { $made } — ошибка. Лучше «{ $best }».
verdict-cost = { $made }: в среднем −{ $cost }. Лучше «{ $best }».
verdict-off-chart = По таблице — «{ $best }», поэтому «{ $play }» — ошибка, хотя при этом шузе она ничего не стоила.
verdict-earlier = { $count ->
    [1] Ошибка
   *[other] Ошибки
} раньше: { $list }
verdict-brief = { $made }, −{ $cost }

## Seats

seats = Места
seats-about = Карты сдаются по кругу с места 1. У друга свой баланс. Чтобы изменить ставку игрока, выберите его имя на столе между раундами.
seat = Место { $number }
seat-name = Имя игрока на месте { $number }
seat-chips = Фишки: { $chips }
seat-rank = Место
seat-due = { $you ->
    [yes] Ваш ход.
   *[no] Ходит { $name }.
}
seat-back = Вернуться к руке
seat-same-person = Это по-прежнему { $name }
seat-who = { $who ->
   *[empty] Свободно
    [you] Вы
    [friend] Друг
    [computer] Компьютер
}
seats-need-you = Хотя бы одно место должно быть вашим.
seats-away = Не за столом
seats-seat-again = Вернуть
seats-forget = Забыть
seats-name-taken = Имя «{ $name }» за этим столом уже занято. Выберите другое.
seats-long-name = Имя игрока на месте { $number } длиннее { $most ->
    [one] { $most } символа
   *[other] { $most } символов
}.
seats-waiting = Компьютер ещё загружает стратегию.
seats-go-on = Пусть играет как дилер

## Counting

count-show = Показывать счёт карт
settings-counting = Счёт карт
count-spot-checks = Иногда проверять мой счёт
count-show-edge = Показывать перевес на следующий раунд
count-running = Текущий
count-true = Истинный
count-decks = Колод
count-edge = Перевес
count-ask-before-shuffle = Каков счёт перед тасовкой?

## Drills

train-verdict = { $right ->
    [yes] Верно.
   *[no] Нет.
} { $lesson }
train-ask-running = Каков текущий счёт?
train-count-was = Счёт: { $count }.

## Help

help-blackjack = Как играть в блэкджек
help-blackjack-aim =
    Цель
    Подойдите к 21 ближе, чем дилер, но не наберите больше. Больше 21 — это перебор: вы сразу проигрываете.
    Туз с десяткой или картинкой на первых двух картах — это блэкджек. Он сильнее любых других 21.
help-blackjack-values =
    Значения карт
    Карты от двойки до десятки считаются по номиналу, картинки — по десять. Туз даёт одиннадцать очков или одно, если иначе будет перебор.
    Рука, где туз считается за одиннадцать, называется мягкой: следующая карта не даст перебора. На её значке показаны обе суммы: 7 / 17.
help-blackjack-round =
    Раунд
    Выберите ставку и нажмите «Раздать». Вы получите две карты, а дилер откроет одну. { $hole ->
        [peek] Если это туз или десятка, он сначала проверит закрытую карту на блэкджек.
        [obo] Вторую карту дилер берёт после вас, и его блэкджек забирает только первую ставку.
       *[none] Вторую карту дилер берёт после вас, и его блэкджек забирает также ставки за дабл и сплит.
    }
    Вы ходите первым. Затем дилер добирает до 17 и { $hits ->
        [yes] на мягких 17 берёт ещё.
       *[no] останавливается на любых 17.
    }
help-blackjack-moves = Ваши ходы
help-move = { $play ->
    [H] Взять карту.
    [S] Остаться при своих картах.
    [Y] Против туза поставить половину ставки на блэкджек у дилера. Выплата — { $odds }.
    [E] «Равные деньги»: с блэкджеком против туза забрать верный выигрыш в размере ставки.
   *[N] Отказаться от страховки или выплаты 1:1.
    [O] Отказаться от раннего саррендера.
}
help-blackjack-money =
    Фишки
    Выигрыш равен ставке, выплата за блэкджек — { $odds }, а при ничьей ставка возвращается.
    Фишки здесь только для развлечения. Вначале их { $start }, и между раундами баланс можно сбросить до этой суммы.
help-blackjack-coach =
    Режимы игры
    Игра :: Только игра. Тренер молчит, пока вы не нажмёте «Тренер», а ошибки потом покажет «Разбор».
    Советы :: Тренер даёт правило для каждой руки и предупреждает об ошибке.
    На главной есть курс, таблица стратегии, упражнения, счёт карт и статистика.
help-blackjack-keys =
    Клавиши
    Enter :: Раздать или взять карту
    ↑, ↓ :: Повысить или понизить ставку
    ? :: Спросить тренера

## Further rules

help-double = { $any ->
        [yes] На любом числе карт
       *[no] На двух картах
    }{ $totals ->
        [0] {""}
        [1] {" "}с жёсткими 9–11
       *[2] {" "}с жёсткими 10 или 11
    } удвоить ставку и взять ровно одну карту.
help-split = Разделить две карты равной стоимости на две руки, сделав вторую ставку. { $aces ->
        [yes] Тузы после сплита играют как любая рука.
       *[no] Тузы после сплита получают по одной карте.
    }
help-surrender = Первым ходом отказаться от игры и вернуть половину ставки (саррендер). { $early ->
        [all] Она вернётся, даже если у дилера блэкджек.
        [ten] Против десятки она вернётся, даже если у дилера блэкджек. { $late ->
            [yes] С тузом дилер сначала проверяет карту.
           *[no] Против туза сдаться нельзя.
        }
       *[no] {""}
    }
help-charlie = Рука из { $cards } карт без перебора — «Чарли»: она выигрывает, если у дилера не блэкджек. Ради этого можно брать и на мягких 21.
help-limits = { $limits }. Дабл, сплит и страховка могут превышать максимум.
limits = Ставки от { $least } до { $most }
limits-least = Ставки от { $least }
placard = { $rule ->
    [early-ten] Ранний саррендер, кроме туза
    [early-all] Ранний саррендер
    [obo] Теряется только первая ставка
    [charlie] «Чарли» из { $cards } карт
    [doublecards] Дабл на любом числе карт
   *[splitaces] Добор к тузам
}
rule-early = { $early ->
    [ten] Кроме туза
    [all] Против любой карты
   *[no] Нет
}
rule-charlie = { $cards ->
    [0] Нет
   *[other] { $cards } карт
}
rule-needs = { $needs ->
    [double] Недоступно за столом без дабла.
    [split] Недоступно за столом без сплита.
    [resplit] Только раз: повторного сплита здесь нет.
   *[hole] Он идёт после проверки дилера, поэтому нужна закрытая карта.
}
rules-rarer = Редкие правила
rules-limits-crossed = Минимальная ставка не может быть выше максимальной.
rules-bad-limit = «{ $text }» — не целое число от 1 до { $most }.
outcome-charlie = Чарли
refund = Возврат
offer-early = Сдаться и вернуть { $amount } до проверки на блэкджек?
log-asked-early = { $hand } может сдаться до проверки: { $total } против { $dealer }.
log-refunded = { $hand }: теряется только первая ставка, возврат { $amount }.
bet-under-least = Минимальная ставка за этим столом — { $least }.
bet-below-least = Баланса ({ $bankroll }) не хватает на минимальную ставку { $least }. Сбросьте его, чтобы играть дальше.
reset-amount = Новый баланс
reset-bad-amount = Введите целое число от { $least } до { $most }.
refusal-surrender-first = Сначала решите: сдаться или играть.
refusal-not-against-ace = За этим столом нельзя сдаться против туза.
refusal-too-late = Здесь сдаться можно только до проверки на блэкджек.
why-play-on = Даже с риском блэкджека эта рука стоит больше половины ставки.
why-charlie = На двух картах верно «{ $usual }», но карт уже { $cards }, а { $enough } карт выигрывают сразу.
why-cards = На двух картах верно «{ $usual }», но на { $cards } этот ход лучше.

## Named tables

tables-about = Столы с названиями мест типичны для них, а настоящие бывают разными. Средние даны для безупречной игры при { $rounds } раундах в час.
tables-in-force = Сейчас
tables-hourly = { $wins ->
    [yes] Средний выигрыш: { $chips } в час при ставке { $bet }
   *[no] Средний проигрыш: { $chips } в час при ставке { $bet }
}
tables-summary = { $decks } { $decks ->
    [one] колода
    [few] колоды
   *[other] колод
} · Выплата { $pays }
tables-rule = { $rule ->
    [soft17] Дилер берёт на мягких 17
    [hole] Без закрытой карты
    [double] { $doubling ->
        [1] Дабл на 9–11
        [2] Дабл на 10 и 11
       *[3] Без дабла
    }
    [hands] Без сплита
   *[surrender] Поздний саррендер
}

## Side bets

sides = Побочные ставки
sides-warning = На побочных ставках перевес казино намного выше, чем на основной. Нажмите на поле на столе, чтобы поставить или увидеть шансы.
help-sides =
    Побочные ставки
    Нажмите на поле рядом со ставкой, чтобы поставить и увидеть выплаты. Такая ставка решается по первым двум картам и не может быть больше основной.
side-bets = Доп. ставки
side-name = { $side ->
    [pairs] Идеальные пары
    [poker] 21+3
   *[ladies] Счастливые дамы
}
side-mark = { $side ->
    [pairs] Пара
    [poker] 21+3
   *[ladies] Q♥
}
side-about = { $side ->
    [pairs] Выигрывает, если первые две карты одного достоинства.
    [poker] Выигрывает, если первые две карты и карта дилера дают покерную комбинацию.
   *[ladies] Выигрывает, если первые две карты дают 20.
}
side-line = { $line ->
    [0] Пара одной масти
    [1] Пара одного цвета
    [2] Смешанная пара
    [3] Тройка одной масти
    [4] Стрит-флеш
    [5] Тройка
    [6] Стрит
    [7] Флеш
    [8] Дамы червей и блэкджек дилера
    [9] Дамы червей
    [10] 20 из одинаковых карт
    [11] 20 одной масти
   *[12] Любые 20
}
side-spot = { $side }: { $stake }
side-pays = { $pays }:1
side-pays-head = Выплата
side-chance-head = Шанс
side-unseen = Точно для ещё не вышедших карт ({ $count }), с учётом мастей.
side-between-rounds = Перевес и выбор ставки появятся между раундами.
side-stake = Ставка на каждый раунд, не больше основной ({ $bet })
side-none = Нет
refusal-side-too-large = Побочная ставка не может быть больше основной.
log-next-side = Следующая ставка на «{ $side }»: { $amount }.
log-bet-and-sides = Сделана ставка { $amount } и побочные на { $sides }.
log-side = { $hand }, { $side }: { $outcome }, { $net }.
system = Система счёта
system-own = Своя система
system-edit = Изменить веса карт
count-by-indices = Тренер учитывает мои отклонения
why-index = Счёт { $count }, а ваш индекс здесь { $index }.
verdict-index = Нужно было «{ $best }». { $why }

## In a tournament

secret-bet = Тайная ставка
secret-amount = тайная сумма
seat-button = Ставит первым
seat-in-danger = Под угрозой вылета
