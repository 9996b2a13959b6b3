## Before a shoe

count-title = Rehearse a shoe
count-about = Count every card at the table, judge the tray by eye, and bet by your plan. Nothing is corrected until the cut card, when your counting, betting and playing are graded.
count-start = Start a shoe
count-setup = The table
count-usual-ramp = A common ramp
count-plays = Index plays: { $plays }
count-others = Other players
count-speed =
    { $speed ->
        [0] Slow
        [1] Steady
        [2] Casino
       *[3] Fast
    }
count-shoes = Your latest shoes
count-shoes-about = The errors in each, the latest first.
count-skill =
    { $skill ->
        [0] Counting
        [1] Betting
       *[2] Playing
    }

## During it

count-new-shoe = A new shoe. Start at { $count }
count-ask =
    { $over ->
        [yes] The cut card: give your last count
       *[no] Set your count, then your bet
    }
count-own = Running count
count-change =
    { $up ->
        [yes] Count up
       *[no] Count down
    }
count-bet-change =
    { $up ->
        [yes] Bet more
       *[no] Bet less
    }
count-grade = Grade the shoe
count-menu = Pause
count-go-on = Go on
count-end = End the shoe
count-no-coach = The coach is silent until the shoe is over.
count-help =
    Between rounds
    Move the running count to where you have it, and choose the bet that your plan has for it.
count-keys =
    Keys
    ← → :: The count
    ↑ ↓ :: The bet
    Enter :: Deal

## Its grades

count-clean =
    { $casino ->
        [yes] A clean shoe at casino speed
       *[no] A clean shoe
    }
count-errors =
    { $count ->
        [0] No errors so far
        [one] { $count } error
       *[other] { $count } errors
    }
count-summary =
    { $whole ->
        [yes] Pace: { $speed }. Rounds: { $rounds }.
       *[no] Pace: { $speed }. Rounds: { $rounds }. It ended before the cut card, so it is not listed with your shoes.
    }
count-were-right = right
count-no-errors = No errors
count-cost = Cost { $cost }
count-again = Another shoe
count-round =
    { $first ->
        [yes] Round { $round }: where your count first went wrong
       *[no] Round { $round }
    }
count-slip = The cards moved the count by { $change }, and you moved it by { $own }.
count-miss = { $subject }: { $right } was right, and you chose { $made }. { $count }
count-cost-about =
    { $skill ->
        [0] A slip costs, in chips, what the bets and plays that it misled lost on average. Some mislead none.
        [1] Bets are judged by the count that you held, allowing for a fair look at the tray. The cost is in chips: the win that was missed, or a price for the extra risk.
       *[2] Plays are judged by the chart and your indices, at the count that you held. The cost is in chips, exact for the cards that were left.
    }
count-held =
    { $balanced ->
        [yes] Your running count was { $running } and the decks left { $decks }, for a true count of { $count }.
       *[no] Your running count was { $running }.
    }
count-tray =
    { $decks ->
        [1] Discard tray. The dashed line marks one deck.
       *[other] Discard tray. The dashed line marks { $decks } decks.
    }
count-plans-about = Your plans from the lab are offered when their system is chosen.
