### Dobon.

## Words

stats-matches = Matches
stats-matches-won = Matches won
stats-rounds-won = Rounds won
stats-calls = Wins by Dobon
stats-counters = Wins by counter
dobon-no-statistics = Your matches, calls and best scores will be kept here.

## Addresses

address-repeated-card = The stack has { $code } ({ $card }) twice, and there is only one deck.

## The table

dobon-your-hand = Your hand
dobon-discards = Discard pile
dobon-stock = Stock, { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
dobon-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
dobon-direction = { $reversed ->
    [yes] Play goes anticlockwise
   *[no] Play goes clockwise
}
dobon-reach = Reach
dobon-sum = Sum { $sum }
dobon-calls-on = call on { $ranks }
dobon-follow = { $suit }, or any { $rank } or 8
dobon-colour = { $red ->
    [yes] Any red card or 8
   *[no] Any black card or 8
}
dobon-suit = { $suit } or 8
dobon-two = Play a 2 or draw { $count }
dobon-turn = { $you ->
    [yes] Your turn.
   *[no] { $name } to play.
}
dobon-penalised = { $you ->
    [yes] You draw { $count }.
   *[no] { $name } draws { $count }.
}
dobon-passed = { $you ->
    [yes] You pass.
   *[no] { $name } passes.
}
dobon-skipped = { $you ->
    [yes] You are skipped.
   *[no] { $name } is skipped.
}
dobon-reversed = Play reverses.
dobon-draw = Draw
dobon-call = Dobon!
dobon-counter = Counter!
dobon-pass = Pass
dobon-match = Game
dobon-how = How to play
dobon-new-match = New match
dobon-may-call = Your hand makes that card. Call Dobon!, or pass.
dobon-hard-waits = The Hard rivals are waiting for their search. If you go on, the match counts as Normal.
dobon-go-on-as-normal = Go on as Normal
dobon-name-a-suit = Name a suit

## Refusals

dobon-not-now = { $over ->
    [yes] The round is over.
   *[no] Wait for your turn.
}
dobon-does-not-fit = That card does not fit. Wanted: { $demand }.
dobon-only-a-two = Only a 2 answers a 2. Otherwise, draw.
dobon-must-play = { $pass ->
    [yes] You have drawn your card. Play it or pass.
   *[no] You have a card that fits, so you must play one.
}
dobon-call-first = Call or pass first.
dobon-no-call = There is nothing to call.
dobon-no-pass = You cannot pass now.

## Results

dobon-out = { $you ->
    [yes] You go out
   *[no] { $name } goes out
}
dobon-called = { $you ->
    [yes] You win by Dobon
   *[no] { $name } wins by Dobon
}
dobon-countered = { $you ->
    [yes] You win by a counter
   *[no] { $name } wins by a counter
}
dobon-void = The round is void
dobon-void-why = Play was going round in circles, so nobody scores.
dobon-collects = No cards left
dobon-pays-called = Was called: hand { $own } + card { $card } + caller’s hand { $other }
dobon-pays-countered = Was countered: 2 × (hand { $own } + card { $card } + winner’s hand { $other })
dobon-all-pay = { $you ->
    [yes] Everyone pays you.
   *[no] Everyone pays { $name }.
} A, 2, 8 and J cost 20; Q and K cost 10.
dobon-last-card = Last card: { $card }
dobon-same-rank = The same rank
dobon-points = { $points } pt
dobon-total = Total
dobon-arithmetic = How it adds up
dobon-match-won = { $who ->
    [you] You win the match!
    [shared] The match is shared: { $names }
   *[rival] { $names } wins the match
}

## Rules

dobon-rivals = Rivals
dobon-level = { $level ->
    [easy] Easy
   *[normal] Normal
    [hard] Hard
}
dobon-level-summary = { $level ->
    [easy] Any card that fits
   *[normal] A good rule of thumb
    [hard] Watches, guesses and plans
}
dobon-players = Players
dobon-rule-counter = A call can be countered
dobon-rule-draw-one = Draw one card only
dobon-rule-eights = An 8 names a suit
dobon-rule-twos = 2s add: 2, 4, 6, 8
dobon-rule-arithmetic = Two cards also call by −, × or ÷
dobon-auto-call = Call Dobon! for me
dobon-give-up = Give up
dobon-counts-as-lost = This match will count as lost.

## The guide and the hint

dobon-guide = { $step ->
   *[play] Welcome to Dobon. Play a card of the top card’s suit or rank: the one that fits stands out.
    [sum] Going out wins. So does a hand that adds up to a rival’s card. Get your sum under 14.
    [draw] Your sum is 9, so you want a 9 played. A 2 makes the next player draw; an 8 asks for its colour. If nothing fits, press Draw.
    [wait] Play on, and watch for a rival’s card that matches your sum.
    [call] That card matches your sum. Call Dobon! and win.
    [over] Rivals can call your cards too, but if what you have left matches as well, you counter and win. An ace skips a player; a jack reverses.
}
dobon-hint-name = { $card }, naming { $suit }
dobon-hint-call = Call
dobon-hint = { $play }: { $why ->
    [forced] it is your only move.
    [call] it wins, unless you are countered.
    [wait] a call looks worth less than playing on.
    [guarded] if it is called, you can counter.
    [sets-up] it leaves a sum of { $sum } to call on.
    [stacks] it passes the penalty on.
    [attacks] it holds up the next player.
    [keeps-eight] it keeps your 8 for when nothing fits.
    [lowers] it brings your sum down the most.
   *[scores] it did best over many likely deals.
}

## The spoken log

log-dobon-got = You get { $card }.
log-dobon-drew = { $name } draws a card.
log-dobon-opened = The opening card is { $card }.
log-dobon-turn = { $turn } Wanted: { $demand }.
log-dobon-played = { $name }: { $card }.
log-dobon-reach = { $name }: reach, one card left.
log-dobon-ended = { $ending }. { $scores }.
log-dobon-reshuffled = The discards are shuffled into the stock.

## Help

help-dobon = How to play Dobon
help-dobon-turn =
    A turn
    Play a card of the top card’s suit or rank, or any 8. If you can, you must. If not, { $one ->
        [yes] draw one card, and play it or pass.
       *[no] draw until a card fits, and play it.
    }
    The first player out of cards wins. One card left is announced as “reach”.
help-dobon-call =
    Dobon!
    When another player’s card equals the sum of your whole hand, call and win at once, even on a last card. A is 1, J 11, Q 12 and K 13, so 4 and 5 call a 9. { $arithmetic ->
        [yes] Two cards also call by difference, product or quotient.
       *[no] One card is enough.
    }
    { $counter ->
        [yes] If the cards that the other player has left make that number too, they counter, and win instead.
       *[no] At this table a call cannot be countered.
    }
help-dobon-specials =
    Special cards
    A :: Skips the next player.
    2 :: The next player adds a 2, or draws and loses the turn: { $add ->
        [yes] 2, 4, 6 or 8 cards
       *[no] 2, 4, 8 or 16 cards
    } as the chain grows.
    8 :: Goes on anything but a live 2, and { $names ->
        [yes] names the suit to follow.
       *[no] asks for its colour.
    }
    J :: Reverses the direction.
help-dobon-scoring =
    Scoring
    Everyone pays the winner the points in their hand: 20 for an A, 2, 8 or J, 10 for a Q or K, and the rest their number.
    Whoever was called also pays for the card and the caller’s hand. A countered caller pays twice both hands and the card. The highest total wins the match.
help-dobon-keys =
    Keys
    1 to 9 :: Play the first, second or later card that fits
    ←, → :: Walk your hand
    D, C, P :: Draw, call, pass
    H :: Hint
    S, Esc :: Show or hide your cards, on a shared device
    Enter :: Play the hint or your only card, draw, call, or go on

## Dailies and challenges

dobon-brief = Shed your cards, or call a rival’s card that equals the sum of your hand. Score more points than your friend did. Rounds: { $rounds }.
dobon-challenge-rule = More points win. The same play always meets the same replies.

## Several people

dobon-to-party = Play with people on this device
dobon-party-about = Pass one device round. A cover hides each hand in between.
dobon-computers = Computer rivals
dobon-show-cards = Show my cards
dobon-hide-cards = Hide my cards
dobon-hide-first = Hide your cards to end your turn.
dobon-show-first = Show your cards first.
dobon-pass-device = Pass the device to { $name }
dobon-call-for-me = Call Dobon! for me
help-dobon-shared =
    On one device
    Hands stay covered until whoever is to play presses “Show my cards”. Playing a card covers them again. After a draw they stay open until you hide them.
    You can call out of turn without the device. When a card equals your sum, the table calls for you at once, even before your first turn.
    To let calls go, as when you fear a counter, turn off “Call Dobon! for me” before you play. Only you see that switch, and it is on again each round. A call that is let go leaves no pause, sound or word, so nobody learns that you could have made it.
dobon-called-on = { $you ->
    [yes] Called on your card: { $card }
   *[no] Called on { $name }’s card: { $card }
}
dobon-last-round = Last round: { $ending }
