### Tournaments, the Circuit and the party game.


## The Circuit

circuit-stops = All stops
circuit-stars = { $stars } of { $all } stars
circuit-champion = Champion of the Circuit!
circuit-champion-about =
    { $left ->
        [0] You have every star, too. Try a single tournament against experts.
       *[other] Every stop stays open. Stars still to earn: { $left }.
    }
circuit-won = From a kitchen table to Las Vegas, you have beaten them all. The cup is yours.
stop-number = Stop { $number } of { $all }
stop-play = Play
stop-rules = Rules: { $rules }.
stop-not-open = Not open yet
stop-locked = “{ $name }” opens once you have won the stop before it.
stop-tip =
    { $stop ->
        [kitchen] Only the chips at the end count. Before each bet, look at the gap.
        [garage] These two bet big. Bet small early, and let them take the risks.
        [fire-hall] Nobody here bets much. To pass the leader, bet twice the gap.
        [riverboat] You mostly win and lose together. When you lead, match her bet.
        [night-train] No doubling here. If the leader bets big at the end, keep more chips back.
        [ski-lodge] The lowest stack goes out. To stay in, you only need to beat one player.
        [cruise-ship] The maximum bet is low, so one hand can’t close a big gap. Catch up early.
        [london] You have one secret bet. Save it for a round when the others bet after you.
        [macau] Surrender saves half your bet. On the last hand, that can lock up a lead.
        [monte-carlo] You bet first in the last round, which is the worst seat. Get there with a lead.
        [atlantic-city] A long game. On a hand that decides it, double anything if nothing else will do.
       *[las-vegas] The experts know their odds on every late bet. Use all that you have learned.
        [madrid] This is Spanish 21: no 10s, but your 21 always wins. You can skip this stop.
        [reno] This is Free Bet: even all in, you can double and split for free. You can skip this stop.
    }
next-stop = Next: { $name }
star-name =
    { $star ->
        [win] Win
        [bets] Bet well at the end
       *[moves] Play with no mistakes
    }
star-earned = { $earned ->
        [yes] (earned)
       *[no] (not earned yet)
    }

## Formats and opponents

single-title = A single tournament
single-format = Format
single-opponents = Opponents
single-play = Play a tournament
tournament-resume = Continue round { $round }
format-name =
    { $format ->
        [quick] Quick
       *[standard] Standard
    }
opponent-level =
    { $level ->
        [casual] Casual
        [regular] Regular
       *[expert] Expert
    }
level-about =
    { $level ->
        [casual] Casual players bet by mood, and make mistakes.
        [regular] Regulars play basic strategy, and watch your chips.
       *[expert] Experts work out their chances near the end.
    }
format-length = { $players } players, { $rounds } rounds, { $chips } chips each.
format-limits = Bets { $least } to { $most }.
format-eliminations =
    { $count ->
        [1] The lowest stack goes out after round { $rounds }.
       *[other] The lowest stack goes out after rounds { $rounds }.
    }
format-secret = One secret bet each.

## The party game

party-about = Everyone starts with { $chips } chips. Whoever has the most at the end wins.
party-computers = Computer opponents
party-level = Their level
party-eliminations = Eliminations and a secret bet

## At the table

place-bet = Place bet
bet-secretly = Secret bet
bet-secretly-short = Secret
tournament-overdrawn = You have only { $chips } chips.
whose-bet =
    { $who ->
        [you] Your bet
        [guest] { $name }, place your bet
       *[rival] { $name } bets next
    }
others-bet = The others are betting.
playoff = Playoff
round-banner =
    { $playoff ->
        [yes] { $last ->
        [yes] Playoff for the win
       *[no] Playoff to stay in
    }
       *[no] { $last ->
        [yes] Last round
       *[no] Elimination round
    }
    }
lead =
    { $who ->
        [you] You lead by { $gap }
        [over-you] { $gap } behind { $name }
       *[other] { $name } leads by { $gap }
    }
lead-tied = Tied at { $chips }
danger-when = { $now ->
        [yes] The lowest stack goes out after this round.
       *[no] The lowest stack goes out after round { $round }.
    }
danger-who = In danger: { $names }.
player-out =
    { $you ->
        [yes] { $broke ->
        [yes] You are out of chips.
       *[no] You are out.
    }
       *[no] { $broke ->
        [yes] { $name } is out of chips.
       *[no] { $name } is out.
    }
    }
next-round-starts = { $last ->
        [yes] The last round is next.
       *[no] Next round:
    } { $you ->
        [yes] You bet first.
       *[no] { $name } bets first.
    }
next-is-playoff = It’s a tie, so there is a playoff: { $names }.
log-tournament-bet =
    { $how ->
        [none] { $name }: sitting this round out.
        [secret] { $name }: a secret bet.
       *[open] { $name }: a bet of { $amount }.
    }
secret-told = { $name }’s secret bet was { $amount }.
opponents-held-up = Your opponents are taking longer than they should. Your place is kept, and Baize is still trying.
watching = You are out. The others play on.
watch-on = Watch
skip-to-result = Skip to the result
playing-out = Playing the last rounds…
see-standings = See the standings
start-over = Start over

## The end

standings = Standings
standings-player = Player
standings-chips = Chips
standings-out = out
tournament-won =
    { $who ->
        [you] You win!
        [tie] It’s a tie: { $names }
       *[other] { $names } wins!
    }
own-place = You finished { $rank ->
        [2] 2nd
        [3] 3rd
       *[other] { $rank }th
    } of { $players }.
review-coming = The coach is going over the bets…
review-key-bet = { $you ->
        [yes] The bet that mattered most was your { $amount } in round { $round }.
       *[no] The bet that mattered most was { $name }’s { $amount } in round { $round }.
    }
review-best-bet = The chance of winning with it was { $chance }, and no bet was much better.
review-better-bet = The chance of winning with it was { $chance }. A bet of { $best } would have made that { $best_chance }.
review-wrong-move = Round { $round }: with { $hand } against the dealer’s { $up }, you chose { $play }. Basic strategy says { $chart }.
review-helped = You asked the coach. Help with a bet rules out the betting star, and help with a move the star for play.
review-mistake-count =
    { $count ->
        [0] You played every hand correctly.
        [1] One move was a mistake.
       *[other] { $count } moves were mistakes.
    }

## The coach

coach-working = Working out your chances…
coach-early = It’s early, so bet small unless you are far behind. In the last rounds, and before an elimination, I can show your chance of winning with every bet.
tournament-coach-bet =
    { $reason ->
        [lock] Bet { $bet } and stake no more: it’s a lock, so you can’t lose.
        [hopeless] No bet gives you a real chance, but { $bet } gives the most.
        [both] Bet { $bet }, which takes both the high and the low.
        [high] Bet { $bet } to take the high.
        [low] Bet { $bet } to take the low.
        [large] Bet { $bet }: here a big win is worth the risk.
        [small] Bet { $bet }, and let the others take the risks.
       *[middle] Bet { $bet }: enough to matter, with chips kept back.
    }
coach-largest-lock = So is any bet up to { $bet }.
coach-try-bet = Try a bet
coach-bet-chance = With { $bet }: { $chance }
coach-take-bet = Choose { $bet }
coach-best-chance = Your chance of winning is then { $chance }.
coach-their-bet = (bet { $bet })
coach-high-low =
    { $to_stay ->
        [yes] The high keeps you out of last place if everyone wins the hand, and the low if everyone loses it.
       *[no] The high keeps you ahead if everyone wins the hand, and the low if everyone loses it.
    }
chart-chances = Your chance of winning for every bet. The best is { $chance }, with { $bet }.
chart-low = Low: up to { $bet }
chart-high = High: from { $bet }
chart-neither = No bet is sure of the high or the low.
chance-nearly-certain = over { $chance }
chance-nearly-none = under { $chance }
tournament-coach-move =
    { $reason ->
        [early] { $play }. This hand decides nothing yet, so follow basic strategy.
        [lock] { $play }: { $to_win ->
        [yes] it’s a lock, so you can’t lose.
       *[no] it’s a lock, so you stay in.
    }
        [hopeless] { $play }, though no move gives you a real chance.
        [chart] { $play }, as basic strategy says.
       *[off-chart] { $play }. Basic strategy says { $chart }, but here only the standings count.
    }
coach-chances-of = { $to_win ->
        [yes] These are your chances of winning the tournament.
       *[no] These are your chances of staying in.
    }
assumes-chart = They assume that the others play basic strategy.
assumes-last-round = { $others_to_bet ->
        [yes] The figures assume that the others bet as regulars do and play basic strategy, and that you play your hand to win.
       *[no] The figures assume that the others play basic strategy, and that you play your hand to win.
    }
assumes-rules-of-thumb = The figures assume that from here on everyone bets as regulars do, and plays basic strategy.
assumes-secret = A secret bet may be small, medium or large.

## Help

help-tournament =
    Tournaments
    Everyone starts with equal chips and plays the same dealer. Whoever has the most after the last round wins. These chips never touch your bankroll.
help-tournament-terms =
    The button :: The white disc marks who bets and plays first. It moves on each round, and every round has a fresh shoe.
    Out :: You are out if you can’t make the minimum bet, or have the lowest stack after an elimination round in which nobody went broke.
    Ties :: A tie for the win or for an elimination is played off.
    Secret bet :: Where there is one, press Secret before you place it. The others learn the amount when the round is paid.
    Coach :: In the last rounds, the coach shows your chance of winning with each bet and each move.
help-informal = This game was started before parties had limits and playoffs, and ends under its old terms. A bet of 0 sits a round out, and equal chips share a rank.
help-stars = On the Circuit, a win opens the next stop and earns a star. Two more stars are for skill, win or lose: one for sound bets in your last rounds, and one for playing with no mistakes. Each needs a try without the coach’s help on it. A move made for the tournament’s sake is no mistake.
help-tournament-keys =
    Keys
    Enter :: Place your bet, or continue
    ↑ ↓ :: Change your bet
    X :: Make it a secret bet
    ? :: Ask the coach
