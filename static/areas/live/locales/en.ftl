## Joining

live-about = Play with friends on their own phones, here or far away. Up to { $seats } seats, and no account.
live-invited = A friend has a seat for you. Give your name and join.
live-privacy = The relays that carry the game will see this device’s internet address, and nothing of the game.
live-invite = Invite friends
live-join = Join
live-watch = Just watch
live-go-back = Back to the table of { $name }
live-relays = Use other relays
live-relays-about = { $own ->
        [yes] This table will use { $relays }.
       *[no] Baize uses a few public Nostr relays. To use your own instead, give their addresses, with commas between them.
    }
live-relay-address = Relay address
live-use-relay = Use
live-needs-relay = This table has a relay of its own. Ask the host for its address, which stands under the code, or for the link.
live-damaged = This invitation is damaged or cut short. Ask for the link again, or type the table’s code on the home page.
relay-unreadable = “{ $name }” is not a relay’s address, which looks like wss://relay.example.org.
relay-count = Name from 1 to { $most } relays.
relay-insecure = A secure page cannot reach { $name }. The relay needs a wss:// address.

## The lobby

live-invitation = Invitation
live-qr = QR code of the invitation
live-code = Scan this, or type the code on Baize’s home page:
live-code-relays = Relay: { $relays }
live-link = Invitation link
live-invite-more = Invite someone else
live-people = At the table
live-tag =
    { $tag ->
        [you] you
        [host] host
        [watching] watching
        [away] away
        [substituted] the computer is playing
       *[computer] computer
    }
live-only-watch = Only watch, as a shared table
live-remove = Remove { $name }
live-remove-question = { $name } will not be able to come back to this table. In a game, the computer takes over their seat.
live-close = End table
live-close-question = This ends the table for everyone, and the invitation stops working.
live-leave = Leave
live-leave-question = The computer plays for you until you join again.
live-start = Start
live-too-few = Wait for a friend to join, or add a computer player.
live-shuffling = Shuffling…
live-no-seat = This table is full, so you will watch. You get a seat if someone leaves before the start.
live-waiting-for-start = You are in. { $name } will start the game.
live-rules = Rules: { $rules }.
live-rounds = Rounds: { $count }

## At the table

live-friends = Friends and reactions
live-reactions = Reactions
reaction =
    { $reaction ->
        [nice] Nice!
        [ouch] Ouch!
        [wow] Wow!
        [luck] Good luck!
        [thanks] Thanks!
       *[again] One more?
    }
live-ask-again = Ask to play again
live-to-play = Waiting for { $name }…
live-watching = You are watching.
live-news =
    { $news ->
        [joined] { $name } has joined.
        [away] { $name } is away.
        [back] { $name } is back.
        [substituted] The computer is playing for { $name }.
       *[left] { $name } has left.
    }
live-check =
    { $case ->
        [broken] The host’s deal did not match its commitment
        [no-share] Deals checked: { $count }. You were away for the shuffle
       *[held] Deals checked and fair: { $count }
    }
live-how = How a live table works
live-help =
    The host’s phone deals, so its page must stay open. If a phone locks or reloads, the game waits, and the same page leads back to the same seat.
    After { $seconds } seconds, the host can have the computer play for someone who is away, until they return.
    Every player’s phone adds to the shuffle, and checks each deal when it is over. So nobody can stack the deck. A host who has altered their page could still look at the cards.
    Messages pass through relays, encrypted. Anyone who has the invitation can join or watch, but sees no hidden card.

## When something holds it up

live-other-tab = This table is open in another tab. Tap anywhere to play here.
live-connecting = Connecting…
live-slowed = The relays are busy, so moves may be late.
live-offline = No relay can be reached. Your game is kept, and Baize keeps trying.
live-one-device = Play on one device
live-check-broken = The host’s deal did not match its commitment, so this game may not be fair.
live-host-away = { $name }, the host, is away. The game goes on when they are back.
live-late = This game has no seat for you, so you are watching.
live-substituted = The computer is playing for you.
live-return = I’m back
live-overdue = Still waiting for { $name }.
live-substitute = Let the computer play
live-away =
    { $count ->
        [one] { $names } is away.
       *[other] { $names } are away.
    }
live-computer-for = The computer is playing for { $names }.
live-ending =
    { $case ->
        [offline] No connection
        [unanswered] Nobody is answering
        [older] Your Baize is older
        [newer] The host’s Baize is older
        [full] This table is full
        [closed] This table has ended
        [removed] The host has removed you
        [left] You have left
        [gone] The host has gone
       *[knocking] Joining…
    }
live-ending-about =
    { $case ->
        [offline] No relay can be reached. Check your connection: Baize keeps trying.
        [unanswered] The table may have ended, or the host’s page is not open. You will be let in as soon as it answers.
        [older] The host has a newer release. Reload this page, and take the update when it is offered.
        [newer] You have a newer release. Ask the host to reload their page, and to take the update.
        [full] It has no room even to watch. You will be let in if someone leaves.
        [closed] Another game needs a new invitation.
        [removed] You cannot rejoin this table.
        [left] You can join again while the table is open. In a game, the computer keeps your seat.
        [gone] Their page has not answered for minutes. If it comes back, the game goes on from here.
       *[knocking] Looking for the host’s table.
    }
live-new-table = Open a new table
live-own-table = Host a table
live-join-again = Join again
live-try-again = Try again
