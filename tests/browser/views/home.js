// Home, the statistics and a bad address.
import { PLAYED } from "../helpers/data.js";
import { opens, shows, tap } from "./steps.js";

export const HOME_WALKS = [
  {
    path: "home",
    steps: [
      shows(".game-tile"),
      "Home, new",
      ...opens("settings"),
      tap("dialog summary"),
      "Settings",
    ],
  },
  {
    path: "home",
    saves: PLAYED,
    steps: [shows(".tile-status"), "Home", tap(".tile-fold summary"), "Home, card counting"],
  },
  { path: "stats", steps: [shows(".empty-state"), "Statistics, new"] },
  { path: "stats", saves: PLAYED, steps: [shows(".grid"), "Statistics"] },
  { path: "nowhere", steps: [shows(".dead-end"), "A bad address"] },
];
