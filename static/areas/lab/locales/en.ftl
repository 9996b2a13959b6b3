## Systems

system-nature =
    { $balanced ->
        [yes] Start at { $start }. Bet and play by the true count: the running count divided by the decks left, rounded down. A full shoe counts down to { $end }.
       *[no] Start at { $start }. Bet and play by the running count, with no dividing. A full shoe counts down to { $end }.
    }
system-betting = Betting correlation
system-insurance = Insurance correlation
system-compare = Compare systems
system-correlations = These show how well a system tells you when to bet more and when to take insurance, under these rules. A perfect score is 1. Books usually give them for a single deck, where some are a little higher.
system-adopt = Count with { $system }
tags-about = A tag is what a card adds to the count. Give each card a whole or half number: plus for low cards, and minus for 10s. Face cards count as 10s.
tags-use = Use these tags
tags-bad = A tag must be a whole or half number from −{ $most } to { $most }, not “{ $text }”.
tags-not-ten = Custom tags are ten numbers separated by commas, from the ace to the 10.
tags-alike = Tags that are all the same, or all zero, say nothing about the cards that are left.
tags-backwards = With these tags, the count doesn’t rise as low cards are dealt. Make low cards plus, and 10s minus.
tags-lopsided = One deck of these tags adds up to more than ±{ $most }, so the count would mostly measure how many cards have been dealt.
count-caution = These are play chips, and the numbers assume perfect play. Most people who count cards don’t come out ahead.
count-shuffled = This table shuffles after every round, so there is nothing to count. Change the penetration in its rules.

## The index sheet

indices-title = { $system } · { $rules }
indices-plays = Deviations
indices-working = Calculating every index for these rules. The sheet is saved, so this only happens once.
indices-about =
    { $balanced ->
        [yes] A deviation is a play that changes once the true count reaches a number, called its index. These are for two-card hands, most valuable first. Check the ones you use, and the coach, the drills, the lab and count mode will follow them.
       *[no] A deviation is a play that changes once the running count reaches a number, called its index. These are for two-card hands, most valuable first. They assume you are halfway to the cut card, or at the top of the shoe for counts near the starting count. Check the ones you use, and the coach, the drills, the lab and count mode will follow them.
    }
indices-surrender = Decide on surrender first. The other plays apply when you don’t or can’t surrender.
indices-rule = { $above } at { $count } or higher, otherwise { $below }
indices-first = Top { $count }
indices-usual = Standard set
indices-all = All { $count }
indices-none = None
indices-more = The other { $count }
indices-yours = You have checked { $count }. Together they earn { $gain }, or { $share } of what the full list would.
indices-worth-about = Earnings are in minimum bets per { $rounds } rounds, with a bet spread of 1 to { $spread }.
indices-bets-from =
    { $usual ->
        [yes] These are typical bets for each count. The lab finds the best ones for your bankroll.
       *[no] These are the bets for each count in your plan: { $plan }.
    }
indices-other-plan = Your plan “{ $plan }” is for different rules or limits.
indices-unranked = Checked, but not on this sheet: { $count }. You chose them for another table or system, and the coach still follows them.
indices-unranked-list = Show them
indices-untick = Uncheck them
indices-no-index = No index here, so use basic strategy
indices-not-ready = The sheet isn’t ready to print yet.
indices-key = “S ≥ +2 / H” means stand at a count of +2 or higher, and hit below that. Decide on surrender first.

## The lab’s plan

lab-plan = Your plan
lab-field =
    { $field ->
        [bankroll] Bankroll
        [least] Minimum bet
        [most] Maximum bet
        [hours] Hours of play
        [risk] Acceptable risk of ruin (%)
        [rounds] Rounds
       *[seed] Random seed
    }
lab-players = Players, including you
lab-more = More options
lab-two-hands = Play two hands at
lab-never = Never
lab-sits-out = Sit out bad counts
lab-caution = Size bets for
lab-caution-name =
    { $caution ->
        [1] The whole bankroll
        [2] Half the bankroll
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
        [yes] { $field }: enter a whole number from { $least } to { $most }.
       *[no] { $field }: enter a whole number from { $least } to { $most }, not “{ $text }”.
    }
lab-bad-play = “{ $text }” is not a deviation.
lab-least-over-bankroll = The minimum bet is more than the bankroll.
lab-over-bankroll = A bet of { $bet } is more than the bankroll.
lab-outside-limits = A bet of { $bet } is outside this table’s limits. { $limits }.
lab-no-seat = The table is full, so there is no seat for a second hand.
lab-bet-count = This game needs { $count } bets, one for each count.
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
lab-could-sit-out = If you can sit out at counts of { $counts }, the best bets average { $win } an hour.
lab-sit-out = Sit out
lab-any-count = Any count
lab-trip = One trip
lab-trip-chart = Your bankroll hour by hour: the average, and the range that 95% of trips stay within
lab-bets = Bets
lab-bets-about =
    { $balanced ->
        [yes] Here is what to bet at each true count, rounded down. Change any bet and the numbers update. Bet 0 to sit out.
       *[no] Here is what to bet at each running count. Change any bet and the numbers update. Bet 0 to sit out.
    }
lab-count = Count
lab-frequency = How often
lab-edge = Your edge (%)
lab-too-rare = Too rare to tell
lab-bet = Bet
lab-bet-at = Bet at { $count }
lab-own-bets = If you change the rules, the system, or the minimum or maximum bet, the lab replaces your bets with the best ones.
lab-best-ramp = Restore the best bets

## Saved plans

plans = Saved plans
plans-keeping = Save or share this plan
plans-name = Plan name
plans-keep =
    { $replaces ->
        [yes] Replace the saved plan
       *[no] Save plan
    }
plans-share = Share as a link
plans-kept = “{ $name }” is saved.
plans-no-name = Give the plan a name first.
plans-long-name = A plan name can have up to { $most } characters.
plans-full = You can save up to { $most } plans. Delete one first.
plans-damaged = Your saved plan “{ $name }” was damaged and can’t be opened.
plans-game = Game
plans-limits = Table limits
plans-rules = Table rules
plans-other-table = This plan is for a different table than yours.
plans-other-rule = { $rule }: { $planned } (yours: { $own })
plans-other-limits = Its bets are outside your table’s limits ({ $limits })
plans-use-table = Use my table
plans-open = Open
plans-open-named = Open { $name }
plans-compare = Save another plan to compare them side by side.
lab-chip = Bet in steps of
lab-outdated = That changes the cards that are dealt, so the simulation needs to run again.
count-instead = { $reason } So this page uses the { $table } table, and not yours.
