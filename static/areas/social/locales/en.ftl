### Dailies, challenges and party games, whatever the game.

## Addresses

address-date = “{ $value }” is not a date. Write the year, the month and the day, as in 2026-12-25.
address-future = The games of { $date } are not dealt yet. Come back on the day, or check this device’s date.
challenge-cut-off = This challenge seems to be cut off before its end. Ask for the whole link again.
challenge-altered = This challenge has been altered or damaged since it was made. Ask for the link again.
challenge-newer = This challenge is from a newer version of Baize. Update, then open it again.

## Results

round-of = Round { $round } of { $rounds }
round-number = Round { $round }
next-round = Next round
against = v
late = Late
mark-name =
    { $mark ->
        [done] Good
        [close] Missed
        [even] Even
        [undo] Undo used
       *[coach] Aid used
    }
score-clean = { $clean } of { $all } right
score-cost =
    { $perfect ->
        [yes] Not one mistake
       *[no] Mistakes cost { $cost } chips
    }
score-moves =
    { $won ->
        [yes] { $count ->
                [one] Won in { $count } move
               *[other] Won in { $count } moves
            }
       *[no] Not won yet
    }
score-help =
    { $undid ->
        [yes] { $aided ->
                [yes] { $time }, with undo and aid
               *[no] { $time }, with undo
            }
       *[no] { $aided ->
                [yes] { $time }, with aid
               *[no] { $time }, no undo or aid
            }
    }
score-points = { $points } points
score-place =
    { $place ->
        [1] First at the table
        [2] Second at the table
        [3] Third at the table
        [4] Fourth at the table
       *[5] Fifth at the table
    }
streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
contest-day =
    { $late ->
        [yes] { $date } · late
       *[no] { $date }
    }
contest-against =
    { $named ->
        [yes] Against { $name }
       *[no] Against a friend
    }
contest-working = Working it out…
contest-stands = This game stands as it was played.
contest-see-result = See the result
contest-late = Played late
contest-first-counts = Your first attempt counts: { $score }
contest-play-on = Back to the game
contest-to-today = Today’s games

## Sharing and challenges

share = Share
share-heading =
    Baize · { $game } · { $late ->
        [yes] { $date } (late)
       *[no] { $date }
    }
share-copied = Your result is copied. Paste it anywhere.
share-by-hand = This browser would not copy it. Select the lines, and copy them from here.
a-friend = A friend
challenge-a-friend = Challenge a friend
challenge-about =
    { $answer ->
        [yes] Your friend will see both results side by side. The link holds your name and your moves.
       *[no] Your friend plays the same cards, then sees both results side by side. The link holds your name and your moves.
    }
challenge-lines =
    { $answer ->
        [yes] I have played those cards too. See how we compare. { $game }, on Baize:
       *[no] Can you do better with the same cards? { $game }, on Baize:
    }
challenge-send = Send the link
challenge-by-hand = Use “Copy link” here.
challenge-from = { $name } challenges you
challenge-same-cards = You get the same cards, and see their result once you have your own.
challenge-own-link = This is your own link. Replies to it are compared with this game.
challenge-is-reply = This link answers a game that was not sent from here. If that was yours, open it where you played: Home takes a pasted link.
challenge-rules = Rules: { $name }
challenge-difficulty = Difficulty: { $level }
challenge-rivals = Rivals: { $level }
challenge-players = Players: { $count }
challenge-casino = Casino rules: 6 decks, dealer stands on soft 17, late surrender
challenge-easy-to-hard = From easy to hard
challenge-accept = Play
challenge-verdict =
    { $order ->
        [won] You win the challenge
        [lost] { $name } wins the challenge
        [behind] { $name } is ahead
       *[tied] It is a tie
    }
challenge-differences = Where your play differed
challenge-no-difference = You made the very same moves.
help-daily =
    Dailies
    Each date has three games, the same for everyone. Your first attempt counts, and waits for you if you leave. Your ordinary games and bankroll are never touched.
    Any one finished on its day keeps your streak. One begun before midnight has three more hours. Past days can be played, and are marked as late.
help-challenge =
    Challenges
    A challenge is a link with the cards and the sender’s moves, which this page plays again to find their result. When you have finished, send your own link back.

## Party games

party-title =
    { $game ->
        [dobon] Dobon party
       *[blackjack] Blackjack party
    }
party-people = People
party-name = Name { $number }
party-name-taken = Two people are called “{ $name }”. Change one of the names.
party-ends-game = This ends the party game under way.
party-start = Start
play-again = Play again
party-change = Change players
challenge-is-daily = These cards are the daily of { $date }, so this game counts as your attempt at it.
score-with-hints = with hints
challenge-answer = Send your result back
new-set = Ten new rounds
skip = Skip
