### Baize in English.
### In a help message the first line is a heading, each other line is a paragraph,
### and lines of the form "term :: meaning" make a list.

## On every page

brand = Baize
rules = Rules
help = Help
settings = Settings
mute = Mute
close = Close
cancel = Cancel
dismiss = Dismiss
download = Download
update = Update
log = Game log
practice = Practice
percent = { $number }%
engine-unavailable = This is taking longer than it should. Still trying…
hint = Hint
rounds = Rounds
statistics = Statistics
link = Link
copy-link = Copy link
link-copied = { $copied ->
    [yes] Link copied.
   *[no] The link is selected, ready for you to copy.
}
replay = Replay
play-game = Play { $game }
stats-streak = Streak
stats-best-score = Best score

## Pages

window-title = { $page } · Baize
area-failed = This part of Baize could not load. Check your connection.
area-retry = Try again
page-title = { $page ->
   *[blackjack] Blackjack
    [rouge-et-noir] Rouge et Noir
    [dobon] Dobon
    [strategy] Strategy
    [train] Drills
    [lab] Lab
    [stats] Statistics
    [home] Home
    [learn] Learn
    [review] Review
    [today] Today
    [daily] Daily
    [challenge] Challenge
    [party] Party
    [records] Achievements
    [fair] Is the deal fair?
    [calculator] Calculator
    [indices] Indices
    [count] Count mode
    [circuit] The Circuit
    [tournament] Tournament
    [live] Live table
    [trip] Trip planner
    [rehearsal] Dress rehearsal
    [card] Pocket card
}

## Loading and failing. index.html holds a copy, since it shows these when nothing else has loaded.

boot-loading = Shuffling the cards…
boot-slow = This is taking longer than usual.
boot-failed = Baize could not load. Check your connection, then try again.
boot-crashed = Something went wrong. Your game was saved after your last move.
boot-crashed-unsaved = Something went wrong, and your latest moves could not be saved.
boot-no-wasm = Baize needs WebAssembly, which this browser lacks or has turned off. Lockdown Mode and other strict security settings turn it off.
boot-too-old = This browser is too old for Baize. It needs Chrome 111, Safari 16.4, Firefox 128 or later.
boot-reload = Reload
boot-no-script = Baize needs JavaScript and WebAssembly.

## Settings

pace = Pace
pace-normal = Normal
pace-quick = Quick
pace-instant = Instant
sound = Sound
ambience = Ambient music
vibration = Vibration
four-colors = Four-color deck
language = Language
language-automatic = Automatic
language-failed = That language could not be loaded.
settings-accessibility = Accessibility
large-indices = Large card numbers
left-handed = Left-handed layout
felt = Felt
card-back = Card back
color-name = { $color ->
   *[green] Green
    [blue] Blue
    [red] Red
    [slate] Slate
}
set-aside-save = Save set aside ({ $name })

## Storage

notice-blocked = This browser blocks storage. You can play, but nothing will be saved.
notice-full = Storage is full. You can play, but your moves are not being saved.
notice-newer = Your save for { $names } is from a newer version of Baize, so what you play here won’t be saved to it.
notice-cleared = Your saved games were cleared from this browser.
notice-restore = Restore
notice-erasable = { $browser ->
    [safari] Safari erases your progress after a week away. To keep it, make a backup or add Baize to your Home Screen.
   *[other] This browser may erase your progress. A backup keeps it safe.
}
notice-keep = Show me how
notice-damaged = { $salvaged ->
    [yes] { $key ->
        [blackjack] Part of a save ({ $name }) was damaged and has been set aside. The rest is safe, and any bet in play was refunded.
       *[other] Part of a save ({ $name }) was damaged and has been set aside. The rest is safe.
    }
   *[no] A save ({ $name }) could not be read. It has been set aside, unchanged.
}
notice-displaced = Storage is working again, and your saved game is back. What you played in the meantime is set aside in Settings.
notice-update = A new version of Baize is ready. Your games will be kept.
update-waits = A new version of Baize is ready. It will wait until your games can be saved, so that you don’t lose your latest moves.

## Backup

backup = Backup
backup-about = A backup keeps your games, statistics and settings if the browser erases them.
backup-safari = Safari erases your progress after seven days without a visit, unless Baize is on your Home Screen. To move it there, export a backup, add Baize to the Home Screen, then open it and import the backup.
backup-export = Export
backup-import = Import
backup-holds = This backup contains:
backup-replace-note = Importing it replaces everything stored here.
backup-replace = Replace everything
backup-imported = Backup imported.
backup-nothing-yet = There is nothing to back up yet.
backup-too-large = That file is over { $most } MB, which is more than Baize can import. Nothing was changed.
backup-unreadable = The browser could not read that file. Nothing was changed.
backup-lacks = Not in this backup, so it will be erased: { $names }
backup-spares = Saved here by a newer version of Baize, so it stays as it is: { $names }
backup-unopened =
    { $count ->
        [one] One save in it is damaged or from a newer version. It is kept unchanged.
       *[other] { $count } saves in it are damaged or from a newer version. They are kept unchanged.
    }
backup-cut-off = That file is cut off before its end. Nothing was changed.
backup-foreign = That file is not a Baize backup. Nothing was changed.
backup-empty = That backup is empty. Nothing was changed.
backup-broken = That backup is damaged at line { $line }, column { $column }. Nothing was changed.
backup-newer = That backup is from a newer version of Baize. Update first. Nothing was changed.
backup-damaged = The “{ $name }” part of that backup is damaged. Nothing was changed.
backup-no-room = This browser could not store the backup. Nothing was changed.
erase = Erase everything
erase-question = Erase all your games, statistics and settings from this browser? This cannot be undone.
erase-export = Export a backup first
erase-confirm = Yes, erase
erase-done = { $erased ->
    [yes] Everything has been erased.
   *[no] This browser blocks storage, so your saves could not be erased.
}
file-not-saved = The file was not saved
file-not-shared = The share menu did not open. Try again, download the file, or copy its text and paste it somewhere safe.
file-copy = Copy text
file-copied = { $copied ->
    [yes] Text copied.
   *[no] The text could not be copied either.
}

## Addresses

address-title = This link does not work
address-unchanged = Your saved games are safe.
address-play = Back to the games
address-endless = This address is too long. A Baize link has at most { $most } characters.
address-page = There is no page called “{ $name }”.
address-parameter = This page has no parameter called “{ $name }”.
address-repeated = The parameter “{ $name }” is given twice.
address-card = “{ $name }” in the stack is not a card. A card is a rank from A23456789TJQK and a suit from CSHD, such as AS.
address-empty-stack = The stack has no cards in it.
address-rule = “{ $value }” is not an option for { $name }. Use one of: { $choices }.
address-number = The { $name } must be a whole number from { $least } to { $most }, not “{ $value }”.

## Cards

card-face-down = Face-down card
card-name = { $rank ->
    [1] Ace
    [2] Two
    [3] Three
    [4] Four
    [5] Five
    [6] Six
    [7] Seven
    [8] Eight
    [9] Nine
    [10] Ten
    [11] Jack
    [12] Queen
   *[13] King
} of { $suit ->
    [C] clubs
    [S] spades
    [H] hearts
   *[D] diamonds
}
suit-name = { $suit ->
    [C] Clubs
    [S] Spades
    [H] Hearts
   *[D] Diamonds
}

## In several areas

hand-name = Hand { $number }
bankroll = Bankroll
presets = Presets

## Players

you = You
portrait-name = { $portrait ->
    [0] Spade
    [1] Heart
    [2] Diamond
    [3] Club
    [4] Finn
    [5] Leo
    [6] Milo
    [7] Ravi
    [8] Vera
    [9] Clara
    [10] Nora
    [11] Iris
    [12] Otto
    [13] Hugo
    [14] Boris
   *[15] Gus
}
computer-cheer = { $portrait ->
    [4] Too easy!
    [5] Woo-hoo!
    [6] Lucky me!
    [7] Just as I figured.
    [8] Naturally.
    [9] How lovely!
    [10] Jackpot!
    [11] I had a feeling!
    [12] Quite right.
    [13] Bravo, me!
    [14] Ha! Mine!
   *[15] Still got it!
}
your-name = Your name
portrait-of = Portrait: { $name }
name-too-long = A name can have up to { $most } characters.
preset-name = { $preset ->
    [casino] Casino
    [classic] Classic
    [downtown] Downtown
    [six-five] Six-five
    [european] European
   *[custom] Custom rules
    [atlantic-city] Atlantic City
    [las-vegas] Las Vegas 6:5
    [britain] Britain
    [macau] Macau
    [live-online] Live online
    [blackjack] Blackjack
    [spanish-21] Spanish 21
    [free-bet] Free Bet
    [strip] Las Vegas 3:2
}
variant-custom = { $game }, custom rules
record-name =
    { $record ->
        [steady] Steady hand
        [hundred] Flawless
        [long-21] The long way
        [sevens] Three sevens
        [sweep] Clean sweep
        [naturals] Back to back
        [graduate] Graduate
        [placed] Old pro
        [charted] By heart
        [deck] Quick eye
        [true-counts] True believer
        [deviations] Off the chart
        [unaided] On your own
        [hard-deal] The hard way
        [swift] Speed run
        [five-deals] On a roll
        [deep] Deep water
        [call] Dobon!
        [counter] Right back at you
        [normal-match] Table champion
       *[hard-match] Giant killer
        [experts] Beat the best
        [champion] Champion
        [all-stars] All-star
    }
achievement-news = Achievement: { $name }
seat-friend = Friend { $number }

## Named tables

tables = Tables
tables-keeping = Save or share this table
tables-name = Table name
tables-keep = Save table
tables-share = Share table
tables-kept = It is saved at the top of the list.
tables-forget = { $sure ->
    [yes] Delete for good: { $name }
   *[no] Delete { $name }
}
tables-forget-button = { $sure ->
    [yes] Delete for good
   *[no] Delete
}
tables-no-name = Give the table a name first.
tables-long-name = A table name can have up to { $most } characters.
tables-name-taken = You already have a table called “{ $name }”. Choose another name, or replace that table.
tables-replace = Replace that table
tables-full = You can save up to { $most } tables. Delete one first.
tables-shared = This is the table “{ $name }”. Open Rules to see it, or to save it.
