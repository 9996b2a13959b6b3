## Systems

system-nature =
    { $balanced ->
        [yes] Start at { $start }. Bet and play by the true count: the running count divided by the decks left, rounded down. A shoe ends at { $end }.
       *[no] Start at { $start }. Bet and play by the running count, with no division. A shoe ends at { $end }.
    }
system-betting = Betting correlation
system-insurance = Insurance correlation
system-compare = Compare the systems
system-correlations = How well the tags tell when to bet more, and when to insure, under these rules. 1 would be perfect. Books mostly give them for one deck, where some run a little higher.
system-adopt = Count with { $system }
tags-about = Give each card a whole or half number. Low cards count up, and tens down. The 10 stands for court cards too.
tags-use = Use these tags
tags-bad = A tag is a whole or half number from −{ $most } to { $most }, and “{ $text }” is not.
tags-not-ten = Own tags are ten numbers with commas between them, from the ace to the ten.
tags-alike = Tags that are all alike, or all zero, tell nothing about the cards that are left.
tags-backwards = These tags do not rise as low cards leave. Count low cards up, and tens down.
tags-lopsided = One deck of these tags adds up to more than { $most } either way, so the count would mostly measure how many cards are gone.
count-caution = These are play chips, and the figures are for flawless play. Most people who count do not come out ahead.
count-shuffled = This table shuffles every round, so there is nothing to count. Give its rules a cut card.

## The index sheet

indices-title = { $system } · { $rules }
indices-plays = Index plays
indices-working = Working out every index for these rules. The sheet is kept, so this happens once.
indices-about =
    { $balanced ->
        [yes] For two-card hands, the most valuable first, by the true count. Tick those that you use: the coach, the drills, the lab and count mode then hold you to them.
       *[no] For two-card hands, the most valuable first, by the running count. It is taken halfway to the cut card, or at the top of the shoe for counts near where the shoe starts. Tick those that you use: the coach, the drills, the lab and count mode then hold you to them.
    }
indices-surrender = Surrender is decided first. The other plays are for a hand that you do not, or may not, give up.
indices-rule = { $above } at { $count } or more, else { $below }
indices-first = First { $count }
indices-usual = The usual
indices-all = All { $count }
indices-none = None
indices-more = The other { $count }
indices-yours = Ticked: { $count }. Together they earn { $gain }, which is { $share } of what all the plays would.
indices-worth-about = Earnings are in least bets for every 100 rounds, with bets from 1 to 12.
indices-bets-from =
    { $usual ->
        [yes] A common ramp, by the count. The lab finds the best one for your bankroll.
       *[no] By the count, from your plan: { $plan }.
    }
indices-other-plan = Your plan “{ $plan }” is for other rules or limits.
indices-unranked = Ticked, but not among this sheet’s plays: { $count }. They were chosen for another table or system, and the coach still goes by them.
indices-unranked-list = Show them
indices-untick = Untick them
indices-no-index = No index here, so follow the chart
indices-not-ready = The sheet is not ready to print yet.
indices-key = “S ≥ +2 / H” means S at a count of +2 or more, and H below it. Surrender is decided first.

## The lab’s plan

lab-plan = The plan
lab-field =
    { $field ->
        [bankroll] Bankroll
        [least] Least bet
        [most] Greatest bet
        [hours] Hours of play
        [risk] Risk that you accept, %
        [rounds] Rounds
       *[seed] Seed
    }
lab-players = Players, with you
lab-more = More options
lab-two-hands = Two hands at
lab-never = Never
lab-sits-out = Sit out bad counts
lab-caution = Size bets for
lab-caution-name =
    { $caution ->
        [1] The whole bankroll
        [2] Half of it
       *[4] A quarter of it
    }
lab-plays-own =
    { $ticked ->
        [yes] My { $count }
       *[no] This plan’s { $count }
    }
lab-run = Run the simulation
lab-stop = Stop
lab-question = Can counting cards beat this table?
lab-money = Bets of { $least } to { $most }, with a bankroll of { $bankroll }
lab-find-out = Find out
lab-about = The lab simulates a perfect counter, picks a bet for each count, and shows what those bets win and risk.
lab-bad-number =
    { $empty ->
        [yes] { $field }: give a whole number from { $least } to { $most }.
       *[no] { $field }: give a whole number from { $least } to { $most }, not “{ $text }”.
    }
lab-bad-play = “{ $text }” is not an index play.
lab-least-over-bankroll = The least bet is more than the bankroll.
lab-over-bankroll = A bet of { $bet } is more than the bankroll.
lab-outside-limits = A bet of { $bet } is outside this table’s limits. { $limits }.
lab-no-seat = With seven players there is no seat for a second hand.
lab-bet-count = This game needs { $count } bets, one for each of its counts.
lab-never-bets = This plan never bets.

## The lab’s results

lab-results = The numbers
lab-more-figures = More numbers
lab-summary = Rounds played: { $rounds }. Each ± is a margin of error, with 95% confidence.
lab-verdict =
    { $verdict ->
        [wins] Yes: this plan wins about { $chips } chips an hour, and its chance of ever going broke is { $ruin }.
        [reckless] Not with this bankroll: the plan wins about { $chips } chips an hour, but its chance of going broke is { $ruin }.
        [unsure] It’s too close to call: simulate more rounds to tell a small win from a small loss.
        [loses] Not with these bets: they lose about { $chips } chips an hour, and a winning plan needs different bets or a bigger bankroll.
        [unbeatable] { $bets ->
            [yes] No: this plan loses about { $chips } chips an hour, and no bets in this range can beat the table.
           *[no] No: the count never favors you at this table, so the best plan is not to bet.
        }
       *[never-bets] Not with this bankroll: it’s too small for even the minimum bet to be worth the risk.
    }
lab-figure =
    { $figure ->
        [win] Average hourly result
        [swing] Typical hourly swing
        [ruin] Risk of ruin
        [needed] Bankroll for a { $risk } risk
        [n0] N0
        [score] SCORE
        [ahead] Ahead after { $hours } hr
       *[broke] Broke within { $hours } hr
    }
lab-meaning =
    { $figure ->
        [win] The chips you win or lose in an hour of { $rounds } rounds.
        [swing] How far luck usually moves an hour’s result, up or down. This is one standard deviation.
        [ruin] The chance of ever losing the whole bankroll, if you never change your bets.
        [needed] The bankroll these bets need to keep the risk of ruin that low.
        [n0] The rounds it takes for your average win to catch up with the typical swing: about { $hours } hr of play.
        [score] A standard way to compare games: the win per { $rounds } rounds with { $bankroll } chips and the best bets in your spread.
        [ahead] The chance of ending the trip with more than you brought.
       *[broke] The chance of losing the whole bankroll before the trip is over.
    }
lab-could-sit-out = If you can sit out at counts { $counts }, the best ramp wins { $win } an hour.
lab-sit-out = Sit out
lab-any-count = Any count
lab-trip = A trip
lab-trip-chart = Your bankroll by the hour: the average, and the range that holds 19 trips in 20
lab-bets = Bets
lab-bets-about =
    { $balanced ->
        [yes] By the true count, rounded down. Change any bet and every figure follows; 0 sits out.
       *[no] By the running count. Change any bet and every figure follows; 0 sits out.
    }
lab-count = Count
lab-frequency = Rounds
lab-edge = Edge, %
lab-too-rare = Too rare to tell
lab-bet = Bet
lab-bet-at = Bet at { $count }
lab-own-bets = Your own bets give way to the best ramp when the rules, the system or the range of bets change.
lab-best-ramp = Back to the best ramp

## Kept plans

plans = Your plans
plans-keeping = Save or share this plan
plans-name = Plan’s name
plans-keep =
    { $replaces ->
        [yes] Replace the saved plan
       *[no] Save plan
    }
plans-share = Share as a link
plans-kept = “{ $name }” is saved.
plans-no-name = Give the plan a name first.
plans-long-name = A plan’s name has at most { $most } characters.
plans-full = You can save up to { $most } plans. Forget one first.
plans-damaged = Your saved plan “{ $name }” was damaged and can’t be opened.
plans-game = Game
plans-limits = Table limits
plans-rules = Table rules
plans-other-table = This plan is not for the table that you play at.
plans-other-rule = { $rule }: { $planned } (yours: { $own })
plans-other-limits = Its bets go beyond your table’s limits ({ $limits })
plans-use-table = Use my table
plans-open = Open
plans-open-named = Open { $name }
plans-compare = Save another, and they stand side by side.
lab-chip = Bet in steps of
lab-outdated = That changes the cards that are dealt, so the simulation needs to run again.
