### Blackjack away from the bankroll.

## Ten rounds

ten-invitation = Ten rounds, from easy to hard
ten-opening = Right moves score, whatever the cards do. The bet is always { $bet }.
ten-left =
    { $count ->
        [0] That was the last round.
        [one] One round to go. The coach speaks at the end.
       *[other] { $count } rounds to go. The coach speaks at the end.
    }
ten-place = { $round } / { $rounds }
ten-coach-is-silent = The coach is silent until the last round is played.
ten-brief = Ten rounds of blackjack. Each round played without a mistake scores, so luck has no part in it.
ten-challenge-rule = Whoever has more rounds without a mistake wins. What the mistakes cost breaks a tie.
ten-play =
    { $missed ->
        [yes] { $play } (a mistake, −{ $cost })
       *[no] { $play }
    }
ten-misses = The coach
ten-no-misses = Every move was right. Whatever else happened was the cards.
ten-miss = You chose { $play }. { $best } was better, by { $cost } chips on average.
help-ten =
    Ten rounds
    Everyone gets the same ten rounds under Casino rules, each from a shoe of its own. A round scores if you play it without a mistake by the chart, insurance included. What your mistakes cost breaks a tie.
    Your first attempt counts. The coach goes through it at the end, and your bankroll is never touched.
help-enter-key =
    Keys
    Enter :: Deal, or go on

## The party game

party-about = Everyone starts with 1,000 chips. The most chips at the end wins.
party-bet = { $name }, place your bet
party-next = Next
party-out = { $name } is out of chips.
party-sits-out = { $name } sits this round out.
party-overdrawn = { $name } has only { $chips }. Bet less.
party-standings = Standings
party-see-winner = See who won
party-won =
    { $shared ->
        [yes] A shared win: { $names }
       *[no] { $names } wins!
    }
help-party =
    The party game
    Everyone starts with 1,000 chips, which are not anyone’s own bankroll. Bet in turn with “Next”, or tap a seat. A bet of under half your chips stands from round to round, and the first seat moves on by one each round.
    Whoever has the most chips after the last round wins. The game also ends when only one person has any left. Every round has a fresh shoe.
party-decided = The game ends when fewer than two people have chips.
