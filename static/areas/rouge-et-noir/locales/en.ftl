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
solitaire-no-statistics = Your wins, streaks and best times will show up here.
stats-won = Won
stats-win-rate = Win rate
stats-unaided = Won without help
stats-best-streak = Best streak
stats-best-time = Best time
stats-best-unaided-time = Best time without help

## Addresses

address-missing = This link needs a “{ $name }” parameter.

## The table

solitaire-left = One by one, Ace to King
solitaire-right = Full runs, King to Ace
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
   *[no] , a full run from the King
}
solitaire-next = Next card: { $red ->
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
solitaire-routine = The rest plays itself.
solitaire-finish = Finish
solitaire-stuck = { $shuttle ->
    [yes] There are no useful moves left.
   *[no] There are no moves left.
}
solitaire-won = You won!
solitaire-won-unaided = You won without help!

## Refusals

solitaire-no-move = Nothing in column { $column } can move.
solitaire-column-first = Choose a column first.
solitaire-no-step = { $back ->
    [yes] There is nothing to undo.
   *[no] There is nothing to redo.
}
solitaire-stock-empty = The stock is empty.
solitaire-not-a-run = Cards move together only if they go down in order, in alternating colors.
solitaire-kings-only = Only a King can go in an empty column.
solitaire-does-not-build = Play a card on the next higher card of the other color.
solitaire-not-next = No left foundation can take that card yet.
solitaire-one-at-a-time = The left foundations take one card at a time.
solitaire-incomplete = The right foundations take only a full run from King to Ace.
solitaire-no-place = Both foundations for Kings of that color are full.

## Games and deals

solitaire-game = Game
solitaire-restart = Restart
solitaire-choose-deal = Rules and difficulty
solitaire-advanced = Advanced
solitaire-deal-number = Deal { $deal }
solitaire-daily = Daily deal
solitaire-daily-note = The daily deal is the same for everyone: Classic, with the standard rules.
solitaire-same-deal = That deal is already on the table.
solitaire-counted-won = Your last game was all but finished, so it counts as a win.
solitaire-number = Deal number (optional)
solitaire-bad-number = A deal number is a whole number from 1 to { $most }, not “{ $text }”.
solitaire-by-hand = Move finished runs myself
solitaire-face-up = All cards face up
solitaire-preset = { $preset ->
   *[classic] Classic
    [deep] Deep
    [pysol] Red on black
}
solitaire-preset-summary = { $preset ->
   *[classic] The standard game
    [deep] Longer columns and a smaller stock
    [pysol] The left foundations alternate colors
}
solitaire-grade = { $grade ->
    [1] Easy
    [2] Medium
    [3] Hard
   *[0] Random deal
}
solitaire-grades = Every easy, medium and hard deal can be won. Easier deals forgive more mistakes. A random deal may be impossible.
solitaire-number-note = A number always deals the same cards, as it does in the solitaire program PySolFC. It ignores the difficulty, and may be impossible.
solitaire-abandon = Starting a new game counts this one as a loss and ends your streak.
solitaire-replace = You have a game in progress. Opening this deal counts it as a loss and ends your streak.
solitaire-replace-confirm = Open the deal
solitaire-finding = Finding a deal that can be won…
solitaire-any-deal = Take a random deal
solitaire-unproved = The solver is unavailable, so this is a random deal. It may not be winnable.

## The hint and the solver

solitaire-solver = Ask the solver
solitaire-solver-note = The solver is a computer player that sees the face-down cards. It can take you back to the last point where it could win. Using it or a hint counts as help.
solitaire-ask-can-win = Can I still win?
solitaire-ask-back = Take me back
solitaire-ask-move = Show me a winning move
solitaire-solving = Looking for a way to win…
solitaire-can-win = This game can still be won.
solitaire-cannot-win = No. There is no way to win from here.
solitaire-unknown = Maybe. The solver found no win, but there were too many possibilities to try them all.
solitaire-winning-move = { $advice } (The solver sees the face-down cards.)
solitaire-taken-back = { $count ->
    [0] There is no need to go back. You can still win from here.
    [one] Went back { $count } move. You can win from here.
   *[other] Went back { $count } moves. You can win from here.
}
solitaire-no-hint = None of the face-up cards has a useful move.
solitaire-hint = { $advice } { $why ->
    [completes] It completes a run.
    [turns] It turns over a card.
    [empties] It empties a column.
    [gathers] It helps complete a run.
    [frees] It frees a card for a left foundation.
    [wins] It leads to a win.
    [founds] It is safe to play.
    [houses] It gets a King out of the way.
    [joins] It joins two runs.
    [tidies] Do this before you deal again.
   *[deals] No other move looks better.
}
solitaire-hint-nears = { $advice } It helps uncover a card in column { $column }.
solitaire-never-winnable = { $proved ->
    [yes] This deal was impossible from the start.
   *[no] The solver found no win from any point in this game.
}
solitaire-advice-deal = Deal from the stock.
solitaire-advice-shift = Move the { $card } from column { $from } to column { $to }.
solitaire-advice-found = Play the { $card } from column { $from } to a left foundation.
solitaire-advice-remove = Move the run in column { $from } to a right foundation.
solitaire-ask-review = Where did I lose?
solitaire-turning = { $proved ->
    [yes] Move { $number } lost the game: { $play }.
   *[no] No win was found after move { $number }: { $play }.
}
solitaire-past-deal = dealing from the stock
solitaire-past-shift = the { $card } to column { $to }
solitaire-past-found = the { $card } to a left foundation
solitaire-past-remove = a run to a right foundation
solitaire-play-on = Play from here
solitaire-watch-win = Watch a win
solitaire-watch-solver = Watch the solver
solitaire-guide-offer = New to this solitaire? Learn it in two minutes.
solitaire-guide-accept = Show me
solitaire-guide-title = Guided game
solitaire-guide-skipped = You can find the guided game in Help.
solitaire-guide = { $lesson ->
    [build] Columns build down in alternating colors. Drag or tap the black 9 to put it on the red 10.
    [run] That turned over a card. Cards in order make a run, which moves together. Put the 8, 7 and 6 on the 9.
    [king] Only a King can go in an empty column. Move the black King’s run there to see what is under it.
    [left] The four piles at top left are foundations. Each goes up from the Ace in one color. Play the black 10 there.
    [right] The right foundations take only full runs, King to Ace. Put the black 5’s run on the red 6 to finish one.
    [deal] The finished run went up by itself. Now press Stock to deal a new card onto every column.
   *[finish] The new cards all fit on the left, and the rest make the last run. Press Finish to win.
}
solitaire-guide-first = { $finish ->
    [yes] Press Finish to play the rest.
   *[no] For now, make the highlighted move.
}
solitaire-guide-over = Half the cards go left and half go right. The skill is choosing which. You can always use Hint and Undo.
solitaire-guide-onward = Play a real deal
solitaire-par-coming = The solver is playing this deal too…
solitaire-par = { $outcome ->
    [none] The solver found no win of its own.
    [beaten] You beat the solver, which saw every card and took { $count } moves.
   *[ahead] The solver saw every card and took { $count } moves.
} { $idle ->
    [0] You wasted no moves.
    [one] You could have saved one move.
   *[other] You could have saved { $idle } moves.
}

## The spoken log

log-solitaire-new = New game: deal { $deal }.
log-solitaire-column = { $card } to column { $column }.
log-solitaire-founded = { $card } to foundation { $place }.
log-solitaire-turned = Column { $column } turns over { $card }.
log-solitaire-removed = A full run leaves column { $column }.
log-solitaire-choices = Your choices: { $choices }
log-solitaire-step = { $back ->
    [yes] Move undone.
   *[no] Move redone.
}

## Help

help-solitaire = How to play Rouge et Noir
help-solitaire-aim =
    The goal
    Move both decks to the foundations, the eight piles at the top. Half the cards go to the left and half to the right, and the skill is choosing which. Each card there scores { $score } points.
help-solitaire-left =
    Left: one by one
    Build each of the four from Ace to King, { $alternates ->
        [yes] in alternating colors, starting with one Ace of each suit.
       *[no] in one color. Suits don’t matter. Two piles are red and two are black.
    } Cards never go there by themselves, and never come back.
help-solitaire-right =
    Right: full runs
    Each of the four takes one full run from King down to Ace in alternating colors. Two start with red Kings and two with black. { $hand ->
        [yes] Move a finished run there yourself.
       *[no] A finished run goes there by itself.
    }
help-solitaire-columns =
    The columns
    Build down in alternating colors, such as a red 7 on a black 8. Cards in that order make a run, and you can move all or part of it. Only a King can go in an empty column.
    Press Stock at any time to deal one card onto every column. You go through the stock only once.
help-solitaire-moving =
    Moving
    Drag a card or a run, or tap it. If it can go to more than one place, those places light up. Tap the one you want.
    Hint sees only what you see. The solver, under Game, sees every card.
help-solitaire-keys =
    Keys
    1 to 9, 0 :: Choose a column, then another to move to
    F, R :: Move from the chosen column to a left or a right foundation
    ←, →, Enter :: Move between the columns and choose one
    D :: Deal from the stock
    H, W :: Show a hint, or a winning move; Enter then plays it
    Ctrl+Z, Ctrl+Y :: Undo, redo
    Esc :: Cancel the move

## Dailies and challenges

solitaire-brief = Two-deck solitaire. Win this deal in as few moves as you can.
solitaire-contest-note = The clock keeps running if you restart, and your result shows whether you used Undo or help. This deal does not affect your own game or statistics.
solitaire-compare-now = Compare now (counts as help)
solitaire-at-move = Move { $number }
solitaire-dealt-at = Stock deal { $number }, at move
solitaire-challenge-rule = The fewest moves wins. Time, Undo and help are shown as each player’s device reported them, and don’t count.
