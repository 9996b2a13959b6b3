### The home page, and what it says of each area's saves.

home-study = Study blackjack
page-summary = { $page ->
   *[blackjack] Beat the dealer. Spanish 21 and Free Bet are under Rules
    [rouge-et-noir] Two-deck solitaire
    [dobon] Japan’s Crazy Eights
    [strategy] The chart for your rules
    [train] Practice moves and counting
    [lab] What to bet at each count, and what you can expect to win
    [stats] Your luck and your skill
    [learn] Short lessons, from your first hand to counting
    [review] Your last session and its mistakes
    [today] Daily games, the same for everyone
    [records] Badges for skill and rare hands
    [calculator] The best move for any hand
    [indices] The count at which each play changes
    [count] Count a whole shoe, and get a grade
    [circuit] Blackjack tournaments, from a kitchen table to the final
    [trip] What a real casino will cost, and how to get ready
}

home-games = Games
home-friends = With friends
home-progress = Your progress
home-counting = Card counting
home-counting-about = When to deviate, what to bet, and practice
home-play = Play
home-continue = Continue
home-promise = Free, with no account and no tracking. Your games are saved on this device and work offline.
tile-bankroll = Bankroll { $chips }
tile-stake = Round in play, { $stake } at stake
tile-rounds = { $count ->
    [one] { $count } round played
   *[other] { $count } rounds played
}
tile-deal = Deal { $deal }
tile-moves = { $won ->
    [yes] Won
   *[no] { $count ->
        [one] { $count } move made
       *[other] { $count } moves made
    }
}
tile-round = { $over ->
    [yes] Match over
   *[no] Round { $round } of { $rounds }
}
tile-points = Your score: { $points }
tile-chart = The chart for your table
tile-right = { $right } of { $asked } right
tile-to-review = To review: { $count }
tile-net = Result { $net }
tile-sides = Includes { $net } from side bets
home-lessons = { $done } of { $all } lessons done
next-step-resume = Resume lesson
next-step-lesson =
    { $first ->
        [yes] First lesson
       *[no] Next lesson
    }
next-step-refresher =
    { $due ->
        [yes] Today’s refresher
       *[no] Practice hands
    }
records-earned = { $earned } of { $all } earned
records-about = Achievements are for skill and rare hands, never for hours played or big bets. Practice tables don’t count.
record-earned = Earned
record-so-far = Best so far: { $have } of { $need }
record-about =
    { $record ->
        [steady] Make { $figure } right moves in a row without the coach
        [hundred] Make { $figure } right moves in a row without the coach
        [long-21] Make 21 with { $figure } or more cards and no mistakes
        [sevens] Draw to 7-7-7 with no mistakes
        [sweep] Split correctly into { $figure } or more hands and win them all
        [naturals] Get { $figure } blackjacks in a row
        [graduate] Finish every basic strategy lesson
        [placed] Pass the placement test with no mistakes
        [charted] Master the whole strategy chart
        [deck] Count down a deck in { $figure } seconds
        [true-counts] Get { $figure } in a row in the true count drill
        [deviations] Get { $figure } in a row in the deviations drill
        [unaided] Win a deal without help
        [hard-deal] Win a hard deal without help
        [swift] Win within { $figure } minutes without help
        [five-deals] Win { $figure } deals in a row
        [deep] Win under the Deep rules
        [call] Win a round by calling “Dobon!”
        [counter] Answer an opponent’s “Dobon!” with your own
        [normal-match] Win a match against Normal or Hard opponents
       *[hard-match] Win a match against Hard opponents
        [experts] Win a single tournament against experts
        [champion] Win all { $figure } stops of the Circuit
        [all-stars] Earn all { $figure } stars on the Circuit
    }

## Today

party-summary = Pass one device around
today-done = { $done } of { $all } daily games done
today-about =
    { $past ->
        [yes] This day is over, so games that you finish now are marked late.
       *[no] Everyone gets the same cards today. Only your first attempt counts.
    }
today-still-open = A game that you opened before midnight counts for this day until { $hours } a.m.
live-summary = Each on their own phone
paste-link = A friend’s link, or a table’s code
paste-no-link = There is no Baize link or code in that text. Copy the whole of it and paste it again.
code-length = A table’s code has { $length } letters and digits, and this has { $count }.
code-mistyped = A letter or digit of that code is wrong. Check it with the host.
paste-open = Open
daily-summary =
    { $game ->
        [dobon] { $rounds } rounds against Normal opponents
        [rouge-et-noir] The daily deal
       *[blackjack] { $rounds } rounds, from easy to hard
    }
today-ungraded = Finished. Open it to see your score.
today-result = Result
today-challenges = Challenges
today-challenges-about = Finish a daily, a solitaire deal or a Dobon match, then send a friend the same cards. Or start a blackjack challenge now.
today-own-set = Your own challenge
# From 0 for Sunday.
week-starts = 1
calendar-day =
    { $done ->
        [0] { $date }
       *[other] { $date }{ $late ->
                [0] : { $done } done
               *[other] : { $done } done, { $late } late
            }
    }
calendar-earlier = Previous month
calendar-later = Next month
calendar-on-time = On time
today-finish = Finish { $date }
tile-errors =
    { $count ->
        [0] A clean shoe
        [one] { $count } mistake in your last shoe
       *[other] { $count } mistakes in your last shoe
    }
tile-speed =
    { $below ->
        [0] At casino speed
        [1] One step below casino speed
       *[2] Two steps below casino speed
    }

## The Circuit

home-stop = Stop { $number } of { $all }: { $name }
home-champion = Champion, with { $stars } of { $all } stars
