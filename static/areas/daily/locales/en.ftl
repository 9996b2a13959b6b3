### Blackjack away from the bankroll.

## Ten rounds

ten-invitation = { $rounds } rounds, from easy to hard
ten-opening = You score for correct play, win or lose. The bet is always { $bet }.
ten-left =
    { $count ->
        [0] That was the last round.
        [one] One round to go. The coach’s review comes at the end.
       *[other] { $count } rounds to go. The coach’s review comes at the end.
    }
ten-place = { $round } / { $rounds }
ten-coach-is-silent = The coach will go over your play after the last round.
ten-brief = { $rounds } rounds of blackjack. You score a point for each round without a mistake, so luck plays no part.
ten-challenge-rule = Whoever plays more rounds without a mistake wins. In a tie, the cheaper mistakes win.
ten-play =
    { $missed ->
        [yes] { $play } (a mistake, −{ $cost })
       *[no] { $play }
    }
ten-misses = Coach’s review
ten-no-misses = You played every hand correctly. The rest was luck.
ten-miss = You chose { $play }. { $best } was better, by { $cost } chips on average.
help-ten =
    { $rounds } rounds
    Everyone gets the same { $rounds } rounds under Casino rules, each from a fresh shoe. You score a point for each round that you play by basic strategy, insurance included. In a tie, the cheaper mistakes win.
    Only your first attempt counts. The coach goes over it at the end, and your bankroll is not affected.
help-enter-key =
    Keys
    Enter :: Deal or continue
