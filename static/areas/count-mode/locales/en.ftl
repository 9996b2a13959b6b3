## Before a shoe

count-title = Count a whole shoe
count-about = Count every card on the table, estimate the decks from the discard tray, and bet by your plan. You get no hints until the cut card comes out. Then your counting, betting and playing are graded.
count-start = Start a shoe
count-setup = The table
count-usual-ramp = Typical bets
count-plays = Deviations: { $plays }
count-others = Other players
count-speed =
    { $speed ->
        [0] Slow
        [1] Steady
        [2] Casino
       *[3] Fast
    }
count-shoes = Your recent shoes
count-shoes-about = These are your mistakes in each shoe, newest first.
count-skill =
    { $skill ->
        [0] Counting
        [1] Betting
       *[2] Playing
    }

## During it

count-new-shoe = New shoe. Start your count at { $count }
count-ask =
    { $over ->
        [yes] The cut card is out. Set your final count
       *[no] Set your count, then your bet
    }
count-own = Running count
count-change =
    { $up ->
        [yes] Raise the count
       *[no] Lower the count
    }
count-bet-change =
    { $up ->
        [yes] Bet more
       *[no] Bet less
    }
count-grade = Grade the shoe
count-menu = Pause
count-go-on = Resume
count-end = End the shoe
count-no-coach = The coach stays quiet until the shoe is over.
count-help =
    Between rounds
    Set the running count to the number in your head, then choose the bet your plan calls for.
count-keys =
    Keys
    ← → :: Change the count
    ↑ ↓ :: Change the bet
    Enter :: Deal

## Its grades

count-clean =
    { $casino ->
        [yes] A clean shoe at casino speed
       *[no] A clean shoe
    }
count-errors =
    { $count ->
        [0] No mistakes so far
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
count-summary =
    { $whole ->
        [yes] Pace: { $speed }. Rounds: { $rounds }.
       *[no] Pace: { $speed }. Rounds: { $rounds }. You stopped before the cut card, so this shoe won’t be listed with the others.
    }
count-were-right = correct
count-no-errors = No mistakes
count-cost = Cost: { $cost }
count-again = Another shoe
count-round =
    { $first ->
        [yes] Round { $round }: where your count first went wrong
       *[no] Round { $round }
    }
count-slip = The cards changed the count by { $change }, but you changed it by { $own }.
count-miss = { $subject }: you chose { $made }, but { $right } was correct. { $count }
count-cost-about =
    { $skill ->
        [0] The cost of a miscount is the chips lost, on average, by the bets and plays it threw off. Some miscounts cost nothing.
        [1] Bets are graded by your own count, with some leeway for estimating the decks. The cost is in chips: the winnings you missed, or the price of the extra risk.
       *[2] Plays are graded by basic strategy and your deviations, using your own count. The cost is in chips, and is exact for the cards that were left.
    }
count-held =
    { $balanced ->
        [yes] Your running count was { $running } with { $decks } decks left, for a true count of { $count }.
       *[no] Your running count was { $running }.
    }
count-tray =
    { $decks ->
        [1] Discard tray. The dashed line marks one deck.
       *[other] Discard tray. The dashed line marks { $decks } decks.
    }
count-plans-about = To bet by a plan from the lab, choose the counting system it uses.
