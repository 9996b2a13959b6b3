### Rouge et Noir.

## Words

undo = Назад
redo = Вперёд
new-game = Новая игра
difficulty = Сложность
replay-move = Ход { $at } из { $end }
replay-back = Предыдущий ход
replay-forward = Следующий ход
replay-pause = Пауза
replay-play = Смотреть
stats-played = Сыграно
solitaire-no-statistics = Здесь будут ваши победы, серии и лучшее время.
stats-won = Побед
stats-win-rate = Доля побед
stats-unaided = Побед без подсказок
stats-best-streak = Лучшая серия
stats-best-time = Лучшее время
stats-best-unaided-time = Время без подсказок

## Addresses

address-missing = В ссылке не хватает параметра «{ $name }».

## The table

solitaire-left = По одной, от туза
solitaire-right = Цепочкой, от короля
solitaire-side = { $left ->
    [yes] Левые:
   *[no] Правые:
}
solitaire-column = Столбец { $number }
solitaire-foundation = База { $number }
solitaire-choose = { $target ->
    [yes] Переложить сюда: { $pile }
   *[no] Выбрать: { $pile }
}
solitaire-empty = пусто
solitaire-place = { $red ->
    [yes] Красная
   *[no] Чёрная
}{ $left ->
    [yes] , от туза
   *[no] , целая цепочка от короля
}
solitaire-next = Следующая: { $rank ->
    [11] валет
    [12] дама
    [13] король
   *[other] { $rank }
}, { $red ->
    [yes] красная масть
   *[no] чёрная масть
}
solitaire-stock = Колода
solitaire-deals-left = { $count ->
    [0] пусто
    [one] { $count } сдача
    [few] { $count } сдачи
    [many] { $count } сдач
   *[other] { $count } сдачи
}
solitaire-score = Очки
solitaire-moves = Ходы
solitaire-time = Время
solitaire-routine = Остальное — дело техники.
solitaire-finish = Завершить
solitaire-stuck = { $shuttle ->
    [yes] Полезных ходов не осталось.
   *[no] Ходов не осталось.
}
solitaire-won = Пасьянс сошёлся!
solitaire-won-unaided = Пасьянс сошёлся без подсказок!

## Refusals

solitaire-no-move = Из столбца { $column } нечего переложить.
solitaire-column-first = Сначала выберите столбец.
solitaire-no-step = { $back ->
    [yes] Отменять нечего.
   *[no] Возвращать нечего.
}
solitaire-stock-empty = Колода пуста.
solitaire-not-a-run = Вместе переносится только цепочка: по убыванию, с чередованием цветов.
solitaire-kings-only = В пустой столбец можно положить только короля.
solitaire-does-not-build = Кладите карты по убыванию, чередуя цвета.
solitaire-not-next = Эта карта пока не подходит ни к одной левой базе.
solitaire-one-at-a-time = На левые базы карты кладутся по одной.
solitaire-incomplete = На правые базы кладётся только полная цепочка от короля до туза.
solitaire-no-place = Оба места для королей этого цвета заняты.

## Games and deals

solitaire-game = Игра
solitaire-restart = Заново
solitaire-choose-deal = Правила и сложность
solitaire-advanced = Дополнительно
solitaire-deal-number = Расклад { $deal }
solitaire-daily = Расклад дня
solitaire-daily-note = Расклад дня один для всех: «Классика» с обычными правилами.
solitaire-same-deal = Этот расклад уже на столе.
solitaire-counted-won = Прошлую игру оставалось только завершить, и она засчитана как победа.
solitaire-number = Номер расклада (необязательно)
solitaire-bad-number = Номер расклада — целое число от 1 до { $most }, а не «{ $text }».
solitaire-by-hand = Убирать цепочки вручную
solitaire-face-up = Все карты открыты
solitaire-preset = { $preset ->
   *[classic] Классика
    [deep] Глубокий
    [pysol] Через цвет
}
solitaire-preset-summary = { $preset ->
   *[classic] Обычные правила
    [deep] Столбцы длиннее, колода меньше
    [pysol] На левых базах цвета чередуются
}
solitaire-grade = { $grade ->
    [1] Лёгкий
    [2] Средний
    [3] Трудный
   *[0] Случайный
}
solitaire-grades = Любой лёгкий, средний или трудный расклад можно собрать. Чем он легче, тем больше ошибок прощает. Случайный может не сойтись.
solitaire-number-note = Один номер всегда даёт один расклад, тот же, что в программе PySolFC. Сложность при этом не учитывается, и он может не сойтись.
solitaire-abandon = Если начать новую игру, эта будет проиграна, а серия побед прервётся.
solitaire-replace = У вас не закончена другая игра. Если открыть этот расклад, она будет проиграна, а серия побед прервётся.
solitaire-replace-confirm = Открыть расклад
solitaire-finding = Ищем расклад, который можно собрать…
solitaire-any-deal = Взять случайный
solitaire-unproved = Решатель недоступен, поэтому расклад случайный. Он может не сойтись.

## The hint and the solver

solitaire-solver = Спросить решатель
solitaire-solver-note = Решатель — это компьютерный игрок, который видит закрытые карты. Он может вернуть вас к последней позиции, из которой умеет выиграть. Победа после решателя или совета считается победой с подсказкой.
solitaire-ask-can-win = Ещё можно выиграть?
solitaire-ask-back = Вернуться назад
solitaire-ask-move = Показать выигрышный ход
solitaire-solving = Ищем путь к победе…
solitaire-can-win = Пасьянс ещё может сойтись.
solitaire-cannot-win = Нет. Отсюда выиграть нельзя.
solitaire-unknown = Возможно. Решение не найдено, но вариантов слишком много, чтобы проверить все.
solitaire-winning-move = { $advice } (Решатель видит закрытые карты.)
solitaire-taken-back = { $count ->
    [0] Возвращаться не нужно: из этой позиции можно выиграть.
    [one] Вернулись на { $count } ход назад: отсюда можно выиграть.
    [few] Вернулись на { $count } хода назад: отсюда можно выиграть.
    [many] Вернулись на { $count } ходов назад: отсюда можно выиграть.
   *[other] Вернулись на { $count } хода назад: отсюда можно выиграть.
}
solitaire-no-hint = Полезных ходов не видно.
solitaire-hint = { $advice } { $why ->
    [completes] Цепочка будет собрана.
    [turns] Откроется карта.
    [empties] Освободится столбец.
    [gathers] Это шаг к полной цепочке.
    [frees] Освободится карта для левой базы.
    [wins] Это ведёт к победе.
    [founds] Это безопасный ход.
    [houses] Король перестанет мешать.
    [joins] Цепочки соединятся.
    [tidies] Это подготовка к сдаче.
   *[deals] Лучшего хода не видно.
}
solitaire-hint-nears = { $advice } Это шаг к тому, чтобы открыть карту в столбце { $column }.
solitaire-never-winnable = { $proved ->
    [yes] Этот расклад не сходится с самого начала.
   *[no] Ни для одной позиции этой игры не удалось найти решение.
}
solitaire-advice-deal = Сдайте карты из колоды.
solitaire-advice-shift = { $card }: переложите из столбца { $from } в столбец { $to }.
solitaire-advice-found = { $card }: переложите из столбца { $from } на левую базу.
solitaire-advice-remove = Уберите цепочку из столбца { $from } на правую базу.
solitaire-ask-review = Где ошибка?
solitaire-turning = { $proved ->
    [yes] Роковым стал ход { $number }: { $play }.
   *[no] После хода { $number } выигрыш не найден: { $play }.
}
solitaire-past-deal = сдача из колоды
solitaire-past-shift = { $card } в столбец { $to }
solitaire-past-found = { $card } на левую базу
solitaire-past-remove = цепочка на правую базу
solitaire-play-on = Играть отсюда
solitaire-watch-win = Показать победу
solitaire-watch-solver = Игра решателя
solitaire-guide-offer = Впервые здесь? Научитесь за две минуты.
solitaire-guide-accept = Научиться
solitaire-guide-title = Учебная партия
solitaire-guide-skipped = Учебная партия есть в справке.
solitaire-guide = { $lesson ->
    [build] В столбцах карты кладут по убыванию, чередуя цвета. Нажмите на чёрную 9 или перетащите её на красную 10.
    [run] Открылась карта. Карты по порядку образуют цепочку и ходят вместе: положите 8, 7, 6 на 9.
    [king] В пустой столбец можно положить только короля. Перенесите туда цепочку чёрного короля.
    [left] Левые базы растут от туза в одном цвете, масть любая, и карт не отдают. Отправьте туда чёрную 10.
    [right] Правые базы берут только полные цепочки, от короля до туза. Положите цепочку чёрной 5 на красную 6.
    [deal] Полная цепочка ушла сама. Когда нужны новые карты, нажмите «Колода»: в каждый столбец ляжет по одной.
   *[finish] Все новые карты уйдут налево, а остальные сложатся в последнюю цепочку. Нажмите «Завершить».
}
solitaire-guide-first = { $finish ->
    [yes] Нажмите «Завершить», чтобы доиграть.
   *[no] Пока сделайте подсвеченный ход.
}
solitaire-guide-over = Половина карт уходит налево, половина направо, и в этом выборе вся игра. «Совет» и «Назад» всегда под рукой.
solitaire-guide-onward = К настоящей игре
solitaire-par-coming = Решатель тоже играет этот расклад…
solitaire-par = { $outcome ->
    [none] Решатель сам выиграть не смог.
    [beaten] Вы обошли решатель: он видит все карты, а ходов у него { $count }.
   *[ahead] Ходов у решателя, который видит все карты: { $count }.
} { $idle ->
    [0] У вас лишних ходов не было.
   *[other] Лишних ходов у вас: { $idle }.
}

## The spoken log

log-solitaire-new = Новая игра: расклад { $deal }.
log-solitaire-column = { $card } — в столбец { $column }.
log-solitaire-founded = { $card } — на базу { $place }.
log-solitaire-turned = В столбце { $column } открывается { $card }.
log-solitaire-removed = Полная цепочка уходит из столбца { $column }.
log-solitaire-choices = Варианты: { $choices }
log-solitaire-step = { $back ->
    [yes] Ход отменён.
   *[no] Ход возвращён.
}

## Help

help-solitaire = Как раскладывать «Красное и чёрное»
help-solitaire-aim =
    Цель
    Переложите обе колоды на базы — восемь стопок наверху. Половина карт уходит налево, половина направо, и в этом выборе вся суть игры. Каждая карта на базе приносит { $score } очков.
help-solitaire-left =
    Слева: по одной карте
    Соберите каждую из четырёх баз от туза до короля, { $alternates ->
        [yes] чередуя цвета и начиная с тузов четырёх разных мастей.
       *[no] в одном цвете, без учёта масти: две красные и две чёрные.
    } Карты не уходят туда сами и не возвращаются обратно.
help-solitaire-right =
    Справа: целыми цепочками
    На каждую из четырёх баз кладётся одна полная цепочка от короля до туза с чередованием цветов: две с красными королями и две с чёрными. { $hand ->
        [yes] Готовую цепочку переносите туда сами.
       *[no] Готовая цепочка уходит туда сама.
    }
help-solitaire-columns =
    Столбцы
    Кладите карты по убыванию, чередуя цвета. Такую цепочку можно переносить целиком или частями. В пустой столбец кладётся только король.
    В любой момент из колоды можно сдать по одной карте в каждый столбец. Пересдачи нет.
help-solitaire-moving =
    Как ходить
    Перетащите карту или цепочку либо нажмите на неё. Если подходящих мест несколько, они подсветятся: нажмите на нужное.
    «Совет» видит только то, что видите вы. Решатель в меню «Игра» видит все карты.
help-solitaire-keys =
    Клавиши
    1–9, 0 :: Выбрать столбец, затем другой, куда переложить
    F, R :: Переложить из выбранного столбца на левую или правую базу
    ←, →, Enter :: Пройти по столбцам и выбрать нужный
    D :: Сдать из колоды
    H, W :: Показать совет или выигрышный ход; Enter выполнит его
    Ctrl+Z, Ctrl+Y :: Отменить, вернуть ход
    Esc :: Отменить выбор

## Dailies and challenges

solitaire-brief = Пасьянс на две колоды. Соберите расклад, сделав как можно меньше ходов.
solitaire-contest-note = Если начать заново, время идёт дальше, а отмены и подсказки видны в результате. Этот расклад хранится отдельно от вашей игры и её статистики.
solitaire-compare-now = Сравнить (это подсказка)
solitaire-at-move = Ход { $number }
solitaire-dealt-at = Сдача { $number }, ход №
solitaire-challenge-rule = Побеждает тот, у кого меньше ходов. Время, отмены и подсказки не проверяются и ничего не решают.
