// "Is the deal fair?"
import { dataJson, PLAYED } from "../helpers/data.js";
import { scrollsTo, shows, tap } from "./steps.js";

const [[, data, version]] = dataJson("saves/v2-backup-last-shoe").saves;

export const FAIR_WALKS = [
  {
    path: "blackjack",
    steps: [tap(".shoe-link"), shows(".no-shoe"), "Is the deal fair?"],
  },
  {
    path: "blackjack/fair",
    saves: { ...PLAYED, blackjack: JSON.stringify({ version, revision: 1, data }) },
    steps: [
      tap(".fair summary"),
      scrollsTo(".shoe-order"),
      "The last shoe",
      scrollsTo(".ranges"),
      "Blackjacks and busts",
    ],
  },
];
