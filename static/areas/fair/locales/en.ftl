### Is the deal fair?

## This shoe

fair-heading = The order is fixed before you bet
fair-intro = All { $count } cards get their places before the first bet, and no bet or move changes them. You can check that: copy this shoe’s fingerprint now, and compare it with the cards after the shuffle.
fair-back = Back to the game
fair-this = This shoe’s fingerprint
fair-dealt = { $dealt } of { $count } cards dealt.
fair-when = { $every ->
    [yes] This table shuffles after every round, so each round has its own fingerprint.
   *[no] You can see them all once this shoe is finished.
}
fair-copy-fingerprint = Copy fingerprint
fair-copied = { $copied ->
    [yes] Copied.
   *[no] The browser would not copy it. Select the text and copy it yourself.
}

## The last shoe

fair-last = The last shoe
fair-no-last = Once this shoe is finished, all of its cards will be here for you to check and play again.
fair-last-dealt = That was its fingerprint. { $left ->
    [0] All { $dealt } cards were dealt. If the last round needed more, they came from the reshuffled discards, which the fingerprint does not cover.
   *[other] The first { $dealt } cards were dealt, in this order. The rest, in gray, were never reached.
}
fair-order = The last shoe’s cards, in order
fair-play = Play this shoe for practice
fair-check = Check it yourself
fair-check-how = Paste this text into any SHA-256 calculator, with nothing added. The result should be the fingerprint that you copied while the shoe was in play. In the text, TH is the 10 of hearts.
fair-text = The last shoe as text
fair-copy-text = Copy text
fair-download = Download { $file }
fair-check-command = With the file, run “sha256sum { $file }” on Linux, “shasum -a 256 { $file }” on a Mac, or “Get-FileHash { $file }” in PowerShell.

## Blackjacks and busts

fair-luck = Your cards and the odds
fair-no-luck = Once you have played, this shows how often you and the dealer got a blackjack or busted, next to what chance predicts.
fair-luck-intro = { $rounds ->
    [one] This is your last round.
   *[other] These are your last { $rounds } rounds.
} The pin marks what happened. A fair deal lands in the green range about { $share } of the time.
fair-blackjacks = { $you ->
    [yes] Your blackjacks
   *[no] Dealer’s blackjacks
}
fair-busts = { $you ->
    [yes] Your busts
   *[no] Dealer’s busts
}
fair-trials = { $unit ->
    [hands] in { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    }
   *[draws] in { $count ->
        [one] { $count } risky draw
       *[other] { $count } risky draws
    }
}
fair-range = { $place ->
    [below] Below
    [above] Above
   *[within] Within
} the expected { $least } to { $most }
fair-chart = { $title }: { $times }. { $range }
fair-luck-assumes = The ranges assume that every card left in the shoe was equally likely to come next. A risky draw is a card taken by a hand that could bust, so the ranges allow for how you played.
fair-luck-outside = Even a fair deal strays outside a range now and then, and staying inside proves nothing by itself. A lucky or unlucky run says nothing about the next shoe.

## How it works

fair-method = How the cards are shuffled
fair-method-shuffle = Your browser picks a secret random key. Each shoe is shuffled with its own random numbers from that key, by a method that favors no order (Fisher–Yates, with ChaCha8). Seeing one shoe tells you nothing about the next. Changing the rules brings a new shoe.
fair-method-fingerprint = A fingerprint is the SHA-256 hash of the cards in order: move one card, and it changes completely. A random code goes in front of the cards and stays hidden until the shuffle, so nobody can work out the last cards by trying every order.
fair-method-limits = A match shows that the order never changed. It can’t show that the order was random, which is what the ranges are for. The key is in your saved game, so someone who digs into that could look ahead. This page covers your own table, not practice tables, dailies or party games.
