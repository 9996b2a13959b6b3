// The blackjack table.
import { PLAYED } from "../helpers/data.js";
import { closes, icon, opens, plays, scrollsTo, shows, tap } from "./steps.js";

const COACHED = { coach: "always" };
const COUNTING = { show_count: true, spot_checks: true };
const SEVEN =
  "blackjack?seats=computer,friend,you,computer,friend,computer,computer&bets=10,250,100,10,25,10,10" +
  "&bankroll=5000&stack=TS,9H,8S,5C,KD,7H,QC,AH,9S,TD,8D,6D,6C,TH,4D,6H,8C,8H,3S,TC,9D,JS,2C,KS,5S,9C,3D";
const SIDE_BETS = "pairs=5&poker=10&ladies=0";
const SETTLED = [shows(".headline"), shows(".betting")];

export const BLACKJACK_WALKS = [
  {
    path: "blackjack",
    steps: [
      shows(".invitation"),
      "The idle table",
      ...[100, 25, 25].map((value) => tap(`.chip-button [data-value="${value}"]`)),
      "Betting",
      ...["help", "rules", "settings"].flatMap((it) => [
        ...opens(it),
        `Blackjack's ${it}`,
        ...closes,
      ]),
    ],
  },
  {
    path: "blackjack?bet=500&bankroll=2500&stack=AS,9H,KD,7C,6S,5H,5D,TC,9D,8C,TS,TH,9D,TD",
    paid: true,
    steps: [
      ...plays("Enter"),
      shows(".headline"),
      "A blackjack",
      ...plays("Enter"),
      tap(".ask"),
      shows(".speaking"),
      "The coach, asked",
      ...plays("D"),
      shows(".crosswise"),
      shows(".headline"),
      "A won double",
      ...plays("Enter", "S"),
      shows(".headline.lost"),
      "A loss",
    ],
  },
  {
    path: "blackjack",
    paid: true,
    saves: { blackjack: bestInReach() },
    steps: [...plays("S"), shows(".headline em"), "A new best"],
  },
  {
    path: "blackjack?bankroll=25&bet=25&stack=TS,9H,6D,TC,KD",
    steps: [...plays("Enter", "H"), shows(".offer"), shows(".toast p"), "Out of chips"],
  },
  {
    path: "blackjack?bet=50&stack=8S,AH,8D,6C,8C,8H,3S,TC,9D,JS,2C",
    settings: COACHED,
    steps: [
      ...plays("Enter"),
      shows(".speaking"),
      "Insurance",
      ...plays("Y"),
      shows(".verdict"),
      icon("figures"),
      shows(".bars li:nth-child(5)"),
      "The coach's figures",
      icon("figures"),
      ...plays("P", "P", "P", "D"),
      shows(".crosswise"),
      shows(".speaking .mistake"),
      "Four hands",
      ...plays("S", "S", "S"),
      ...SETTLED,
      "A won split",
    ],
  },
  {
    path: "blackjack?seed=7&seen=9,14,13,12,15,11,9,8,9,30",
    settings: COUNTING,
    steps: [...plays("Enter"), shows(".playing .primary:not([aria-disabled])"), "Counting"],
  },
  {
    path: "blackjack?stack=8S,TH,AS,6C,8D,9H,KD,TC,3C,TD,9S,7H",
    steps: [
      tap(".empty-circle.left"),
      "Two hands",
      tap(".empty-circle.right"),
      ...plays("Enter", "P"),
      shows(".split"),
      "Three hands, one split",
      ...plays("D", "S", "S"),
      ...SETTLED,
      "Three hands, paid",
    ],
  },
  {
    path: "blackjack?seats=computer,you,friend&stack=TS,9H,KD,6C,6S,TD,9S,TH,9C",
    settings: { name: "Maximiliana", portrait: "10" },
    steps: [
      shows(".plate"),
      "Three seats",
      ...opens("seats"),
      "Seats",
      ...closes,
      ...plays("Enter", "S", "S"),
      ...SETTLED,
      "Three seats, paid",
    ],
  },
  {
    path: SEVEN,
    settings: COACHED,
    steps: [
      shows(".plate"),
      "Seven seats",
      ...plays("Enter", "Y", "Y", "N", "S", "P", "P", "P", "D"),
      shows(".crosswise"),
      shows(".speaking .mistake"),
      "Seven seats, four hands",
      ...plays("S", "S", "S", "S"),
      ...SETTLED,
      shows(".judging"),
      "Seven seats, paid",
    ],
  },
  {
    path: `${SEVEN}&coach=on`,
    settings: COUNTING,
    steps: [
      ...plays("Enter", "Y", "Y", "N", "S"),
      shows(".speaking .verdict"),
      "Seven seats, counting",
      tap(".plate"),
      "Another seat, open",
    ],
  },
  {
    path: `blackjack?${SIDE_BETS}&rules=macau&bet=50&charlie=5&stack=8S,TH,8C,3D,9H,2S,TD,AC`,
    steps: [
      shows(".side-spot"),
      "Side bets, idle",
      tap(".side-spot:last-child"),
      shows(".side-verdict .quiet"),
      "A side bet's pay table",
      ...closes,
      ...plays("Enter"),
      shows(".side-spot .won"),
      shows('[aria-keyshortcuts="P"]:not([aria-disabled])'),
      "Side bets, settled",
      ...plays("P", "D", "D"),
      ...SETTLED,
      "Original bets only",
      ...opens("rules"),
      shows(".tables em"),
      "Rules, at a rare table",
      tap(".tables .option:nth-child(5)"),
      shows(".dearer"),
      "Rules, with another table's price",
      scrollsTo(".fold"),
      "Rules, the rarer ones",
    ],
  },
  {
    path: `blackjack?${SIDE_BETS}&early=all&seats=computer,you,friend&stack=TS,TD,9S,AH,9C,6D,9D,7C`,
    steps: [...plays("Enter"), shows('[aria-keyshortcuts="O"]'), "Early surrender, among others"],
  },
  {
    path: `blackjack?${SIDE_BETS}&hole=obo&stack=8S,AH,8C,3D,TS,9H,KC&moves=`,
    steps: [...plays("Y", "P", "D", "S"), ...SETTLED, "Side bets, insurance and a refund"],
  },
  {
    path: `blackjack?${SIDE_BETS}&min=10&seats=you,computer,friend,you`,
    steps: [shows(".side-spot"), "Side bets, idle among others"],
  },
  {
    path: "blackjack?min=25&bankroll=20",
    steps: [tap(".offer"), shows("dialog input"), "A reset to any amount"],
  },
];

/** The saved round with a bankroll that a win takes past every earlier one. */
function bestInReach() {
  const bet = 30_000;
  const save = JSON.parse(PLAYED.blackjack);
  const seats = save.data.seats.map((it, place) => ({
    ...it,
    who: place ? "empty" : "you",
    name: "",
    bet,
  }));
  const game = {
    ...save.data.game,
    seed: "1".repeat(64),
    shuffled_at: 0,
    dealt: 0,
    bets: [bet],
    moves: "",
  };
  const totals = { ...save.data.totals, best: 110_000 };
  const data = { ...save.data, bankroll: game.bankrolls[0] - bet, stake: bet, seats, totals, game };
  return JSON.stringify({ ...save, data });
}
