### Baize in Russian. The translation is model-made.
### In a help message the first line is a heading, each other line is a paragraph,
### and lines of the form "term :: meaning" make a list.

## On every page

brand = Baize
rules = Правила
help = Справка
settings = Настройки
mute = Без звука
close = Закрыть
cancel = Отмена
dismiss = Скрыть
download = Скачать
update = Обновить
log = Ход игры
practice = Тренировка
percent = { $number }%
engine-unavailable = Расчёт идёт дольше, чем должен. Пробуем ещё…
hint = Совет
rounds = Раунды
statistics = Статистика
link = Ссылка
copy-link = Копировать ссылку
link-copied = { $copied ->
    [yes] Ссылка скопирована.
   *[no] Ссылка выделена: скопируйте её.
}
replay = Повтор
play-game = Играть: { $game }
stats-streak = Серия
stats-best-score = Лучший счёт

## Pages

window-title = { $page } · Baize
area-failed = Не удалось загрузить этот раздел Baize. Проверьте подключение.
area-retry = Повторить
page-title = { $page ->
   *[blackjack] Блэкджек
    [rouge-et-noir] Красное и чёрное
    [dobon] Добон
    [strategy] Стратегия
    [train] Упражнения
    [lab] Лаборатория
    [stats] Статистика
    [home] Главная
    [learn] Обучение
    [review] Разбор
    [today] Сегодня
    [daily] Игра дня
    [challenge] Вызов
    [party] Компанией
    [records] Достижения
    [fair] Раздача честная?
    [calculator] Калькулятор
    [indices] Индексы
    [count] Режим счёта
    [circuit] Турне
    [tournament] Турнир
    [live] Игра онлайн
    [trip] План поездки
    [rehearsal] Репетиция
    [card] Памятка
}

## Loading and failing. index.html holds a copy, since it shows these when nothing else has loaded.

boot-loading = Тасуем карты…
boot-slow = Загрузка идёт дольше обычного.
boot-failed = Не удалось загрузить Baize. Проверьте подключение и попробуйте снова.
boot-crashed = Что-то пошло не так. Игра сохранена после вашего последнего хода.
boot-crashed-unsaved = Что-то пошло не так, и последние ходы сохранить не удалось.
boot-no-wasm = Для Baize нужен WebAssembly, а в этом браузере его нет или он отключён. Его отключают режим блокировки и другие строгие настройки безопасности.
boot-too-old = Этот браузер слишком старый для Baize. Нужен Chrome 111, Safari 16.4, Firefox 128 или новее.
boot-reload = Перезагрузить
boot-no-script = Для работы Baize нужны JavaScript и WebAssembly.

## Settings

pace = Темп
pace-normal = Обычный
pace-quick = Быстрый
pace-instant = Мгновенный
sound = Звук
ambience = Фоновая музыка
vibration = Вибрация
four-colors = Четырёхцветная колода
language = Язык
language-automatic = Автоматически
language-failed = Не удалось загрузить этот язык.
settings-accessibility = Специальные возможности
large-indices = Крупный номинал
left-handed = Для левой руки
felt = Сукно
card-back = Рубашка
color-name = { $color ->
   *[green] Зелёный
    [blue] Синий
    [red] Красный
    [slate] Графит
}
set-aside-save = Отложенное сохранение ({ $name })

## Storage

notice-blocked = Браузер запрещает хранить данные. Играть можно, но ничего не сохранится.
notice-full = Хранилище заполнено. Играть можно, но ходы не сохраняются.
notice-newer = Сохранение «{ $names }» записано более новой версией Baize. Оно останется как есть, поэтому здесь его изменения не сохраняются.
notice-cleared = Ваши сохранённые игры удалены из этого браузера.
notice-restore = Вернуть
notice-erasable = { $browser ->
    [safari] Safari стирает прогресс через неделю без посещений. Поможет экран «Домой» или резервная копия.
   *[other] Браузер может стереть ваш прогресс. Резервная копия его сбережёт.
}
notice-keep = Как сохранить
notice-damaged = { $salvaged ->
    [yes] { $key ->
        [blackjack] Часть сохранения ({ $name }) повреждена и отложена отдельно. Остальное цело, а ставки, если они были, возвращены.
       *[other] Часть сохранения ({ $name }) повреждена и отложена отдельно. Остальное цело.
    }
   *[no] Не удалось прочитать сохранение ({ $name }). Оно отложено отдельно, без изменений.
}
notice-displaced = Хранилище снова доступно, и сохранённая игра вернулась. Сыгранное за это время отложено в настройках.
notice-update = Готова новая версия Baize. Ваши игры сохранятся.
update-waits = Готова новая версия Baize. Она подождёт, пока игры не удастся сохранить: иначе последние ходы пропадут.

## Backup

backup = Резервная копия
backup-about = Копия сохранит игры, статистику и настройки, если браузер их сотрёт.
backup-safari = Safari стирает всё после семи дней без посещений, если Baize не добавлен на экран «Домой». Там он начнёт с чистого листа: сделайте экспорт здесь, добавьте Baize на экран «Домой» и сделайте импорт там.
backup-export = Экспорт
backup-import = Импорт
backup-holds = В этой копии:
backup-replace-note = Импорт заменит всё, что здесь сохранено.
backup-replace = Заменить всё
backup-imported = Резервная копия загружена.
backup-nothing-yet = Сохранять пока нечего.
backup-too-large = Файл больше { $most } МБ, а столько Baize импортировать не может. Ничего не изменилось.
backup-unreadable = Браузер не смог прочитать этот файл. Ничего не изменилось.
backup-lacks = Нет в копии, поэтому будет стёрто: { $names }
backup-spares = Сохранено здесь более новой версией Baize и останется как есть: { $names }
backup-unopened = Сохранений в копии, которые эта версия не открывает и оставит без изменений: { $count }
backup-cut-off = У файла обрезан конец. Ничего не изменилось.
backup-foreign = Этот файл — не резервная копия Baize. Ничего не изменилось.
backup-empty = Эта резервная копия пуста. Ничего не изменилось.
backup-broken = Эта резервная копия повреждена: строка { $line }, столбец { $column }. Ничего не изменилось.
backup-newer = Копия создана в более новой версии Baize. Сначала обновите игру. Ничего не изменилось.
backup-damaged = В копии повреждён раздел «{ $name }». Ничего не изменилось.
backup-no-room = Браузер не смог сохранить копию. Ничего не изменилось.
erase = Стереть всё
erase-question = Стереть из этого браузера все ваши игры, статистику и настройки? Отменить это будет нельзя.
erase-export = Сначала сделать копию
erase-confirm = Да, стереть
erase-done = { $erased ->
    [yes] Всё стёрто.
   *[no] Браузер не даёт доступа к хранилищу, поэтому стереть сохранения не удалось.
}
file-not-saved = Файл не сохранён
file-not-shared = Устройство не открыло меню «Поделиться». Попробуйте снова, скачайте файл или скопируйте его текст в надёжное место.
file-copy = Копировать текст
file-copied = { $copied ->
    [yes] Текст скопирован.
   *[no] Скопировать тоже не удалось.
}

## Addresses

address-title = Эта ссылка не работает
address-unchanged = Ваши сохранённые игры не затронуты.
address-play = К игре
address-endless = В этом адресе больше { $most } символов, а таких ссылок у Baize не бывает.
address-page = Страницы «{ $name }» не существует.
address-parameter = У этой страницы нет параметра «{ $name }».
address-repeated = Параметр «{ $name }» указан дважды.
address-card = «{ $name }» в списке карт — не карта. Карта задаётся достоинством из A23456789TJQK и мастью из CSHD, например AS.
address-empty-stack = Список карт пуст.
address-rule = Значение «{ $value }» не подходит для параметра { $name }. Допустимые значения: { $choices }.
address-number = Параметр { $name } должен быть целым числом от { $least } до { $most }, а не «{ $value }».

## Cards

card-face-down = Закрытая карта
card-name = { $rank ->
    [1] Туз
    [2] Двойка
    [3] Тройка
    [4] Четвёрка
    [5] Пятёрка
    [6] Шестёрка
    [7] Семёрка
    [8] Восьмёрка
    [9] Девятка
    [10] Десятка
    [11] Валет
    [12] Дама
   *[13] Король
} { $suit ->
    [C] треф
    [S] пик
    [H] червей
   *[D] бубен
}
suit-name = { $suit ->
    [C] Трефы
    [S] Пики
    [H] Червы
   *[D] Бубны
}

## In several areas

hand-name = Рука { $number }
bankroll = Баланс
presets = Готовые правила

## Players

you = Вы
portrait-name = { $portrait ->
    [0] Пики
    [1] Червы
    [2] Бубны
    [3] Трефы
    [4] Финн
    [5] Лео
    [6] Мило
    [7] Рави
    [8] Вера
    [9] Клара
    [10] Нора
    [11] Ирис
    [12] Отто
    [13] Хуго
    [14] Борис
   *[15] Гас
}
computer-cheer = { $portrait ->
    [4] Легко!
    [5] Ура-а!
    [6] Вот повезло!
    [7] Всё по расчёту.
    [8] Разумеется.
    [9] Какая прелесть!
    [10] Джекпот!
    [11] Я так и знала!
    [12] Так и надо.
    [13] Брависсимо!
    [14] Ха! Моё!
   *[15] Есть ещё порох!
}
your-name = Ваше имя
portrait-of = Портрет: { $name }
name-too-long = В имени может быть не больше { $most } символов.
preset-name = { $preset ->
    [casino] Казино
    [classic] Классика
    [downtown] Даунтаун
    [six-five] Шесть к пяти
    [european] Европейский
   *[custom] Свои правила
    [atlantic-city] Атлантик-Сити
    [las-vegas] Лас-Вегас 6:5
    [britain] Британия
    [macau] Макао
    [live-online] Лайв-казино
    [blackjack] Блэкджек
    [spanish-21] Испанский 21
    [free-bet] Фри-бет
    [strip] Лас-Вегас 3:2
}
variant-custom = { $game }, свои правила
record-name =
    { $record ->
        [steady] Твёрдая рука
        [hundred] Безупречно
        [long-21] Долгий путь
        [sevens] Три семёрки
        [sweep] Подчистую
        [naturals] Дважды подряд
        [graduate] Выпускник
        [placed] Бывалый
        [charted] Наизусть
        [deck] Быстрый глаз
        [true-counts] Глазомер
        [deviations] Мимо таблицы
        [unaided] Своим умом
        [hard-deal] Крепкий орешек
        [swift] Стремительно
        [five-deals] В ударе
        [deep] На глубине
        [call] Добон!
        [counter] Контра
        [normal-match] Первый за столом
       *[hard-match] Гроза сильных
        [experts] Сильнее сильных
        [champion] Чемпион
        [all-stars] Все звёзды
    }
achievement-news = Достижение: { $name }
seat-friend = Друг { $number }

## Named tables

tables = Столы
tables-keeping = Сохранить или отправить стол
tables-name = Название стола
tables-keep = Сохранить стол
tables-share = Поделиться столом
tables-kept = Стол сохранён: он вверху списка.
tables-forget = { $sure ->
    [yes] Удалить навсегда: { $name }
   *[no] Удалить: { $name }
}
tables-forget-button = { $sure ->
    [yes] Удалить навсегда
   *[no] Удалить
}
tables-no-name = Сначала дайте столу название.
tables-long-name = В названии стола не больше { $most } символов.
tables-name-taken = Стол «{ $name }» уже есть. Выберите другое название или замените тот стол.
tables-replace = Заменить тот стол
tables-full = Можно сохранить не больше { $most } столов. Сначала удалите один.
tables-shared = Это стол «{ $name }». В «Правилах» его можно посмотреть и сохранить.
