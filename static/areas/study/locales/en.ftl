### The chart, the drills, the lab and the statistics of blackjack.

## Words

seconds = { $number } sec
print = Print
working = Calculating…

## Rules

change-rules = Change rules

## The strategy chart

strategy-title = Basic strategy: { $rules }
strategy-hard = Hard totals
strategy-soft = Soft totals
strategy-pairs = Pairs
strategy-aces = {"*"} Two aces that can’t be split.
strategy-up-card = against the dealer’s upcard
strategy-fallback = A lowercase letter is the backup play: Dh means double if you can, otherwise hit.
strategy-hint = Choose a square to see what each move is worth.
strategy-footnote = Never take insurance or even money. The house edge is how much of each bet you lose on average, even with perfect play.
strategy-values = This is the average win or loss in chips on a bet of { $bet }, with two cards from a full shoe.
strategy-rules-note = This won’t change the rules at your own table.
row-hard = Hard { $total }
row-soft = Soft { $total }
row-pair = Pair of { $points ->
    [1] aces
   *[other] { $points }s
}
row-range = { $first } to { $last }
cell-name = { $hand } against { $up }
cell-else = { $first }, otherwise { $second }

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
train-speed = { $seconds } sec per card
train-timed-deck = Timed deck
train-right = Right
train-to-review = To review
train-best = Best
train-start = Start
train-next = Next
train-cell = { $cell }: { $advice }.
train-division = { $running } ÷ { $decks } = { $count }
train-card-of = Card { $at } of { $end }
train-tray = Discard tray. Decks when full: { $decks }. Cards in it: { $count }
train-ask-decks =
    { $decks ->
        [1] The dashed line marks one deck. How much of it is left to deal?
       *[other] The dashed line marks { $decks } decks. How many are left to deal?
    }
train-decks-left = Decks left: { $decks }.
train-ask-true = The running count is { $running }. Decks left: { $decks }. What is the true count, rounded down?
train-ask-deviation = { $hand }, at a { $balanced ->
    [yes] true
   *[no] running
} count of { $count }{ $plain ->
    [yes] , without surrender
   *[no] {""}
}
train-index = { $above } at { $count } or higher, otherwise { $below }. The count was { $now }.

## Statistics

stats-nothing-yet = Play a round to see how much of your result is luck, and which mistakes cost you the most.
stats-result = Result
stats-expected = Expected
stats-luck = Luck
stats-accuracy = Accuracy
stats-cost = Cost of mistakes
stats-waiting = { $count ->
    [one] { $count } round is waiting to be graded. For now, it counts only toward your result.
   *[other] { $count } rounds are waiting to be graded. For now, they count only toward your result.
}
stats-chart = Your actual and expected bankroll, round by round
stats-chart-key = Your bankroll (solid), and where it would be with average luck (dashed)
stats-recent = Recent rounds
stats-against = vs.
stats-mistakes-cost = Mistakes cost { $cost }
stats-round-waiting = Waiting to be graded
stats-share = Share this round
stats-more = Show more
stats-export = Export CSV
stats-csv-headings = Round,Seat,Player,Bet,Cards,Dealer,Result,Bankroll,Side bets,Part of result from side bets
stats-errors = Your mistakes
stats-shading = The redder the square, the more often you misplay that hand.
stats-cell = Mistakes: { $missed } of { $made }

## Further rules and side bets

strategy-long = { $soft ->
        [yes] Soft
       *[no] Hard
    }, { $cards }{ $more ->
        [yes] +
       *[no] {""}
    } cards
strategy-early = Where early surrender is offered, R means surrender before the dealer checks for blackjack. The values include that risk.
stats-staked = Total bet
stats-sides-cost = { $gains ->
    [yes] Luck aside, your side bets have been worth { $cost } chips: { $share } of what you bet on them.
   *[no] Luck aside, side bets have cost you { $cost } chips: { $share } of what you bet on them.
}
stats-sides-included = The Result, Expected and Luck figures above include side bets.
stats-round-sides = Includes { $net } from side bets

## The calculator

calculator-slot = { $slot ->
    [hand] Your hand
    [up] Dealer
   *[gone] Seen
}
calculator-prompt = { $held ->
    [2] Now tap the dealer’s upcard.
   *[other] Tap your two cards, then the dealer’s upcard. A face card counts as 10. To add cards that have already been dealt, choose Seen.
}
calculator-answer = Answer
calculator-rules = Change rules: { $rules }
calculator-erase = Remove a card
calculator-clear = Clear
calculator-before-peek = Before the dealer checks
calculator-after-peek = If the dealer has no blackjack
calculator-practice = Play it at a practice table
calculator-agree = Basic strategy agrees.
calculator-agree-on-cards = Basic strategy agrees. With two cards, the move would be { $usual }.
calculator-disagree = Basic strategy says { $chart }, but with these exact cards { $best } is better by { $gain }.
calculator-insurance = { $takes ->
    [yes] { $offer }: take it. It gains { $gain } on average.
   *[no] { $offer }: decline. Taking it loses { $gain } on average.
}
calculator-not-a-card = “{ $name }” is not a card. Use A, 2 to 9, T, J, Q or K. The suit is optional.
calculator-too-long = “{ $name }” has too many cards. It can have at most { $most }.
calculator-rank = { $rank ->
    [A] aces
    [T] 10s and face cards
   *[other] cards of rank { $rank }
}
calculator-too-many = That’s not possible: { $decks ->
        [one] one deck holds
       *[other] { $decks } decks hold
    } only { $most } { $card }.
calculator-bust = That hand has already busted, with { $total }.
calculator-certain-natural = Every card left would give the dealer blackjack, so this hand is never played.
calculator-past-charlie = At this table, the hand would have won automatically at { $cards } cards.
calculator-too-few = There may not be enough cards left to finish this hand. Remove some cards from Seen.
calculator-copies = of the { $card }
calculator-tally = Seen: { $cards }
train-tags = Start at 0. { $tags }
train-no-division = { $system } uses only the running count, so there is nothing to divide.
train-no-indices = None of your deviations apply at this table. Choose some on the Indices page.

## The review of a session

to-course = All lessons
to-table = Go to the table
drill-it = Drill
review-title = Your last session
review-result =
    { $rounds ->
        [one] Last session: { $net } in one round
       *[other] Last session: { $net } in { $rounds } rounds
    }
review-sides = Main bets: { $main }. Side bets: { $sides }.
review-luck =
    { $luck ->
        [good] Your cards were better than average.
        [bad] Your cards were worse than average.
       *[none] {""}
    } Your result has three parts:
review-expected = House edge
review-cost = Mistakes
review-mistakes = Your costliest mistakes
review-clean = You didn’t make any. The rest was up to the cards.
review-more = Show more mistakes ({ $count } left)
review-mistake = With { $hand } against the dealer’s { $up }, you chose { $play }. { $best } was better, by { $cost } chips on average.
review-mistake-free = With { $hand } against the dealer’s { $up }, you chose { $play }. That cost nothing with the cards that were left, but your strategy says { $best }.
review-replay = Replay hand

## Kinds of hand

kind-name =
    { $kind ->
        [mixed] one card from a bonus
        [suited] suited and one card from a bonus
        [spades] in spades and one card from a bonus
        [token] with only a token
        [doubled] after a double
       *[cards] with { $cards } cards
    }
kind-title =
    { $kind ->
        [mixed] Going for 6‑7‑8 or 7‑7‑7
        [suited] Going for a suited bonus
        [spades] Going for a bonus in spades
        [token] With only a token
        [doubled] After a double
       *[cards] With { $cards } cards
    }
cell-of-kind = { $cell }, { $kind }
strategy-of-kind = { $kind }: { $play }
strategy-longer =
    { $game ->
        [spanish-21] More cards, bonuses and rescues
        [free-bet] After a free split
       *[blackjack] With more cards
    }
strategy-longer-about =
    { $game ->
        [spanish-21] The number of cards and their suits can change the best move. Those squares have a marked corner, here and above. Play any hand not listed here as above. After a double, R means rescue.
        [free-bet] A hand with only a token has nothing to lose, which can change the best move. Those squares have a marked corner, here and above. Play any hand not listed here as above.
       *[blackjack] At this table, the number of cards in your hand can change the best move. Those squares have a marked corner, here and above. Play any hand not listed here as you would with two cards.
    }
calculator-kinds = Kind of hand
calculator-kind =
    { $kind ->
        [mixed] Mixed suits
        [suited] Suited
        [spades] Spades
        [token] Only a token
        [doubled] Doubled
       *[cards] Ordinary hand
    }
calculator-agree-on-kind = Basic strategy agrees, { $kind }. Otherwise the move would be { $usual }.
calculator-bad-stake = “stake” doesn’t fit this hand. A token is for a split hand in Free Bet, and “doubled” is for three or more cards under 21 in Spanish 21.

## What the pictures of hands show.

picture =
    { $picture ->
        [Tap] Tap the felt
        [Wave] Wave a flat hand
        [Double] Beside it, one finger
        [Split] Beside it, two fingers
        [Surrender] Say it, and draw a line
        [OnTop] On top of the bet
        [TouchCards] The cards
        [TouchBet] Your bet
        [HandsOff] Neither
        [OneHand] One hand
        [TwoHands] Both hands
        [Scrape] Scrape the cards
        [Tuck] Tuck them under
        [TurnUp] Face up, add chips
        [ShowCards] Lay them face up
        [CashInHand] Hand it over
        [CashOnFelt] Cash on the felt
        [CashInCircle] In the bet circle
        [TipBet] In front of the bet
        [ColorUp] Trade for larger chips
        [AllInCircle] Push them into the circle
       *[Leave] Leave
    }
picture-chips =
    { $value ->
        [1] White × { $count }
        [5] Red × { $count }
        [25] Green × { $count }
        [100] Black × { $count }
       *[500] Purple × { $count }
    }
