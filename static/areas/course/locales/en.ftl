### The course and the mastery record.

## The course

headline = The house edge is { $own } the way you play, and { $chart } with basic strategy.
headline-none = Learn blackjack, from your first hand to counting cards
headline-basis-none = With perfect play, the casino keeps an average of { $chart } of each bet at your table. That’s the house edge. Make { $needed } moves without help to see the edge for the way you play. Moves so far: { $moves }.
headline-basis-none-yours = With perfect play, your table favors you over the casino by { $chart } of each bet. Make { $needed } moves without help to see how your own play compares. Moves so far: { $moves }.
headline-basis =
    { $thin ->
        [yes] It’s too early to trust this. It is based on { $moves } moves, covering { $met } of the hands you get dealt.
       *[no] This is based on your last { $moves } moves without help, covering { $met } of the hands you get dealt.
    }
course-change =
    { $days ->
        [1] Yesterday your mistakes cost { $then } of each bet. Now they cost { $now }.
       *[other] { $days } days ago your mistakes cost { $then } of each bet. Now they cost { $now }.
    }
course-button =
    { $state ->
        [resume] Continue: { $name }
        [next] Next: { $name }
       *[start] Start: { $name }
    }
course-refresher =
    { $due ->
        [0] Practice hands
       *[other] Refresher: { $due } due
    }
course-placement = Take a test to skip ahead
course-part =
    { $part ->
        [0] The game
        [1] Basic strategy
       *[2] Counting cards
        [3] Tournaments
        [4] Other games
        [5] At the table
    }
course-part-about =
    { $part ->
        [0] Start here if you have never played.
        [1] Basic strategy is the best move for every hand. If you just copy the dealer, the house edge is { $dealer }. Each lesson shows how low it brings that edge.
       *[2] Start here once basic strategy is a habit.
        [3] In a tournament the most chips at the end wins, so you bet against the other players.
        [4] Casinos deal these beside blackjack, and your usual chart is wrong at both.
        [5] How to behave in a real casino.
    }
course-no-counting = Your table shuffles after every round, so there is nothing to count.
course-done = Done:
course-begun = started

## Mastery

leaks = Your costliest mistakes
leaks-about = This is how much each one adds to the house edge, based on the hands you have played.
leak-advice = Basic strategy: { $advice }
trend = Over time
trend-about = How much of each bet your mistakes cost, day by day
trend-day =
    { $days ->
        [0] Today
       *[other] { $days }d ago
    }
chart-title = Your chart
chart-known = You know { $known } of the { $all } hands that take some thought. A square fills in once you play it correctly twice without help.
level-name =
    { $level ->
        [0] Missed last time
        [1] Not seen yet
        [2] Learning
       *[3] Known
    }

## The lessons

lesson-name =
    { $lesson ->
        [values] Card values
        [aces] Aces and soft hands
        [dealer] What the dealer must do
        [payouts] Payouts
        [stiffs] Let the dealer bust
        [twelve] Playing 12
        [doubles] Doubling 10 and 11
        [nine] Doubling 9
        [eights] Splitting aces and 8s
        [small-pairs] Small pairs
        [nines] A pair of 9s
        [soft-hits] Hitting soft hands
        [soft-doubles] Doubling soft hands
        [surrender] Surrender
        [insurance] Insurance is a bad bet
        [tables] Choosing a table
        [exceptions] The exceptions
        [long-hands] Three or more cards
        [tags] What each card counts
        [running-count] The running count
        [true-count] The true count
        [bets] Betting by the count
        [deviations] Deviations
        [earnings] What counting earns
        [placement] Placement test
        [refresher] Refresher
       *[drill] Drill
        [leading] Protecting a lead
        [trailing] The last bet from behind
        [catching-up] Catching up
        [spanish-21] Spanish 21
        [free-bet] Free Bet
        [sitting-down] Sitting down
        [signals] Hand signals
        [hand-held] Hand-held games
        [leaving] Tipping and leaving
    }
lesson-opening =
    { $lesson ->
        [values] Get closer to 21 than the dealer without going over; in a tie, nobody wins. Number cards are worth their number, and jacks, queens and kings are worth 10.
        [aces] An ace is worth 11, or 1 if 11 would put you over 21. A hand with an ace worth 11 is called soft, and any other hand is hard.
        [dealer] { $hits ->
        [yes] The dealer plays after you and follows fixed rules: hit 16 or less, hit soft 17, and stand on everything else.
       *[no] The dealer plays after you and follows fixed rules: hit 16 or less, and stand on 17 or more, soft or hard.
    }
        [payouts] A win pays as much as you bet, and a loss costs you your bet. In a tie, called a push, you get your bet back.
        [stiffs] A dealer showing a low card often busts, so don’t risk busting first.
        [twelve] Only a 10 or a face card busts a 12, so stand only against the dealer’s very weakest cards.
        [doubles] Doubling down doubles your bet for exactly one more card, which pays off when a 10 would give you 20 or 21.
        [nine] A 9 often turns into 19, which is worth doubling only when the dealer is weak.
        [eights] Splitting turns a pair into two hands with a second bet, and aces and 8s do much better apart.
        [small-pairs] A small pair is a weak hand, and two new hands do better when the dealer is weak too.
        [nines] An 18 is a decent hand, but two hands that each start with a 9 often do better.
        [soft-hits] One more card can’t bust a soft hand, so don’t settle for a total that will probably lose.
        [soft-doubles] A soft hand can safely take one card, so double when the dealer is most likely to bust.
        [surrender] Surrendering ends your hand for half your bet, which beats playing a hand that loses more than that on average.
        [insurance] When the dealer shows an ace, you can bet on a dealer blackjack. It pays { $odds }, but fewer than one card in three is worth 10, so always insuring adds { $cost } to the house edge. Decline with any hand.
        [tables] Read the sign before you sit down, starting with what a blackjack pays. Then look for fewer decks, a dealer who stands on soft 17, and doubling after a split.
        [exceptions] Learn the few hands that the rules of thumb miss, and you know all of basic strategy.
        [long-hands] At your table, the number of cards in your hand can change the best move. Each rule here overrides the rules for fewer cards.
        [tags] Each low card dealt makes the rest of the shoe better for you, and each high card makes it worse. So { $system } gives each card a number, called its tag: { $tags }
        [running-count] Start at { $start } after a shuffle, and add the tag of every card you see. Low and high cards cancel out.
        [true-count] The same running count means more when fewer cards are left. To get the true count, divide it by the decks left and round down.
        [bets] { $steps ->
        [1] Each point of the count adds about { $gain } to your edge. Bet { $least } until the count reaches { $count }, then bet { $raised }.
       *[other] Each point of the count adds about { $gain } to your edge. Bet { $least } until the count reaches { $count }, then bet { $raised }, and add { $raised } each time it rises by { $stride }, up to { $most }.
    }
        [deviations] A deviation is one of the few close calls where the count changes basic strategy.
       *[earnings] { $steps ->
        [0] A perfect counter just played millions of rounds at your table, always betting { $least } because no count is worth more. Guess how it went.
       *[other] A perfect counter just played millions of rounds at your table, betting { $least } to { $most }. Guess how it went.
    }
        [leading] Players share a dealer, so they mostly win or lose together. The high keeps you ahead if you both win, and the low if you both lose.
        [trailing] If you copy the leader’s bet, you stay behind. Do the opposite: bet less against a large bet, and big against a small one.
        [catching-up] Bet small early, and let the others take the risks. If you are behind near the end, bet twice the gap plus one chip.
        [sitting-down] Read the placard before you sit, and walk past any table that pays 6:5.
        [signals] Most tables deal your cards face up, from a shoe.
        [hand-held] With one or two decks, your cards often come face down, and you pick them up.
        [leaving] You can leave between any two rounds.
    }
teach-signal =
    { $play ->
        [H] The cameras can’t hear you, so every move has a signal. To hit, tap the felt.
        [D] To double, put an equal bet beside your first, and show one finger.
        [P] To split, put an equal bet beside your first, and show two fingers.
       *[S] To stand, wave a flat hand over your cards, palm down.
    }
teach-moves = Hit to take another card, or stand to keep what you have. Go over 21 and you bust, which loses right away. For now, hit 16 or less and stand on 17 or more.
teach-soft-draw = One more card can’t bust a soft hand, because the ace can drop to 1. Hit soft 17 or less, and stand on soft 19 or more.
teach-natural = An ace with a 10 or a face card, as your first two cards, is a blackjack. It pays { $odds } at your table.
teach-double = This hand doubled down: it doubled its bet for exactly one more card, which is dealt sideways.
teach-otherwise = The rule doesn’t cover this hand. When no rule applies, copy the dealer and hit until you reach 17.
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
} count of { $count } or higher, otherwise { $below }.

## At the lesson's table

lesson-step = { $at } / { $end }
lesson-remind = Rule
lesson-no-reason = The coach isn’t responding, so there is no explanation. You can keep going.
lesson-held-up =
    The lesson is taking too long to load, so Baize is trying again. { $begun ->
        [yes] Your place is saved.
       *[no] Nothing is lost.
    }
lesson-pointless = This lesson doesn’t apply under your table’s rules.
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
        [yes] What is your hand’s best total?
       *[no] What is your hand’s total?
    }
ask-winner = Who wins?
ask-dealer = What must the dealer do with { $total }?
ask-payout = You started with a bet of { $bet }, so how much do you win or lose?
ask-table = Which table is better for you?
ask-tag = What is the tag of the dealer’s card?
ask-hand-tags = What do the tags of your two cards add up to?
ask-running = The count was { $count } before this round, so what is it now?
ask-true = Running count { $running }, decks left { $decks }: what is the true count?
ask-bet = Running count { $running }, decks left { $decks }: what do you bet?
ask-win = On average, how many chips does the counter win or lose in { $rounds } rounds?
ask-swing = What is the typical swing, up or down, over { $rounds } rounds?
ask-ruin = Starting with { $bankroll } chips, how likely is the counter to go broke someday?
answer-nobody = Nobody
answer-draws = Hit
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
        [1] , because an ace as 11 would bust you.
       *[0] {"."}
    }
because-showdown =
    { $ending ->
        [natural] A blackjack wins right away.
        [dealer-bust] The dealer busts with { $dealer }, so your { $own } wins.
        [higher] Your { $own } beats the dealer’s { $dealer }.
        [lower] The dealer’s { $dealer } beats your { $own }.
       *[equal] You both have { $own }, which is a push.
    }
because-dealer =
    { $draws ->
        [yes] With { $total }, the dealer must hit, no matter what you have.
       *[no] With { $total }, the dealer must stand, no matter what you have.
    }
because-paid = On a bet of { $stake }, that’s { $net }.
because-table = { $table } is better: its house edge is { $saved } lower.
because-tags =
    { $tags }: { $running ->
        [yes] starting from { $before }, that makes { $count }.
       *[no] that makes { $count }.
    }
card-tag = { $card } ({ $tag })
because-true = { $division }, which rounds down to { $count }.
because-bet = At { $count }, your edge is about { $value }, so bet { $bet }.
because-win =
    It’s about { $won } chips in { $rounds } rounds{ $beats ->
        [yes] , and that’s with no mistakes at all.
       *[no] . Even perfect counting can’t beat this table.
    }
because-swing = It’s about { $swing } chips either way, around an average of { $won }. One time in three, the swing is even bigger.
because-ruin = With { $bankroll } chips, the chance of going broke, called the risk of ruin, is about { $risk }.

## After a lesson

summary-right = Correct on the first try: { $right } of { $taken }
summary-edge = If you follow the lessons so far and otherwise copy the dealer, the house edge is { $edge }.
edge-bar =
    { $bar ->
        [dealer] Copying the dealer
        [before] Before this lesson
        [insuring] Always insuring
        [now] With this lesson
       *[chart] Full basic strategy
        [usual] Your usual chart
        [own-chart] This game’s full chart
    }
summary-stopped = The test ends after { $misses } wrong answers.
summary-placed = { $done } of { $all } lessons are now marked as done. You can still take any of them.
summary-spaced = Hands you missed will come back soon. Hands you knew will come back in a few days or weeks.
summary-earnings = These are play chips, and this counter never makes a mistake. Most people who count cards don’t come out ahead.

## Joined sentences

because-divided = { $division }. { $rest }
ask-running-bet = With a running count of { $running }, what do you bet?

## Tournaments

ask-tournament =
    { $about ->
        [high] In this last round, what is the smallest bet that takes the high?
        [low] In this last round, what is the largest bet that takes the low?
        [both] In this last round, which bet takes both the high and the low?
       *[other] In round { $round } of { $rounds }, what do you bet?
    }
because-tournament =
    { $about ->
        [high] Bet { $bet }: if you both win, you have { $you_win } to their { $they_win }.
        [both] Match their { $bet }. Whether you both win or both lose, you stay { $gap } ahead.
        [small] Bet { $bet }. They kept too much for you to take the low, so take the high: { $you_win } to their { $they_win } if you both win.
        [early] Bet { $bet }. A large bet loses more often than it wins, and you can still catch up later.
        [catch-up] Bet { $bet }. You are { $gap } behind, so one win gives you a real lead, and a loss leaves you chips for another try.
       *[low] Bet { $bet }: if you both lose, you keep { $you_keep } to their { $they_keep }.
    }

## Other games

course-rules =
    { $own ->
        [no] These lessons use the { $rules } rules, since your table deals another game. Take them in any order. They don’t affect your bankroll.
       *[yes] The lessons follow these rules: { $rules }. Take them in any order. They don’t affect your bankroll.
    }
lesson-variant =
    { $lesson ->
        [spanish-21] Spanish 21 has no 10s, so the dealer busts less, but your 21 always wins. Your usual chart would add { $cost } to the house edge.
       *[free-bet] In Free Bet you double hard 9 to 11 and split all pairs except 10s for free, but a dealer 22 pushes. Your usual chart would add { $cost } to the house edge.
    }
block-plain = With { $hands } against { $ups }: { $play }.
block-of-kind = { $kind }, { $hands } against { $ups }: { $play }.
summary-variant = The house edge at this game, by how you play it:
summary-whole-chart = See the full chart

## Where the player will play, and how to behave there.

venue = Where will you play?
venue-about = Your answer sets the rules for the lessons, the chart and the trip planner.
venue-own = At my table here
venue-skip = Skip
signals-how =
    { $play ->
        [H] Tap the felt.
        [S] Swipe across the felt.
        [D] On screen, drag from your circle to Double.
        [P] On screen, drag from your circle to Split.
       *[other] Tap to hit, swipe to stand. Drag from your circle to double or split.
    }
signals-surrender = Say “Surrender”
signals-buttons = Show buttons
ask-etiquette =
    { $about ->
        [five] Which chip is usually worth 5?
        [hundred] Which chip is usually worth 100?
        [minimum] The placard says “Minimum 25”. Which bet is enough?
        [touching] Once they are dealt, what may you touch?
        [second-bet] You want to double. Where do the chips go?
        [surrender] How do you surrender?
        [holding] How do you hold them?
        [held-hit] You hold 12. How do you hit?
        [held-stand] You hold 19. How do you stand?
        [held-double] You hold 11. How do you double?
        [held-bust] You have busted. What now?
        [tip] You want to bet a tip for the dealer. Where does it go?
        [color-up] You are leaving with a pile of small chips. What do you do with them?
        [budget] Your budget is gone, and you feel due for a win. What now?
       *[buy-in] The round has ended. How do you buy chips?
    }
because-etiquette =
    { $about ->
        [five] In the US, white is 1, red is 5 and green is 25. Elsewhere, read the chip.
        [hundred] Black is 100, and purple is 500.
        [minimum] One green is 25. Bet in one stack, with the largest chips at the bottom.
        [touching] Leave face-up cards alone, and your bet too until the round is paid.
        [second-bet] Put them beside the bet, never on top. One finger doubles, and two split.
        [surrender] Say it aloud, because the line behind your bet can look like a hit.
        [holding] Use one hand, and keep the cards over the table.
        [held-hit] Scrape them lightly toward you. The new card stays on the felt.
        [held-stand] Slide them face down under your bet, without lifting the chips.
        [held-double] Turn them face up, and add your second bet. A split goes the same way.
        [held-bust] Show a bust at once, and a blackjack too.
        [tip] Put it at the front of your circle, or just slide it over between rounds. Tips are optional, and some countries ban them.
        [color-up] Say “Color up”, and keep them out of the circle. The cashier turns chips into cash.
        [budget] A win is never due. Your budget was the price of the trip, so stop there.
       *[buy-in] A dealer can’t take anything from your hand. Cash in the circle may be taken for a bet.
    }
