// Spanish 21 and Free Bet.
import { closes, opens, plays, scrollsTo, shows, tap } from "./steps.js";

export const VARIANT_WALKS = [
  {
    path: "blackjack?rules=spanish-21&bet=25&stack=6S,9H,7S,KD,8S,5S,KH,6D,9C,2H",
    paid: true,
    steps: [
      shows(".invitation"),
      "Spanish 21",
      ...opens("help"),
      "Spanish 21's help",
      ...closes,
      ...plays("Enter", "H"),
      shows(".headline"),
      "Spanish 21, a bonus",
      ...plays("Enter", "D"),
      shows(".offer-text"),
      tap(".ask"),
      shows(".speaking"),
      "Spanish 21, a rescue",
    ],
  },
  {
    path: "blackjack?rules=free-bet&bet=25&stack=8S,6H,8D,KC,3H,9D,2C,7D,6D",
    paid: true,
    steps: [
      ...plays("Enter"),
      shows(".free"),
      "Free Bet, a free split",
      ...plays("P", "D"),
      shows(".hand + .in-play"),
      "Free Bet's tokens",
      ...plays("D"),
      shows(".headline"),
      "Free Bet, a dealer's 22",
    ],
  },
  {
    path: "blackjack/strategy?rules=spanish-21",
    steps: [shows(".longer"), scrollsTo(".longer"), "Spanish 21's chart"],
  },
  {
    path: "blackjack/strategy?rules=free-bet",
    steps: [shows(".longer"), "Free Bet's chart"],
  },
  {
    path: "blackjack/calculator?rules=spanish-21&hand=6S,8S&up=6",
    steps: [shows(".best-move"), "Spanish 21's calculator"],
  },
  {
    path: "blackjack/learn?lesson=spanish-21",
    steps: [shows('[aria-keyshortcuts="H"]:not([aria-disabled])'), "Spanish 21's lesson"],
  },
];
