### Dobon.

## Words

stats-matches = Matches
stats-matches-won = Matches won
stats-rounds-won = Rounds won
stats-calls = Wins by Dobon
stats-counters = Wins by counter
dobon-no-statistics = Your matches, wins and best scores will show up here.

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
    [yes] Play goes counterclockwise
   *[no] Play goes clockwise
}
dobon-reach = Last card
dobon-sum = Sum { $sum }
dobon-calls-on = Dobon on { $ranks }
dobon-follow =
    { $has_wild ->
        [yes] { $suit }, or any { $rank } or { $wild }
       *[no] { $suit }, or any { $rank }
    }
dobon-colour =
    { $red ->
        [yes] Any red card or { $wild }
       *[no] Any black card or { $wild }
    }
dobon-suit = { $suit } or { $wild }
dobon-two = Play another { $rank } or draw { $count }
dobon-play-picked =
    { $count ->
        [1] Play 1 card
       *[other] Play { $count } cards
    }
dobon-pick-more = Add another { $rank }, or play what you have picked. The last one lands on top.
dobon-uncalled-last-card =
    { $you ->
        [yes] Only Dobon wins: you draw { $count }.
       *[no] Only Dobon wins: { $name } draws { $count }.
    }
dobon-turn = { $you ->
    [yes] Your turn.
   *[no] { $name }’s turn.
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
dobon-may-call = Your hand matches that card. Call “Dobon!” or pass.
dobon-hard-waits = The Hard opponents are taking a long time to think. If you continue without waiting, the match counts as Normal.
dobon-go-on-as-normal = Continue on Normal
dobon-name-a-suit = Choose a suit

## Refusals

dobon-not-now = { $over ->
    [yes] The round is over.
   *[no] Wait for your turn.
}
dobon-does-not-fit = You can’t play that card. Needed: { $demand }.
dobon-only-a-penalty = You must play another { $rank } or draw.
dobon-must-play = { $pass ->
    [yes] You have drawn your card. Play it or pass.
   *[no] You can’t draw while you have a card to play.
}
dobon-call-first = Call “Dobon!” or pass first.
dobon-no-call = You can’t call “Dobon!” right now.
dobon-no-pass = You can’t pass right now.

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
dobon-void = Nobody wins this round
dobon-void-why = The same plays kept repeating, so nobody scores.
dobon-collects = No cards left
dobon-pays-called = Caught by Dobon: hand { $own } + card { $card } + caller’s hand { $other }
dobon-pays-countered = Was countered: 2 × (hand { $own } + card { $card } + winner’s hand { $other })
dobon-all-pay = { $you ->
    [yes] Everyone pays you.
   *[no] Everyone pays { $name }.
}
dobon-costs =
    { $any ->
        [yes] Special cards ({ $ranks }) cost { $special } points, other face cards { $face }, and the rest their number.
       *[no] Face cards cost { $face } points, and the rest their number.
    }
dobon-last-card = Last card: { $card }
dobon-same-rank = The same rank
dobon-points = { $points } pt
dobon-total = Total
dobon-arithmetic = How it adds up
dobon-match-won = { $who ->
    [you] You win the match!
    [shared] The match is a tie: { $names }
   *[rival] { $names } wins the match
}

## Rules

dobon-rivals = Opponents
dobon-level = { $level ->
    [easy] Easy
   *[normal] Normal
    [hard] Hard
}
dobon-level-summary = { $level ->
    [easy] They play any card they can
   *[normal] They play sensibly
    [hard] They track the cards and plan ahead
}
dobon-players = Players
dobon-set =
    { $set ->
        [quick] Fast
        [dobon-only] Dobon only
       *[standard] Standard
    }
dobon-set-about =
    { $set ->
        [quick] Play several of a rank, draw one card, and name the suit
        [dobon-only] You can’t go out. Play several of a rank, and draw when you like
       *[standard] One card at a time. Go out or call Dobon to win
    }
dobon-more-rules = More house rules
dobon-cards-each = Cards each
dobon-rule =
    { $rule ->
        [calling] Manual calling
        [together] Several cards at once
        [finish] Only Dobon wins
        [calls] Two cards can also make Dobon with −, × or ÷
        [draw] Draw only one card
        [must] Draw even if you can play
        [eights] A wild card chooses the suit
        [twos] Stacked penalties add up instead of doubling
       *[counter] Dobon can be countered
    }
dobon-rule-about =
    { $rule ->
        [calling] Your sum is hidden, and you call when a card matches it. A false call draws { $forfeit } cards.
        [together] Cards of one rank go down together. The first must fit, and their effects add up.
        [finish] You can’t win by going out. If you play your last card, you draw { $forfeit }.
        [calls] A 3 and a 4 can also call a queen, since 3 × 4 = 12.
        [draw] With nothing to play, draw once. Then play that card or pass.
        [must] Hold back a card that someone may call: draw one and pass.
        [eights] Name any suit after a wild card. With this off, the next card must match its color.
        [twos] Three in a row cost 6 cards instead of 8.
       *[counter] If your 9 is called while you hold a 4 and a 5, you win instead.
    }
dobon-specials = Special cards
dobon-effect =
    { $effect ->
        [skip] Skip
        [penalty] Penalty
        [wild] Wild
       *[reverse] Reverse
    }
dobon-effect-about =
    { $effect ->
        [skip] Skips the next player.
        [penalty] The next player plays another one, or draws.
        [wild] Goes on any card, unless you owe a penalty.
       *[reverse] Reverses the direction.
    }
dobon-no-effect = No card does this.
dobon-hand-size = Cards each: { $count }
dobon-no-rank = None
dobon-shared-rank = “{ $one }” and “{ $other }” can’t both be { $rank }. Give one of them another rank, or none.
dobon-auto-call = Call Dobon! for me
dobon-give-up = Give up
dobon-counts-as-lost = This match will count as a loss.

## The guide and the hint

dobon-guide = { $step ->
   *[play] Welcome to Dobon. Match the top card’s suit or rank. The card you can play is highlighted.
    [sum] Win by playing all your cards, or when your hand adds up to an opponent’s card. Get your sum to { $most } or less.
    [draw] Your sum is 9, so watch for a 9. A 2 makes the next player draw, and an 8 sets the color. If you can’t play, press Draw.
    [wait] Keep playing, and watch for a card that matches your sum.
    [call] That card matches your sum. Call “Dobon!” to win.
    [over] Opponents can call Dobon on you, too. If your hand also matches, you counter and win. Aces skip a player, and jacks reverse.
}
dobon-hint-name = { $card }, choosing { $suit }
dobon-and-more = { $card } and more of its rank
dobon-hint-call = Call Dobon
dobon-hint = { $play }: { $why ->
    [no-card] you have no card to play.
    [forced] it is your only move.
    [call] it wins, unless you are countered.
    [wait] you will probably score more if you keep playing.
    [guarded] if someone calls Dobon on it, you can counter.
    [sets-up] you can then call Dobon on any { $sum }.
    [stacks] it passes the penalty on.
    [attacks] it slows down the next player.
    [keeps-wild] it saves your wild card for when you are stuck.
    [small-sum] it leaves a sum that can call Dobon.
    [sheds] it gets rid of several cards at once.
    [lowers] it brings your sum down the most.
   *[scores] it does best against the hands they are likely to hold.
}

## The spoken log

log-dobon-got = You get { $card }.
log-dobon-drew = { $name } draws a card.
log-dobon-opened = The opening card is { $card }.
log-dobon-turn = { $turn } Needed: { $demand }.
log-dobon-played = { $name }: { $card }.
log-dobon-reach = { $name } has one card left.
log-dobon-ended = { $ending }. { $scores }.
log-dobon-reshuffled = The discards are shuffled into the stock.

## Help

help-dobon = How to play Dobon
help-dobon-turn =
    Your turn
    Dobon is Japan’s Crazy Eights. Match the top card’s suit or rank{ $has_wild ->
        [yes] , or play any { $wild }.
       *[no] .
    }
help-dobon-draw = { $may ->
        [yes] If you can play, you may draw one card and pass instead.
       *[no] You must play if you can.
    } If you can’t, { $one ->
        [yes] draw one card, and play it or pass.
       *[no] draw until you can.
    }
help-dobon-together = You can play several cards of one rank. Pick one that fits, and then the others. The last lies on top, and their effects add up.
help-dobon-finish =
    { $only ->
        [yes] Only Dobon wins. If you play your last card, you draw { $forfeit }.
       *[no] The first player out of cards wins.
    }
help-dobon-manual = Calling is manual: nothing shows your sum. Press Dobon! after another player’s card, before the next card is played or drawn. If you call wrongly, you draw { $forfeit } cards. If several call, the nearest in turn wins. Settings can give you more time.
help-dobon-penalty = The next player must play the same rank, or draw and lose their turn. As these stack up, the draw is { $one }, { $two }, { $three } or { $four } cards.
help-dobon-wild = Is wild, unless you owe a penalty. { $names ->
        [yes] You choose the next suit.
       *[no] The next card must be the same color.
    }
help-dobon-with-two =
    { $skip ->
        [yes] Gives you another turn.
       *[no] Would reverse the direction, but does nothing with two players.
    }
help-dobon-call =
    Dobon!
    When someone plays a card that equals the sum of your hand, call “Dobon!” and you win, even if it was their last card. Aces count 1, jacks 11, queens 12 and kings 13. With a 4 and a 5, you can call Dobon on a 9. { $arithmetic ->
        [yes] With two cards, you can also subtract, multiply or divide.
       *[no] It works with a single card, too.
    }
    { $counter ->
        [yes] If that player’s remaining cards also make that number, they counter your call and win instead.
       *[no] At this table, the other player can’t counter your call with a Dobon of their own.
    }
help-dobon-scoring =
    Scoring
    Everyone pays the winner the points in their hand. { $costs }
    A player caught by Dobon also pays for the card they played and the caller’s hand. A caller who is countered pays double for both hands and the card. The highest total wins the match.
help-dobon-keys =
    Keys
    1 to 9 :: Play your first playable card, your second, and so on. Where several can go down, it picks the card, and Esc puts it back
    ←, → :: Move through your hand
    D, C, P :: Draw, call, pass
    H :: Hint
    S, Esc :: Show or hide your cards, on a shared device
    Enter :: Play the hint or your only card, draw, call, or continue

## Dailies and challenges

dobon-brief = Japan’s Crazy Eights. Play all your cards, or call “Dobon!” on a card that equals the sum of your hand. Score more points than your friend did. Rounds: { $rounds }.
dobon-only-brief = Japan’s Crazy Eights. To win, call “Dobon!” on a card that equals the sum of your hand. Score more points than your friend did. Rounds: { $rounds }.
dobon-challenge-rule = The higher score wins. The opponents always answer the same plays the same way.

## Several people

dobon-to-party = Play with people on this device
dobon-party-about = Pass one device around. Your cards stay hidden between turns.
dobon-computers = Computer opponents
dobon-show-cards = Show my cards
dobon-hide-cards = Hide my cards
dobon-hide-first = Hide your cards to end your turn.
dobon-show-first = Show your cards first.
dobon-pass-device = Pass the device to { $name }
dobon-call-for-me = Call Dobon! for me
help-dobon-shared =
    On one device
    Your cards stay hidden until it is your turn and you press “Show my cards”. Playing a card hides them again. After you draw, they stay up until you hide them.
    { $manual ->
        [yes] Everyone has a Dobon! button of their own, so remember your sum while your cards are hidden.
       *[no] You don’t need the device to call Dobon. When a card equals your sum, the table calls for you at once, even before your first turn.
            To skip a call, perhaps because you expect a counter, turn off “Call Dobon! for me” before you play. Only you see that switch, and it turns back on each round. Nobody can tell that you skipped a call.
    }
dobon-called-on = { $you ->
    [yes] Dobon on your card: { $card }
   *[no] Dobon on { $name }’s card: { $card }
}
dobon-last-round = Last round: { $ending }

## Manual calling

dobon-try-manual = Next, spot a Dobon with your sum hidden
dobon-waiting-for = Waiting for { $names }…
dobon-has-called = You have called. Anyone else?
dobon-any-calls = Any Dobon?
dobon-guests-call = { $name }: Dobon!
dobon-call-time = Pause for calls
dobon-seconds = { $count } s
dobon-false-call =
    { $you ->
        [yes] False call! You draw { $count }.
       *[no] False call! { $name } draws { $count }.
    }
dobon-missed =
    { $you ->
        [yes] You missed a Dobon: { $card } ({ $sum })
       *[no] { $name } missed a Dobon: { $card } ({ $sum })
    }
dobon-calling-fixed = You can change this in the next round.
