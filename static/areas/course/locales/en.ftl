### The course and the mastery record.

## The course

headline = Your play gives the house { $own }; the chart gives it { $chart }.
headline-none = Learn blackjack, from your first hand to counting cards
headline-basis-none = Against perfect play the casino, or “house”, keeps { $chart } of each bet at your table. After { $needed } moves without help you will see here what it keeps from you. Moves so far: { $moves }.
headline-basis-none-yours = Played without a mistake, your table favours you over the casino, or “house”, by { $chart } of each bet. After { $needed } moves without help you will see here how your own play does. Moves so far: { $moves }.
headline-basis =
    { $thin ->
        [yes] This rests on too few hands to trust yet: { $moves } moves, which cover { $met } of what you are dealt.
       *[no] From your latest { $moves } moves with no answer showing, which cover { $met } of what you are dealt.
    }
course-change =
    { $days ->
        [1] Yesterday your mistakes cost { $then } of each bet; now they cost { $now }.
       *[other] { $days } days ago your mistakes cost { $then } of each bet; now they cost { $now }.
    }
course-button =
    { $state ->
        [resume] Continue: { $name }
        [next] Next: { $name }
       *[start] Start: { $name }
    }
course-refresher =
    { $due ->
        [0] Practise hands
       *[other] Refresher: { $due } due
    }
course-placement = Test me, and skip ahead
course-part =
    { $part ->
        [0] The game
        [1] Playing it right
       *[2] Counting
    }
course-part-about =
    { $part ->
        [0] Start here if you have never played.
        [1] Copying the dealer gives the house { $dealer }. Beside each lesson is the edge that is left after it.
       *[2] For when the chart has become a habit.
    }
course-no-counting = Your table shuffles every round, so there is nothing to count.
course-rules = Worked out for your table’s rules: { $rules }. Nothing is locked, and no lesson touches your bankroll.
course-done = Done:
course-begun = begun

## Mastery

leaks = Your costliest leaks
leaks-about = What each adds to the house edge, counting only the hands that you have met.
leak-advice = The chart says: { $advice }
trend = Over time
trend-about = What your mistakes cost of each bet, by days ago
trend-day =
    { $days ->
        [0] Today
       *[other] −{ $days } d
    }
chart-title = Your chart
chart-known = You know { $known } of the { $all } hands that take thought. One fills in once you have played it right twice, with no answer showing.
level-name =
    { $level ->
        [0] Missed last time
        [1] Not met yet
        [2] On the way
       *[3] Known
    }

## The lessons

lesson-name =
    { $lesson ->
        [values] Card values
        [aces] Aces and soft hands
        [dealer] What the dealer must do
        [payouts] What pays what
        [stiffs] Let the dealer bust
        [twelve] Twelve
        [doubles] Doubling 10 and 11
        [nine] Doubling 9
        [eights] Aces and eights
        [small-pairs] Small pairs
        [nines] A pair of nines
        [soft-hits] Drawing to soft hands
        [soft-doubles] Doubling soft hands
        [surrender] When to give up
        [insurance] Insurance is a bad bet
        [tables] Choosing a table
        [exceptions] The exceptions
        [long-hands] Long hands
        [tags] Tags
        [running-count] The running count
        [true-count] The true count
        [bets] Betting by the count
        [deviations] Leaving the chart
        [earnings] What counting earns
        [placement] Placement test
        [refresher] Refresher
       *[drill] Drill
    }
lesson-opening =
    { $lesson ->
        [values] Get closer to 21 than the dealer without going over; in a tie, nobody wins. Number cards count their number, and jacks, queens and kings count 10.
        [aces] An ace counts 11, or 1 if 11 would take you over 21. A hand with an ace counting 11 is soft, and any other is hard.
        [dealer] { $hits ->
        [yes] The dealer plays after you, and has no choice. The dealer draws on 16 or less and on a soft 17, and stands on anything else.
       *[no] The dealer plays after you, and has no choice. The dealer draws on 16 or less, and stands on 17 or more, soft or hard.
    }
        [payouts] A win pays as much as you bet, and a loss takes your bet. A tie, called a push, costs nothing.
        [stiffs] A dealer who shows a low card often busts, so do not risk busting first.
        [twelve] Only a ten or a court card busts 12, so it waits only for the dealer’s very worst cards.
        [doubles] Doubling stakes as much again for exactly one card, which pays when a ten would give you 20 or 21.
        [nine] A 9 often becomes 19, which is worth a second bet only when the dealer is weak.
        [eights] Splitting makes two hands of a pair for a second bet, and aces and eights do far better apart.
        [small-pairs] A small pair is a poor hand, and two new ones do better while the dealer is weak.
        [nines] Eighteen is a fair hand, but two hands that start from 9 often do better.
        [soft-hits] One card cannot bust a soft hand, so do not settle for a total that will probably lose.
        [soft-doubles] A soft hand can take one card safely, so bet more on it when the dealer is likeliest to bust.
        [surrender] Surrendering gives up half your bet at once, which beats playing a hand that loses more than that on average.
        [insurance] Under an ace you may bet that the dealer has blackjack, at 2 to 1. Fewer than one card in three is a ten, so always taking it hands the house another { $cost }. Decline, whatever you hold.
        [tables] Read the sign before you sit down. The blackjack payout matters most. Then look for fewer decks, a dealer who stands on soft 17, and doubling after a split.
        [exceptions] The rules of thumb miss a few cells, and with these you know the whole chart.
        [long-hands] At your table the number of cards can change the move. Each rule here overrules those for fewer cards.
        [tags] Each low card that is dealt leaves the rest better for you, and each high one worse. { $system } tags them so: { $tags }
        [running-count] Start at { $start } after a shuffle, and add the tag of every card that you see. Low and high cards offset each other.
        [true-count] The same running count means more when fewer cards are left. Divide it by the decks left, and round down, for the true count.
        [bets] { $most ->
        [20] Each point of the count is worth about { $gain } to you. Bet 10 until it reaches { $count }, and 20 from there on.
       *[other] Each point of the count is worth about { $gain } to you. Bet 10 until it reaches { $count }, then 20, and 20 more for each further rise of { $stride }, up to { $most }.
    }
        [deviations] The count changes a few of the chart’s closest calls.
       *[earnings] { $most ->
        [10] A flawless counter, always betting 10 since no count is worth more, has just played millions of rounds at your table. Guess how it went.
       *[other] A flawless counter, betting 10 to { $most }, has just played millions of rounds at your table. Guess how it went.
    }
    }
teach-moves = Hit takes another card, and Stand keeps what you have. Over 21 you are bust, and lose at once. For now, hit 16 or less, and stand on 17 or more.
teach-soft-draw = One card cannot bust a soft hand, since its ace can drop to 1. Hit soft 17 or less, and stand on soft 19 or more.
teach-natural = An ace with a 10 or a face card, as your first two cards, is a blackjack. It pays { $odds } at your table.
teach-double = This hand was doubled: it staked as much again for exactly one card, which lies crosswise.
teach-otherwise = The rule does not reach this hand. Wherever no rule does, copy the dealer, and draw to 17.
block-hands =
    { $kind ->
        [hard] hard { $hands }
        [soft] soft { $hands }
       *[pair] { $hands }
    }
block-pair =
    { $points ->
        [1] aces
       *[other] { $points }s
    }
block-ups =
    { $any ->
        [yes] any card
       *[no] { $ups }
    }
block-name = { $hands } against { $ups }
block-rule =
    { $play ->
        [H] Never stand on
        [unsplit] Hit
        [D] Double
        [P] Split
        [R] Surrender
       *[S] Stand on
    } { $hands }{ $drawn ->
        [yes] {" "}of three or more cards
       *[no] {""}
    } against { $ups }.
block-long = With { $cards } or more cards, { $hands } against { $ups }: { $play }.
index-offer = Against the dealer’s ace
index-rule = { $hand }: { $above } at a { $balanced ->
    [yes] true
   *[no] running
} count of { $count } or more, and otherwise { $below }.

## At the lesson's table

lesson-step = { $at } / { $end }
lesson-remind = Rule
lesson-no-reason = The coach is not answering, so its reason is missing. You can go on.
lesson-held-up =
    The part of Baize that works out the hands is not answering, and is being tried again. { $begun ->
        [yes] Your place is kept.
       *[no] Nothing is lost.
    }
lesson-pointless = Your table’s rules leave nothing to learn here.
verdict-wrong = No: { $play } is the move here.
verdict-unlucky = Even the best move often loses.
ask-guided = Now { $play }.
ask-move = Your move
ask-at-count = The { $balanced ->
    [yes] true
   *[no] running
} count is { $count }.
ask-total =
    { $ace ->
        [yes] What is the best total of your cards below?
       *[no] What is the total of your cards below?
    }
ask-winner = Who wins?
ask-dealer = What must the dealer do with { $total }?
ask-payout = You began with a bet of { $bet }: what do you win or lose?
ask-table = Which table is better for you?
ask-tag = What is the tag of the dealer’s card?
ask-hand-tags = What do the tags of your two cards add up to?
ask-running = The count was { $count } before this round: what is it now?
ask-true = Running count { $running }, decks left { $decks }: what is the true count?
ask-bet = Running count { $running }, decks left { $decks }: what do you bet?
ask-win = What is the counter’s average result over { $rounds } rounds, in chips?
ask-swing = By how many chips does luck typically move the result of { $rounds } rounds?
ask-ruin = Starting with { $bankroll } chips, how likely is the counter to lose them all some day?
answer-nobody = Nobody
answer-draws = Draw
answer-stands = Stand
placard-name = Table { $letter }
placard-pays = Blackjack pays
placard-decks =
    { $decks ->
        [1] Single deck
       *[other] { $decks } decks
    }
placard-dealer =
    { $hits ->
        [yes] Dealer hits soft 17
       *[no] Dealer stands on soft 17
    }
placard-das =
    { $allowed ->
        [yes] Double after split
       *[no] No double after split
    }
placard-edge =
    { $yours ->
        [yes] Your edge { $edge }
       *[no] House edge { $edge }
    }
because-total =
    { $sum } = { $total }{ $ace ->
        [11] , with the ace as 11.
        [1] , since an ace as 11 would bust you.
       *[0] {"."}
    }
because-showdown =
    { $ending ->
        [natural] A blackjack wins at once.
        [dealer-bust] The dealer is bust with { $dealer }, so your { $own } wins.
        [higher] Your { $own } beats the dealer’s { $dealer }.
        [lower] The dealer’s { $dealer } beats your { $own }.
       *[equal] You both have { $own }, which is a push.
    }
because-dealer =
    { $draws ->
        [yes] With { $total } the dealer must draw, whatever you hold.
       *[no] With { $total } the dealer must stand, whatever you hold.
    }
because-paid = On a stake of { $stake } that is { $net }.
because-table = { $table } is better: its house edge is { $saved } lower.
because-tags =
    { $tags }: { $running ->
        [yes] from { $before } that makes { $count }.
       *[no] that makes { $count }.
    }
card-tag = { $card } ({ $tag })
because-true = { $division }, which rounds down to { $count }.
because-bet = At { $count } a round is worth about { $value } to you, so bet { $bet }.
because-win =
    About { $won } chips in { $rounds } rounds{ $beats ->
        [yes] , for making no mistake at all.
       *[no] : even so, this table cannot be beaten.
    }
because-swing = About { $swing } chips either way, beside an average of { $won }. One time in three, luck moves it further still.
because-ruin = With { $bankroll } chips the risk of ruin is about { $risk }.

## After a lesson

summary-right = Right first time: { $right } of { $taken }
summary-edge = Someone who knows only the lessons so far, and otherwise copies the dealer, gives the house { $edge }.
edge-bar =
    { $bar ->
        [dealer] Copying the dealer
        [before] Before this lesson
        [insuring] Always insuring
        [now] With this lesson
       *[chart] The whole chart
    }
summary-stopped = The test ends at the third miss.
summary-placed = Lessons now marked as done: { $done } of { $all }. They all stay open.
summary-spaced = What you missed comes back soon, and what you knew only after days or weeks.
summary-earnings = These are play chips and a perfect player. Most people who count do not come out ahead.

## Joined sentences

because-divided = { $division }. { $rest }
ask-running-bet = The running count is { $running }: what do you bet?
