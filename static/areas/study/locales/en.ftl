### The chart, the drills, the lab and the statistics of blackjack.

## Words

seconds = { $number } s
print = Print
working = Working it out…

## Rules

change-rules = Change rules

## The strategy chart

strategy-title = Basic strategy: { $rules }
strategy-hard = Hard totals
strategy-soft = Soft totals
strategy-pairs = Pairs
strategy-aces = {"*"} Two aces that cannot be split.
strategy-up-card = against the dealer’s card
strategy-fallback = A small letter is the fallback: Dh is double, else hit.
strategy-hint = Choose a cell to see what each move is worth.
strategy-footnote = Never take insurance or even money. The house edge is the share of each bet that perfect play still loses, on average.
strategy-values = The average result in chips of a bet of { $bet }, on two cards from a full shoe.
strategy-rules-note = Your table keeps its rules.
row-hard = Hard { $total }
row-soft = Soft { $total }
row-pair = Pair of { $points ->
    [1] aces
   *[other] { $points }s
}
row-range = { $first } to { $last }
cell-name = { $hand } against { $up }
cell-else = { $first }, else { $second }

## Drills

train-drill = Drill
train-new = New
train-drill-name = { $drill ->
   *[0] Strategy
    [1] Running count
    [2] True count
    [3] Deviations
}
train-hands = Hands
train-all-hands = All hands
train-speed = { $seconds } s a card
train-timed-deck = Timed deck
train-right = Right
train-to-review = To review
train-best = Best
train-start = Start
train-next = Next
train-cell = { $cell }: { $advice }.
train-division = { $running } ÷ { $decks } = { $count }
train-card-of = Card { $at } of { $end }
train-tray = A discard tray. Decks that it holds: { $decks }. Cards in it: { $count }
train-ask-decks =
    { $decks ->
        [1] The dashed line marks one deck. How much of it is left to deal?
       *[other] The dashed line marks { $decks } decks. How many are left to deal?
    }
train-decks-left = Decks left: { $decks }.
train-ask-true = Running count { $running }, decks left { $decks }. What is the true count, rounded down?
train-ask-deviation = { $hand }, at a { $balanced ->
    [yes] true
   *[no] running
} count of { $count }{ $plain ->
    [yes] , without surrender
   *[no] {""}
}
train-index = { $above } at { $count } or more; otherwise { $below }. It was { $now }.

## Statistics

stats-nothing-yet = After your first round, this shows how much of your result was luck, and which mistakes cost you most.
stats-result = Result
stats-expected = Expected
stats-luck = Luck
stats-accuracy = Accuracy
stats-cost = Cost of mistakes
stats-waiting = { $count ->
    [one] { $count } round is waiting to be graded. So far it counts only in the result.
   *[other] { $count } rounds are waiting to be graded. So far they count only in the result.
}
stats-chart = Your bankroll round by round, beside the expected one
stats-chart-key = Your bankroll (solid), and what your bets and play would give with average luck (dashed)
stats-recent = Recent rounds
stats-against = v
stats-mistakes-cost = Mistakes cost { $cost }
stats-round-waiting = Waiting to be graded
stats-share = Share this round
stats-more = Show more
stats-export = Export CSV
stats-csv-headings = Round,Seat,Player,Bet,Cards,Dealer,Result,Bankroll,Side bets,Part of result from side bets
stats-errors = Where you err
stats-shading = The redder a cell, the more often you play it wrongly.
stats-cell = Mistakes: { $missed } of { $made }

## Further rules and side bets

cell-on-cards = { $cell }, on { $cards } cards
strategy-on-cards = On { $cards } cards: { $play }
strategy-longer = With more cards
strategy-longer-about = At this table the number of cards can change the move. A marked corner shows where, here and above. Any row that is not here is played as on two cards.
strategy-long = { $soft ->
        [yes] Soft
       *[no] Hard
    }, { $cards }{ $more ->
        [yes] +
       *[no] {""}
    } cards
strategy-early = Where early surrender is asked, R means before the dealer checks for blackjack, and the values include that risk.
stats-staked = Staked
stats-sides-cost = { $gains ->
    [yes] Luck aside, the cards have favoured your side bets by { $cost } chips: { $share } of what you staked on them.
   *[no] Luck aside, side bets have cost you { $cost } chips: { $share } of what you staked on them.
}
stats-sides-included = The result, the expected result and the luck above include these.
stats-round-sides = { $net } of it from side bets

## The calculator

calculator-slot = { $slot ->
    [hand] Your hand
    [up] Dealer
   *[gone] Seen
}
calculator-prompt = { $held ->
    [2] Now tap the dealer’s up card.
   *[other] Tap your two cards, and then the dealer’s. Use 10 for a court card. If you like, choose Seen and add the cards that have already left the shoe.
}
calculator-answer = Answer
calculator-rules = Change rules: { $rules }
calculator-erase = Take back a card
calculator-clear = Clear
calculator-before-peek = Before the dealer checks
calculator-after-peek = If the dealer has no blackjack
calculator-practice = Play it at a practice table
calculator-agree = The chart agrees.
calculator-agree-on-cards = The chart agrees. On two cards it would be { $usual }.
calculator-disagree = The chart says { $chart }, but with these very cards { $best } does { $gain } better.
calculator-insurance = { $takes ->
    [yes] { $offer }: take it. It gains { $gain } on average.
   *[no] { $offer }: decline. Taking it loses { $gain } on average.
}
calculator-not-a-card = “{ $name }” is not a card. Use A, 2 to 9, T, J, Q or K, with a suit if you like.
calculator-too-long = “{ $name }” has too many cards: it takes at most { $most }.
calculator-rank = { $rank ->
    [A] aces
    [T] tens and court cards
   *[other] cards of rank { $rank }
}
calculator-too-many = That cannot be: { $decks ->
        [one] one deck holds
       *[other] { $decks } decks hold
    } only { $most } { $card }.
calculator-bust = That hand is already bust, with { $total }.
calculator-certain-natural = Every card left would give the dealer blackjack, so this hand is never played.
calculator-past-charlie = At this table the hand would have won, and stopped, at { $cards } cards.
calculator-too-few = Too few cards are left to be sure of finishing this hand. Take back some of those seen.
calculator-copies = of the { $card }
calculator-tally = Seen: { $cards }
train-tags = Count from 0. { $tags }
train-no-division = { $system } goes by the running count, so there is nothing to divide.
train-no-indices = No play that you have ticked has an index at this table. Tick some on the index sheet.

## The review of a sitting

to-course = All lessons
to-table = To the table
drill-it = Drill
review-title = Your last sitting
review-result =
    { $rounds ->
        [one] Last sitting: { $net } in one round
       *[other] Last sitting: { $net } in { $rounds } rounds
    }
review-sides = Main bets: { $main }. Side bets: { $sides }.
review-luck =
    { $luck ->
        [good] The cards were kinder than average.
        [bad] The cards were harsher than average.
       *[none] {""}
    } Three things add up to the result:
review-expected = House edge
review-cost = Mistakes
review-mistakes = The costliest mistakes
review-clean = There were none. Whatever else happened was the cards.
review-mistake = { $play } on { $hand } against the dealer’s { $up } cost { $cost } chips on average. { $best } was better.
review-mistake-free = { $play } on { $hand } against the dealer’s { $up } cost nothing with the cards then left, but your strategy says { $best }.
review-replay = Replay hand
