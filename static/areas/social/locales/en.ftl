### Dailies, challenges and party games, whatever the game.

## Addresses

address-date = “{ $value }” is not a date. Write the year, the month and the day, as in 2026-12-25.
address-future = The games for { $date } haven’t been dealt yet. Come back that day, or check the date on this device.
challenge-cut-off = This challenge link is cut off. Ask your friend to send the whole link again.
challenge-altered = This challenge link has been altered or damaged. Ask your friend to send it again.
challenge-newer = This challenge is from a newer version of Baize. Update, then open it again.

## Results

round-of = Round { $round } of { $rounds }
round-number = Round { $round }
next-round = Next round
against = vs.
late = Late
mark-name =
    { $mark ->
        [done] Good
        [close] Missed
        [even] Even
        [undo] Undo used
       *[coach] Help used
    }
score-clean = { $clean } of { $all } right
score-cost =
    { $perfect ->
        [yes] No mistakes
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
                [yes] { $time }, with undo and help
               *[no] { $time }, with undo
            }
       *[no] { $aided ->
                [yes] { $time }, with help
               *[no] { $time }, no undo or help
            }
    }
score-points = { $points } points
score-place =
    { $place ->
        [1] First place
        [2] Second place
        [3] Third place
        [4] Fourth place
       *[5] Fifth place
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
contest-numbered = { $title } ({ $number })
contest-working = Calculating…
contest-stands = This game is final and can’t be changed.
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
share-copied = Result copied. Paste it anywhere.
share-by-hand = Your browser blocked copying. Select these lines and copy them yourself.
a-friend = A friend
challenge-a-friend = Challenge a friend
challenge-about =
    { $answer ->
        [yes] Your friend will see both results side by side. The link includes your name and your moves.
       *[no] Your friend plays the same cards, then sees both results side by side. The link includes your name and your moves.
    }
challenge-lines =
    { $answer ->
        [yes] I played those cards too. See how we compare. { $game }, on Baize:
       *[no] Can you do better with the same cards? { $game }, on Baize:
    }
challenge-send = Send the link
challenge-by-hand = Use “Copy link” instead.
challenge-from = { $name } challenges you
challenge-same-cards = You get the same cards, and see their result when you finish.
challenge-own-link = This is your own link. Replies to it are compared with this game.
challenge-is-reply = This is a reply to a challenge that wasn’t sent from this browser. If you sent it, paste the link on Home in the browser or app where you played.
challenge-rules = Rules: { $name }
challenge-difficulty = Difficulty: { $level }
challenge-rivals = Opponents: { $level }
challenge-players = Players: { $count }
challenge-casino = Casino rules: { $decks } decks, dealer stands on soft 17, late surrender
challenge-easy-to-hard = From easy to hard
challenge-accept = Play
challenge-verdict =
    { $order ->
        [won] You win the challenge
        [lost] { $name } wins the challenge
        [behind] { $name } is ahead
       *[tied] It’s a tie
    }
challenge-differences = Where your play differed
challenge-no-difference = You both made exactly the same moves.
help-daily =
    Dailies
    Every day has one game of each kind, with the same cards for everyone. Only your first attempt counts, and you can leave and come back to it. Your regular games and bankroll are not affected.
    Finish any daily on its day to keep your streak. If you start before midnight, you have { $hours } more hours. You can also play past days, which are marked late.
help-challenge =
    Challenges
    A challenge is a link that deals you the same cards that a friend played. When you finish, you see both results and can send your own link back. The link includes the moves, and Baize replays them to check the score.

## Party games

party-title =
    { $game ->
        [dobon] Dobon party
       *[blackjack] Blackjack party
    }
party-people = People
party-name = Name { $number }
party-name-taken = Two players are named “{ $name }”. Change one of the names.
party-ends-game = This ends the party game in progress.
live-title =
    { $game ->
        [dobon] Live Dobon
       *[blackjack] Live blackjack
    }
party-start = Start
play-again = Play again
party-change = Change players
challenge-is-daily = These cards are the daily for { $date }, so this game counts as your attempt at it.
score-with-hints = with hints
challenge-answer = Send your result back
new-set = New blackjack challenge
skip = Skip

stop-name =
    { $stop ->
        [kitchen] The kitchen table
        [garage] The garage game
        [fire-hall] Fire hall night
        [riverboat] The riverboat
        [night-train] The night train
        [ski-lodge] The ski lodge
        [cruise-ship] The cruise ship
        [london] The London club
        [macau] Macau
        [monte-carlo] Monte Carlo
        [atlantic-city] Atlantic City
       *[las-vegas] The Las Vegas final
        [madrid] Madrid
        [reno] Reno
    }
