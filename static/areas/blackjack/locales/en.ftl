### The blackjack table.

## Words

apply = Apply
yes-or-no = { $answer ->
    [yes] Yes
   *[no] No
}

## Addresses

address-seats = “{ $value }” is not a list of seats. Give one to seven of you, friend, computer and empty, with you among them.
address-too-many = The stack has too many of { $code } ({ $card }): the shoe holds only { $most }.
address-seen = “seen” counts { $count } cards of one value ({ $card }), and the shoe holds only { $most }.
address-too-long = The stack has { $count } cards, and the largest shoe holds { $most }.
address-amount = The { $name } must be a number from 0 to { $most }, such as 500 or 107.50, not “{ $value }”.

## The table

dealer = Dealer
dealer-name = Rosa
dealer-greeting = Hi, I’m Rosa.
dealer-says = { $moment ->
    [even-money] Even money?
    [insurance] Insurance?
    [shuffle] Fresh shoe!
    [rare] What a hand!
    [blackjack] Blackjack!
    [bold] Nicely done!
   *[bust] Too many!
    [free] It’s on the house!
}
invitation = Place your bet, then deal
settings-gestures = Gestures and totals
gestures = Play with gestures
hide-totals = Hide totals until the round ends
gestures-about = Tap the felt to hit, and swipe across it to stand. To double or split, drag a chip from your bankroll or your bet to one of the two spots that appear. The buttons still work.
review = Review
modes = Game mode
mode-name = { $mode ->
    [0] Play
    [1] Coached
   *[2] Count
}
mode-about = { $mode ->
    [0] Just the game.
   *[1] The coach explains each move, and warns before a mistake.
}
total-name = { $soft ->
    [yes] soft { $total }
   *[no] { $total }
}
payout = { $win } to { $bet }
shoe = Shoe, { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
tray = Discard tray, { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
cut-card = Shuffle next
lettering-pays = Blackjack pays { $odds }
lettering-dealer = { $hits ->
    [yes] Dealer draws to 16 and hits soft 17
   *[no] Dealer draws to 16 and stands on all 17s
}
lettering-insurance = Insurance pays { $odds }
lettering-no-insurance = No insurance
move-name = { $play ->
    [H] Hit
    [S] Stand
    [D] Double
    [P] Split
    [R] Surrender
    [Y] Insurance
    [E] Even money
   *[N] Decline
    [O] Play on
    [X] Rescue
}
outcome-natural = Blackjack
outcome-win = Win
outcome-push = Push
outcome-lose = Lose
outcome-bust = Bust
outcome-surrendered = Surrender
result-double = Double wins
result-split = Split wins
result-dealer-natural = Dealer blackjack
result-even = Broke even
result-sweep = Clean sweep
result-sevens = Three sevens
result-long-21 = { $cards }-card 21
result-best = Highest bankroll yet
progress-daily = Play today’s daily blackjack
progress-run = { $name }: { $have } of { $need } right moves in a row
progress-rounds = { $count ->
    [one] { $count } round played
   *[other] { $count } rounds played
}
insurance-result = Insurance { $net }
offer-insurance = Insure for { $amount }? It pays { $odds } if the dealer has blackjack.
insurance-unaffordable = You don’t have the { $amount } that insurance costs.
offer-even-money = Take even money? You win { $amount } even if the dealer has blackjack.

## Betting

deal = Deal
bet = Bet
add-chip = Add { $amount }
add-hand = Add a hand { $circle ->
    [0] on the left
   *[1] in the middle
    [2] on the right
}
choose-hand = Change the bet { $circle ->
    [0] on the left
   *[1] in the middle
    [2] on the right
}
bet-clear = Clear
bet-take-back = Take back the top chip
bet-nothing-to-take = There is no chip to take back.
bet-twice = ×2: double the bet
bet-all-in = All in
reset-bankroll = Reset bankroll
reset-title = Start over?
reset-question = { $you ->
    [yes] Your bankroll of { $now } will be reset to { $start }.
   *[no] { $name } has { $now }, which will be reset to { $start }.
}
reset-confirm = Reset to { $start }
bet-too-small = A bet must be at least 1 chip.
bet-fraction = “{ $text }” is not a whole number. Bets are in whole chips.
bet-not-a-number = “{ $text }” is not a number. Type a bet such as 25.
bet-over-limit = The table maximum is { $limit }.
bet-over-bankroll = { $you ->
    [yes] A bet of { $bet } is more than your bankroll of { $bankroll }. Bet less, or reset to { $start }.
   *[no] A bet of { $bet } is more than the { $bankroll } that { $name } has. Bet less, or reset to { $start }.
}
bets-over-bankroll = The bets total { $bets }, which is { $short } more than the bankroll. Bet less, or reset it.
bet-broke = { $you ->
    [yes] You are out of chips. Reset your bankroll to { $start } to play again.
   *[no] { $name } is out of chips. Reset their bankroll to { $start } to play again.
}
bet-sit-out = To sit out, clear the bet.

## Refusals

refusal-round-under-way = Finish this round first.
refusal-no-round = Deal first.
refusal-chips = Not enough chips: that costs { $needed }.
refusal-chips-short = Not enough chips: that needs another { $short }.
refusal-insurance-first = Take or decline insurance first.
refusal-not-offered = You can’t do that right now.
refusal-rules = This table doesn’t allow that.
refusal-two-cards = You can only do that on your first two cards.
refusal-double-total = This table doesn’t allow doubling on that total.
refusal-after-split = That is not allowed after a split.
refusal-not-a-pair = Only two cards of equal value can be split.
refusal-too-many-hands = You have split as many times as this table allows.
refusal-split-aces = Split aces get one card each.

## The spoken log

log-shuffled = The dealer shuffles the shoe.
log-discards-shuffled = The shoe is empty. The dealer shuffles the discards.
log-pack-opened = The shoe is empty. The dealer opens a new deck.
log-next-bet = Next bet: { $amount }.
log-hand-added = Another hand, with a bet of { $amount }.
log-bet = A bet of { $amount } is placed.
log-hand-of = { $hand } ({ $name })
log-dealt = { $hand }: { $card }, making { $total }.
log-hole-dealt = The dealer takes a card face down.
log-hole-turned = The dealer turns over { $card }, making { $total }.
log-offered = The dealer shows an ace and offers insurance.
log-peeked = The dealer checks for blackjack.
log-card = { $hand }: { $card }.
log-turn-only = { $hand } to play.
log-turn = { $hand } to play: { $total } against { $dealer }.
log-moved = { $hand }: { $play }.
log-settled = { $hand }: { $outcome }, { $net }.
log-bankroll = { $you ->
    [yes] You have { $amount }.
   *[no] { $name } has { $amount }.
}

## Rules

rules-custom = Customize the rules
rules-new-shoe = Changing the rules starts a new shoe.
rules-unapplied = Your changes are not applied yet.
rules-changed = The rules have changed, and the shoe is new.
rules-no-surrender = Late surrender needs a hole card. A table without one can have early surrender.
rule-name = { $rule ->
   *[decks] Decks
    [soft17] Dealer on soft 17
    [pays] Blackjack pays
    [double] Doubling
    [das] Double after split
    [hands] Splitting
    [aces] Splitting aces
    [surrender] Late surrender
    [insurance] Insurance
    [hole] Hole card
    [shuffle] Penetration
    [early] Early surrender
    [charlie] Charlie (automatic win)
    [doublecards] Double on any number of cards
    [splitaces] Hit split aces
    [min] Minimum bet
    [max] Maximum bet
    [game] Game
}
rule-soft17 = { $hits ->
    [yes] Hits
   *[no] Stands
}
rule-double = { $choice ->
   *[0] Any two cards
    [1] Hard 9 to 11
    [2] Hard 10 or 11
    [3] Never
}
rule-hands = { $hands ->
    [1] Never
   *[other] Up to { $hands } hands
}
rule-aces = { $hands ->
    [2] Once
   *[other] Up to { $hands } hands
}
rule-hole = { $hole ->
    [peek] Dealer peeks
    [obo] None, original bets only
   *[none] None
}
rule-shuffle = { $percent ->
    [0] Shuffle every round
   *[other] { $percent }% dealt
}
rules-chart = Strategy chart
edge = { $yours ->
    [yes] Your edge: { $edge }
   *[no] House edge: { $edge }
}
edge-unavailable = The house edge is unavailable.
rules-difference = { $by } { $better ->
    [yes] better
   *[no] worse
} for you

## The coach

coach = Coach
settings-coaching = Coaching
coach-off = Off
coach-asked = On request
coach-always = Always
standard = Grade against
standard-chart = Basic strategy
standard-shoe = Cards remaining
warn-first = Warn before a mistake
coach-idle = Ask the coach when it is your turn to play.
coach-unavailable = The coach is unavailable. You can keep playing without it.
coach-best = { $play }.
thumb = { $play ->
    [H] Hit
    [D] Double
    [P] Split
    [X] After a double, rescue
    [R] Surrender
   *[S] Stand on
} { $hands } against { $ups }{ $closed ->
    [D] {" "}if you can’t double
    [R] {" "}if you can’t surrender
   *[other] {""}
}.
thumb-totals = { $kind ->
    [soft] soft{" "}
    [hard] hard{" "}
   *[low] {""}
}{ $span ->
    [single] { $from }
    [two] { $from } or { $to }
    [down] { $to } or less
    [up] { $from } or more
   *[range] { $from } to { $to }
}
thumb-pair = { $points ->
    [1] aces
   *[other] { $points }s
}
thumb-ups = { $span ->
    [single] { $first }
    [two] { $first } or { $last }
    [or-ace] { $first } or ace
    [up] { $first } through ace
    [all] any card
   *[range] { $first } to { $last }
}
thumb-decline = { $even ->
    [yes] Don’t take even money.
   *[no] Don’t take insurance.
}
coach-figures = Figures
coach-values = { $insurance ->
    [yes] Average gain, in chips
   *[no] Average result, betting { $bet }
}
coach-dealer = Dealer’s final total
coach-natural = BJ
coach-warning-title = Are you sure?
coach-warning = { $rule } { $made } { $free ->
    [yes] counts as a mistake, though with the cards remaining it costs nothing.
   *[no] would be a mistake.
}
coach-warning-cost = { $rule } { $made } would cost { $cost } chips on average.
coach-cannot-check = The coach is not answering, so it has not checked { $play }.
coach-anyway = Go ahead
coach-is-off = The coach is off. You can turn it on in Settings.
card-points = { $points ->
    [1] ace
   *[other] { $points }
}
a-card = { $points ->
    [1] an ace
    [8] an { $points }
   *[other] a { $points }
}
move-made = { $play ->
    [H] Hitting { $hand }
    [S] Standing on { $hand }
    [D] Doubling { $hand }
    [P] Splitting { $hand }
    [R] Surrendering { $hand }
    [Y] Taking insurance
    [E] Taking even money
    [O] Playing on with { $hand }
   *[N] Declining
    [X] Rescuing { $hand }
}
why-stand = Standing wins { $wins } of the time, and a hit busts you { $bust } of the time.
why-stand-safe = Standing wins { $wins } of the time, and hitting does worse.
why-stand-low = The dealer busts { $dealer } of the time from here, so don’t take a { $bust } risk of busting first.
why-hit = Standing wins only { $wins } of the time, so a hit is better, though it busts { $bust } of the time.
why-hit-safe = You can’t bust, and standing wins only { $wins } of the time.
why-double = With one more card you win more often than you lose, so it pays to bet more.
why-split = Two hands that each start with { $card } { $wins ->
    [yes] win more
   *[no] lose less
} than a total of { $hand }.
why-surrender = On average, playing this hand loses more than the half bet that you give up.
why-not-stake = { $other } { $natural ->
    [yes] does worse, because a dealer blackjack takes the extra bet too.
   *[no] comes close, but isn’t quite worth the extra bet.
}
why-no-stake = { $other } isn’t worth the extra bet here.
why-decline = The dealer has blackjack only { $natural } of the time, too rarely for a bet that pays { $odds }.
why-no-even-money = The dealer has blackjack only { $natural } of the time, so holding out for { $odds } wins more on average.
why-insure = With the cards remaining, the dealer has blackjack { $natural } of the time, often enough for a bet that pays { $odds }.
why-decline-usually = It loses in the long run, though right now the dealer’s { $natural } chance of blackjack would make it pay.
why-shoe-differs = That is the usual play, though the cards remaining favor { $other }.
why-chart-differs = { $other } is the usual play, but the cards remaining favor this one.
why-close = It is a close call: { $other } is worth almost the same.
why-few-cards = The shoe may run out during this hand, so there are no exact figures.
verdict-right = { $play } was right.
verdict-chart = { $play } follows the chart, though the cards remaining favored { $shoe }.
verdict-shoe = The chart says { $chart }, but with the cards remaining { $play } was at least as good.
verdict-mistake = { $made } was a mistake. { $best } was better.
verdict-cost = { $made } cost { $cost } chips on average. { $best } was better.
verdict-off-chart = { $play } counts as a mistake, though it cost nothing this time. The chart says { $best }.
verdict-earlier = Earlier { $count ->
    [one] mistake
   *[other] mistakes
}: { $list }
verdict-brief = { $made }, −{ $cost }

## Seats

seats = Seats
seats-about = Cards are dealt starting from seat 1. Each friend has their own bankroll. Between rounds, tap a name on the table to change that seat’s bet.
seat = Seat { $number }
seat-name = Name in seat { $number }
seat-chips = Chips: { $chips }
seat-rank = Rank
seat-due = { $you ->
    [yes] It is your turn.
   *[no] It is { $name }’s turn.
}
seat-back = Back to the hand
seat-same-person = This is still { $name }
seat-who = { $who ->
   *[empty] Empty
    [you] You
    [friend] A friend
    [computer] The computer
}
seats-need-you = At least one seat must be yours.
seats-away = Away from the table
seats-seat-again = Seat again
seats-forget = Forget
seats-name-taken = “{ $name }” already means someone else at this table. Choose another name.
seats-long-name = The name in seat { $number } is over { $most } characters.
seats-waiting = The computer player is still loading its strategy.
seats-go-on = Have it play like the dealer

## Counting

count-show = Show the count
settings-counting = Counting cards
count-spot-checks = Quiz me on the count
count-show-edge = Show the next round’s edge
count-running = Running
count-true = True
count-decks = Decks left
count-edge = Your edge
count-ask-before-shuffle = What was the count before the shuffle?

## Drills

train-verdict = { $right ->
    [yes] Right.
   *[no] No.
} { $lesson }
train-ask-running = What is the running count?
train-count-was = The count is { $count }.

## Help

help-blackjack = How to play blackjack
help-blackjack-aim =
    The goal
    Beat the dealer’s total without going over 21. If you go over, you bust and lose right away.
    An ace with a ten or a face card, as your first two cards, is a blackjack. It beats any other 21.
help-blackjack-values =
    Card values
    Number cards are worth their number, and face cards are worth 10. An ace is worth 11, or 1 if 11 would bust you.
    A hand with an ace worth 11 is called soft, because one more card can’t bust it. It shows both totals: 7 / 17.
help-blackjack-round =
    A round
    Choose a bet and press Deal. You get two cards, and the dealer shows one. { $hole ->
        [peek] If it is an ace or a 10, the dealer checks the face-down card (the hole card) for blackjack.
        [obo] The dealer’s second card comes after yours, and a blackjack then takes only your original bet.
       *[none] The dealer’s second card comes after yours, and a blackjack then takes your doubles and splits too.
    }
    You play first. The dealer then hits until reaching 17 or more, and { $hits ->
        [yes] also hits a soft 17.
       *[no] stands on all 17s.
    }
help-blackjack-moves = Your moves
help-move = { $play ->
    [H] Take a card.
    [S] Keep what you have.
    [Y] When the dealer shows an ace, put up half your bet that the dealer has blackjack. It pays { $odds }.
    [E] When you have blackjack and the dealer shows an ace, take a sure win equal to your bet.
   *[N] Turn down insurance or even money.
    [O] Turn down early surrender.
    [X] After a double, take the double back and lose your first bet.
}
help-blackjack-money =
    Chips
    A win pays as much as you bet, a blackjack pays { $odds }, and a tie (a push) returns your bet.
    The chips are only for fun. You start with { $start }, and can reset to that between rounds.
help-blackjack-coach =
    Game modes
    Play :: Just the game. The coach stays quiet until you press Coach, and Review lists your mistakes afterward.
    Coached :: The coach gives you the rule for every hand, and warns before a mistake.
    Home has a course, the strategy chart, drills, card counting and your statistics.
help-blackjack-keys =
    Keys
    Enter :: Deal, or hit
    ↑, ↓ :: Raise or lower the bet
    ? :: Ask the coach

## Further rules

help-double = { $any ->
        [yes] On any number of cards
       *[no] On two cards
    }{ $totals ->
        [0] {""}
        [1] {" "}that total a hard 9 to 11
       *[2] {" "}that total a hard 10 or 11
    }, double your bet and take exactly one more card.
help-split = Match your bet to play two cards of equal value as two hands. { $aces ->
        [yes] You can hit split aces.
       *[no] Split aces get one card each.
    }
help-surrender = As your first move, give up and keep half your bet. { $early ->
        [all] You keep it even if the dealer has blackjack.
        [ten] Against a ten you keep it even if the dealer has blackjack. { $late ->
            [yes] Against an ace the dealer checks first.
           *[no] You can’t surrender against an ace.
        }
       *[no] {""}
    }
help-charlie = A hand that reaches { $cards } cards without busting is a Charlie: it wins, unless the dealer has blackjack. You can hit a soft 21 to get there.
help-limits = { $limits }. Doubles, splits and insurance can go over the maximum.
limits = Bets { $least } to { $most }
limits-least = Minimum bet { $least }
placard = { $rule ->
    [early-ten] Early surrender, except against an ace
    [early-all] Early surrender
    [obo] Original bets only
    [charlie] { $cards }‑card Charlie
    [doublecards] Double on any number of cards
   *[splitaces] Hit split aces
}
rule-early = { $early ->
    [ten] Except against an ace
    [all] Against any card
   *[no] No
}
rule-charlie = { $cards ->
    [0] No
   *[other] { $cards } cards
}
rule-needs = { $needs ->
    [double] This table has no doubling.
    [split] This table has no splitting.
    [resplit] Only once, because this table has no resplitting.
   *[hole] It comes after the dealer checks for blackjack, so it needs a hole card.
}
rules-rarer = Less common rules
rules-limits-crossed = The minimum bet can’t be above the maximum.
rules-bad-limit = “{ $text }” is not a whole number from 1 to { $most }.
outcome-charlie = Charlie
refund = Returned
offer-early = Surrender and keep { $amount }, before the dealer checks for blackjack?
log-asked-early = { $hand } may surrender early: { $total } against { $dealer }.
log-refunded = { $hand }: only the original bet is lost, and { $amount } comes back.
bet-under-least = The table minimum is { $least }.
bet-below-least = A bankroll of { $bankroll } is below the table minimum of { $least }. Reset it to play again.
reset-amount = New bankroll
reset-bad-amount = Type a whole number from { $least } to { $most }.
refusal-surrender-first = Surrender or play on first.
refusal-not-against-ace = This table has no surrender against an ace.
refusal-too-late = At this table you can only surrender before the dealer checks for blackjack.
why-play-on = The dealer may have blackjack, but your hand is still worth more than half your bet.
why-charlie = With two cards the play is { $usual }, but you have { $cards }, and { $enough } cards win automatically.
why-cards = With two cards the play is { $usual }, but with { $cards } this is better.

## Named tables

tables-about = Tables named for a place are typical of it, and real tables vary. The averages are for perfect play at { $rounds } rounds an hour.
tables-in-force = Current
tables-hourly = { $wins ->
    [yes] You win about { $chips } an hour at { $bet } a hand
   *[no] You lose about { $chips } an hour at { $bet } a hand
}
tables-summary = { $decks } { $decks ->
    [one] deck
   *[other] decks
} · Pays { $pays }
tables-rule = { $rule ->
    [soft17] Dealer hits soft 17
    [hole] No hole card
    [double] { $doubling ->
        [1] Double on 9 to 11
        [2] Double on 10 or 11
       *[3] No doubling
    }
    [hands] No splitting
   *[surrender] Late surrender
}

## Side bets

sides = Side bets
sides-warning = Side bets have a much higher house edge than the main bet. Tap one on the felt to place it, or to see its odds.
help-sides =
    Side bets
    Tap a spot beside your bet to place a side bet, or to see what it pays. It is settled on your first two cards, and can’t be larger than your main bet.
side-bets = Side bets
side-name = { $side ->
    [pairs] Perfect Pairs
    [poker] 21+3
   *[ladies] Lucky Ladies
}
side-mark = { $side ->
    [pairs] Pair
    [poker] 21+3
   *[ladies] Q♥
}
side-about = { $side ->
    [pairs] Wins if your first two cards are a pair.
    [poker] Wins if your first two cards and the dealer’s upcard make a poker hand.
   *[ladies] Wins if your first two cards total 20.
}
side-line = { $line ->
    [0] Perfect pair
    [1] Colored pair
    [2] Mixed pair
    [3] Suited three of a kind
    [4] Straight flush
    [5] Three of a kind
    [6] Straight
    [7] Flush
    [8] Two queens of hearts with dealer blackjack
    [9] Two queens of hearts
    [10] Matched 20
    [11] Suited 20
   *[12] Any 20
}
side-spot = { $side }: { $stake }
side-pays = { $pays } to 1
side-pays-head = Pays
side-chance-head = Chance
side-unseen = These odds are exact for the { $count } unseen cards.
side-between-rounds = You can change this bet and see its house edge between rounds.
side-stake = Bet each round, up to your main bet of { $bet }
side-none = None
refusal-side-too-large = A side bet cannot be larger than the main bet.
log-next-side = { $side } bet: { $amount }.
log-bet-and-sides = A bet of { $amount } is placed, with { $sides } on the side.
log-side = { $hand }, { $side }: { $outcome }, { $net }.
system = Counting system
system-own = Custom system
system-edit = Edit card values
count-by-indices = Coach my count deviations
why-index = The count is { $count }, and your index for this play is { $index }.
verdict-index = { $best } was the right play. { $why }

## In a tournament

secret-bet = Secret bet
secret-amount = a secret amount
seat-button = Bets first
seat-in-danger = In danger

## Spanish 21 and Free Bet

variant-motto =
    { $game ->
        [spanish-21] Your 21 always wins
       *[free-bet] Dealer 22 pushes
    }
variant-free = Free doubles on hard 9, 10 and 11 · Free splits, except 10s
variant-bonuses =
    { $long ->
        [yes] 21 on 5 cards { $least } · on 6 { $middle } · on 7+ { $most }
       *[no] 6‑7‑8 or 7‑7‑7 { $least } · suited { $middle } · spades { $most }
    }
lettering-terms =
    { $hits ->
        [yes] Blackjack pays { $odds } · Dealer hits soft 17
       *[no] Blackjack pays { $odds } · Dealer stands on 17
    }
help-spanish-21 =
    What is different in Spanish 21
    The decks have no 10s, though they keep their face cards. That favors the house, so you hit more often.
    Your 21 wins at once, and your blackjack beats the dealer’s. You can double on any number of cards, and then rescue the double if you don’t like your card.
    A 21 that was not doubled can earn a bonus:
help-free-bet =
    What is different in Free Bet
    Doubling a hard 9, 10 or 11 on two cards is free, and so is splitting any pair but 10s. The house puts down a gold token, which wins like a bet and costs nothing if it loses.
    After a free split, the new hand has only a token, so play it more boldly.
    In return, if the dealer ends on exactly 22, every hand still in play pushes. A blackjack still wins.
free = Free
token = Free token
log-free = { $play }, free
help-bonus =
    { $place ->
        [0] 21 with five cards
        [1] 21 with six cards
        [2] 21 with seven or more
        [3] 6-7-8 or 7-7-7
        [4] The same in one suit
       *[5] The same in spades
    }
offer-rescue = Stand, or rescue your double and lose only { $amount }?
outcome-rescued = Rescued
outcome-bonus = Bonus
result-bonus =
    { $suiting ->
        [2] { $cards } in spades
        [1] Suited { $cards }
       *[0] { $cards }
    }
result-bonus-pays = Bonus pays { $odds }
result-dealer-22 = Dealer 22: push
refusal-after-double = After a double you can only stand or rescue.
refusal-not-doubled = You can only rescue a hand that you have doubled.
not-in-deck = Spanish 21 has no 10s, so it can’t deal { $code } ({ $card }). Use a jack, queen or king.
address-fixed = “{ $name }” can’t be changed in Spanish 21 or Free Bet.
count-declined = Counting systems are made for ordinary blackjack, and would mislead you at { $game }.
count-only-ordinary = The count is only for ordinary blackjack
why-free = The house pays for it, so you can win more without risking more.
why-token = With your own bet the play is { $usual }, but a token loses nothing, so only winning counts.
why-bonus-draw =
    { $suiting ->
        [0] The usual play is { $usual }, but { $card } would earn a bonus.
       *[other] The usual play is { $usual }, but { $card } would earn a bonus, and a larger one in your suit.
    }
why-long-21 = With two cards the play is { $usual }, but you have { $cards }, and a 21 on five or more earns a bonus.
why-rescue = Standing wins only { $wins } of the time, so it is cheaper to take the double back.
why-no-rescue = Standing wins { $wins } of the time, so it does better than giving up your first bet.
