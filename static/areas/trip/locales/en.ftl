## The planner's form.

trip-yours = Your trip
trip-field =
    { $field ->
        [hours] Hours of play
        [budget] Budget
       *[bet] Bet
    }
trip-table = Table
trip-players = Players
trip-company = { $players } ({ $rounds } rounds an hour)
trip-side = Side bet
trip-no-side = None
trip-side-stake = { $side }, { $stake }
trip-one-side-bet = The planner takes one side bet at a time.
trip-over-budget = A round costs { $bet }, which is more than your budget of { $budget }.
trip-bad-number = { $field }: enter a whole number from { $least } to { $most }.

## Its answer.

trip-loss =
    { $wins ->
        [yes] Expect to win about { $loss }
       *[no] Expect to lose about { $loss }
    }
trip-basis = That is the average for { $hours } h, or up to { $rounds } rounds, betting { $bet } on each. Rules: { $table }.
trip-spread =
    { $rough ->
        [yes] A first estimate, from { $trips } trips
       *[no] How { $trips } such trips ended
    }
trip-luck = A bad trip ends at { $bad }, and a good one at { $good }. At least { $most } trips in { $all } end in that range.
trip-bring = Bring { $bring }, and it will last on { $most } trips in { $all }.
trip-chances = Your chance of finishing ahead is { $ahead }, and of running out, { $broke }.
trip-under = under { $share }
trip-over = over { $share }
trip-warning = The house wins in the long run. A budget is money to lose, so bring only what you can spare.
trip-whose = Whose play
trip-play =
    { $own ->
        [yes] Your own play
       *[no] Perfect play
    }
trip-perfect-only = This is for perfect play. Play more hands here to see figures for your own.
trip-figure =
    { $figure ->
        [ahead] Finish ahead
        [broke] Run out
        [wagered] Total bet
        [bring] Bring
       *[loss] Average loss
    }
trip-changes = What would change it
trip-changes-about = On average, with perfect play. Choose one to try it.
trip-change =
    { $change ->
        [ordinary] Ordinary blackjack
        [six-five] A table that pays 6:5
        [three-two] A table that pays 3:2
        [stands] A dealer who stands on soft 17
        [surrender] A table with surrender
       *[no-side] No side bet
    }
trip-side-bet = { $side }, a side bet of { $stake }
trip-cost =
    { $saves ->
        [yes] saves { $cost }
       *[no] costs { $cost } more
    }
trip-onward = Before you go
trip-step =
    { $step ->
        [lessons] At the table
        [rehearsal] Dress rehearsal
       *[card] Pocket card
    }
trip-step-about =
    { $step ->
        [lessons] Four short lessons on buying in, signals and tipping.
        [rehearsal] Play as you would there, and hear whether you are ready.
       *[card] The chart, the signals and your budget, to take along.
    }

## Betting systems.

trip-systems = Does my system work?
trip-systems-answer =
    { $wins ->
        [yes] It changes nothing. At this rare table, each wins the same { $edge } of what it bets.
       *[no] No. Each loses the same { $edge } of what it bets, and more whenever it leaves too little to double or split. A system only changes how the wins and losses are spread.
    }
trip-system =
    { $system ->
        [martingale] Martingale
        [paroli] Paroli
        [dalembert] D’Alembert
        [flat] Flat betting
       *[other] 1-3-2-6
    }
trip-system-about =
    { $system ->
        [martingale] Double after each loss, and start over after a win.
        [paroli] Double after each win, and start over after a loss or a third win.
        [dalembert] Add one bet after a loss, and take one off after a win.
        [flat] Bet the same every round.
       *[other] Bet 1, 3, 2 and 6 times your bet while you win, and start over after a loss.
    }
trip-systems-note =
    { $side ->
        [yes] The outer bars take in every result beyond them. Each system plays your trip perfectly, within the table’s limits and your budget, but without the side bet.
       *[no] The outer bars take in every result beyond them. Each system plays your trip perfectly, within the table’s limits and your budget.
    }

## The dress rehearsal.

rehearsal-title = Play as in a casino
rehearsal-about = { $rounds } rounds with other players, no totals and no coach. Rules: { $table }.
rehearsal-gesture =
    { $play ->
        [H] Tap the felt
        [S] Swipe across it
        [D] Drag left from your circle
       *[other] Drag right from your circle
    }
rehearsal-start =
    { $again ->
        [yes] Rehearse again
       *[no] Take a seat
    }
rehearsal-seated = The dealer is shuffling
rehearsal-leave = Give up this rehearsal
rehearsal-prompt = The dealer is waiting for your signal.
rehearsal-help =
    Dress rehearsal
    Play { $rounds } rounds by signals or keys. You are ready with at most one mistake and two prompts from the dealer. Your bankroll is not touched.
rehearsal-verdict =
    { $verdict ->
        [0] You are ready
        [1] Nearly ready
       *[2] Not ready yet
    }
rehearsal-score = Right moves: { $right } of { $all }. Prompts from the dealer: { $prompts }.
rehearsal-mistake = { $best }, not { $play }
rehearsal-drill = Practice these hands
rehearsal-signals = Practice the signals

## The pocket card.

card-about = Most casinos allow a paper card at the table, but not a phone. Ask the dealer.
card-save = Save as a picture
card-not-saved = This browser could not make the picture. Print the card instead.
card-change = Change the table or budget
card-terms =
    { $hits ->
        [yes] Decks: { $decks } · Blackjack pays { $odds } · Dealer hits soft 17
       *[no] Decks: { $decks } · Blackjack pays { $odds } · Dealer stands on soft 17
    }
card-columns = Columns: the dealer’s upcard
card-key =
    { $aces ->
        [yes] Never take insurance or even money. * When you can’t split.
       *[no] Never take insurance or even money.
    }
card-signal =
    { $play ->
        [H] Tap
        [S] Wave
        [D] One finger
        [P] Two fingers
       *[R] Say it aloud
    }
card-budget = Budget { $budget } · Bet { $bet } · { $hours } h
card-warning = The house wins in the long run. When the budget is gone, leave.
