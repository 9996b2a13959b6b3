### Rouge et Noir.

## Words

undo = Undo
redo = Redo
new-game = New game
difficulty = Difficulty
replay-move = Move { $at } of { $end }
replay-back = Previous move
replay-forward = Next move
replay-pause = Pause
replay-play = Play
stats-played = Played
solitaire-no-statistics = Your wins, streaks and best times will be kept here.
stats-won = Won
stats-win-rate = Win rate
stats-unaided = Won unaided
stats-best-streak = Best streak
stats-best-time = Best time
stats-best-unaided-time = Best time unaided

## Addresses

address-missing = This link needs a “{ $name }” parameter.

## The table

solitaire-left = Card by card, Ace up
solitaire-right = Whole runs, King down
solitaire-side = { $left ->
    [yes] Left:
   *[no] Right:
}
solitaire-column = Column { $number }
solitaire-foundation = Foundation { $number }
solitaire-choose = { $target ->
    [yes] Move to { $pile }
   *[no] Choose { $pile }
}
solitaire-empty = empty
solitaire-place = { $red ->
    [yes] Red
   *[no] Black
}{ $left ->
    [yes] , from the Ace
   *[no] , a whole run from the King
}
solitaire-next = Takes next: { $red ->
    [yes] red
   *[no] black
} { $rank ->
    [11] Jack
    [12] Queen
    [13] King
   *[other] { $rank }
}
solitaire-stock = Stock
solitaire-deals-left = { $count ->
    [0] empty
    [one] { $count } deal
   *[other] { $count } deals
}
solitaire-score = Score
solitaire-moves = Moves
solitaire-time = Time
solitaire-routine = The rest is routine.
solitaire-finish = Finish
solitaire-stuck = { $shuttle ->
    [yes] No move is left that gets anywhere.
   *[no] No move is left.
}
solitaire-won = You won!
solitaire-won-unaided = You won, unaided!

## Refusals

solitaire-no-move = Nothing in column { $column } can move.
solitaire-column-first = Choose a column first.
solitaire-no-step = { $back ->
    [yes] There is nothing to undo.
   *[no] There is nothing to redo.
}
solitaire-stock-empty = The stock is empty.
solitaire-not-a-run = Only a run, downward in alternating colours, moves together.
solitaire-kings-only = Only a King fills an empty column.
solitaire-does-not-build = Build downward in alternating colours.
solitaire-not-next = That card is not next on any left foundation.
solitaire-one-at-a-time = The left foundations take one card at a time.
solitaire-incomplete = The right foundations take only a complete run from King to Ace.
solitaire-no-place = Both places for that colour of King are taken.

## Games and deals

solitaire-game = Game
solitaire-restart = Restart
solitaire-choose-deal = Rules and deals
solitaire-deal-number = Deal { $deal }
solitaire-daily = Deal of the day
solitaire-daily-note = The deal of the day is the same for everyone: Classic, with its usual rules.
solitaire-same-deal = That deal is already on the table.
solitaire-counted-won = The last game was as good as finished, and counts as won.
solitaire-number = Deal number (optional)
solitaire-bad-number = A deal number is a whole number from 1 to { $most }, not “{ $text }”.
solitaire-by-hand = Remove runs by hand
solitaire-face-up = All cards face up
solitaire-preset = { $preset ->
   *[classic] Classic
    [deep] Deep
    [pysol] PySol
}
solitaire-preset-summary = { $preset ->
   *[classic] The standard game
    [deep] One more row, one deal fewer
    [pysol] Left foundations alternate colours
}
solitaire-grade = { $grade ->
    [1] Easy
    [2] Medium
    [3] Hard
   *[0] Any deal, unproved
}
solitaire-grades = Easy, medium and hard deals are all proved winnable. The easier the deal, the more often sensible play wins it without undoing.
solitaire-number-note = A numbered deal is the same as in PySolFC. It has no grade, and is not proved winnable.
solitaire-abandon = Starting another game gives this one up, and ends any streak.
solitaire-replace = You have another game under way. Opening this deal gives it up, and ends any streak.
solitaire-replace-confirm = Open the deal
solitaire-finding = Finding a deal that can be won…
solitaire-any-deal = Take any deal
solitaire-unproved = The solver is unavailable, so this is a random deal. It may not be winnable.

## The hint and the solver

solitaire-solver = The solver
solitaire-solver-note = It looks at the hidden cards, and can take you back to the last position that it can win. A win after using it, or a hint, counts as aided.
solitaire-ask-can-win = Can I still win?
solitaire-ask-back = Take me back
solitaire-ask-move = Show me a winning move
solitaire-solving = Looking for a way to win…
solitaire-can-win = This game can still be won.
solitaire-cannot-win = No. Every line from here has been tried, and none wins.
solitaire-unknown = Unknown. No win was found, but there were too many lines to try them all.
solitaire-winning-move = { $advice } (The solver looks at hidden cards.)
solitaire-taken-back = { $count ->
    [0] There is no need to go back: this position can be won.
    [one] Went back { $count } move, to a position that can be won.
   *[other] Went back { $count } moves, to a position that can be won.
}
solitaire-no-hint = Nothing in sight helps.
solitaire-hint = { $advice } { $why ->
    [completes] It completes a run.
    [turns] It turns a card.
    [empties] It empties a column.
    [gathers] It helps complete a run.
    [frees] It frees a card for the left.
    [wins] It leads to a win.
    [founds] The columns can spare it.
    [houses] It gets a King out of the way.
    [joins] It joins two runs.
    [tidies] It tidies up before a deal.
   *[deals] No other move looks better.
}
solitaire-hint-nears = { $advice } It works towards turning a card in column { $column }.
solitaire-never-winnable = { $proved ->
    [yes] This deal was lost from the start: no line wins it.
   *[no] No position in this game could be proved winnable.
}
solitaire-advice-deal = Deal from the stock.
solitaire-advice-shift = Move the { $card } from column { $from } to column { $to }.
solitaire-advice-found = Play the { $card } from column { $from } to a left foundation.
solitaire-advice-remove = Remove the run in column { $from } to a right foundation.
solitaire-ask-review = Where did I lose?
solitaire-turning = { $proved ->
    [yes] From here, move { $number } lost the game: { $play }.
   *[no] No win was found after move { $number }: { $play }.
}
solitaire-past-deal = dealing from the stock
solitaire-past-shift = the { $card } to column { $to }
solitaire-past-found = the { $card } to the left
solitaire-past-remove = removing a run
solitaire-play-on = Play from here
solitaire-watch-win = Watch a win
solitaire-watch-solver = Solver’s win
solitaire-guide-offer = New to this patience? Learn it in two minutes.
solitaire-guide-accept = Show me
solitaire-guide-title = Guided game
solitaire-guide-skipped = The guided game is in Help.
solitaire-guide = { $lesson ->
    [build] Columns build down, in alternating colours. Drag or tap the black 9 to put it on the red 10.
    [run] The card beneath turned up. Cards in order are a run, and move together: put 8, 7, 6 on the 9.
    [king] Only a King fills an empty column. Move the black King’s run to one, and see what it hid.
    [left] The left foundations go up from the Ace in one colour, any suit, and give nothing back. Send them the black 10.
    [right] The right foundations take only whole runs, King to Ace. Put the black 5’s run on the red 6 to finish one.
    [deal] The finished run went up by itself. When you want new cards, press Stock: it deals one on every column.
   *[finish] The new cards all fit on the left, and the rest make the last run. Press Finish to win.
}
solitaire-guide-first = { $finish ->
    [yes] Press Finish to play the rest.
   *[no] For now, make the lit move.
}
solitaire-guide-over = Half of the cards go left and half go right, and choosing is the game. Hint and Undo are always there.
solitaire-guide-onward = Play a real deal
solitaire-par-coming = The solver is playing this deal too…
solitaire-par = { $outcome ->
    [none] The solver found no win of its own.
    [beaten] You beat the solver, which sees every card and takes { $count } moves.
   *[ahead] The solver, seeing every card, takes { $count } moves.
} { $idle ->
    [0] You needed all of yours.
    [one] You could have left out one.
   *[other] You could have left out { $idle }.
}

## The spoken log

log-solitaire-new = A new game: deal { $deal }.
log-solitaire-column = { $card } to column { $column }.
log-solitaire-founded = { $card } to foundation { $place }.
log-solitaire-turned = Column { $column } turns up { $card }.
log-solitaire-removed = A complete run leaves column { $column }.
log-solitaire-choices = Your choices: { $choices }
log-solitaire-step = { $back ->
    [yes] Move undone.
   *[no] Move redone.
}

## Help

help-solitaire = How to play Rouge et Noir
help-solitaire-aim =
    The aim
    Move both decks to the eight foundations. Half of the cards go to the left and half to the right, and choosing between them is the game. Each card there scores 100.
help-solitaire-left =
    Left: card by card
    Build each of the four from Ace to King, { $alternates ->
        [yes] in alternating colours, starting with one Ace of each suit.
       *[no] in one colour and any suit: two red, two black.
    } Cards never go there by themselves, and never come back.
help-solitaire-right =
    Right: whole runs
    Each of the four takes one complete run from King down to Ace in alternating colours: two with red Kings, two with black. { $hand ->
        [yes] Move a finished run there yourself.
       *[no] A finished run goes there by itself.
    }
help-solitaire-columns =
    The columns
    Build downward in alternating colours. Such a run moves together, whole or in part. Only a King fills an empty column.
    At any time the stock deals one card on every column. There is no redeal.
help-solitaire-moving =
    Moving
    Drag a card or a run, or tap it. If it could go to several places they light up, and you tap one.
    Hint sees only what you see. The solver, under Game, sees every card.
help-solitaire-keys =
    Keys
    1 to 9, 0 :: Choose a column, then another to move to
    F, R :: Move from the chosen column to a left or a right foundation
    ←, →, Enter :: Walk the columns and choose one
    D :: Deal from the stock
    H, W :: Show a hint, or a winning move; Enter then plays it
    Ctrl+Z, Ctrl+Y :: Undo, redo
    Esc :: Put the cards down

## Dailies and challenges

solitaire-brief = A patience for two decks. Win this deal, in as few moves as you can.
solitaire-contest-note = Your time runs on after a restart, and the result tells of any undo or aid. This deal is kept apart from your own game and its statistics.
solitaire-compare-now = Compare now (counts as aid)
solitaire-at-move = Move { $number }
solitaire-dealt-at = Stock deal { $number }, at move
solitaire-challenge-rule = Fewer moves win. Time, undo and aid are as each page reported them, and decide nothing.
