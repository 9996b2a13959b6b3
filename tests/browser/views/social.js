// Dailies, challenges and party games.
import { dataJson } from "../helpers/data.js";
import { closes, goes, ONWARD, plays, STANDING, shows, tap, until } from "./steps.js";

const CHALLENGES = dataJson("challenges").map(([game, code]) => `${game}/challenge?c=${code}`);

const seats = (count) => async (page) => {
  await page
    .locator(".segments input")
    .nth(count - 2)
    .check();
  await page.locator(".roster input[type=text]").first().fill("Maximiliana");
};

export const SOCIAL_WALKS = [
  {
    path: "today?date=2026-01-01",
    steps: [
      shows(".days"),
      "Today, new",
      tap(".daily a"),
      shows(".offer-text"),
      "Ten rounds",
      ...plays("Enter"),
      shows(`:is(${STANDING}):not([aria-disabled])`),
      "One of ten rounds",
      until(".outcome", `${STANDING}, ${ONWARD}`),
      shows(".moments"),
      "A daily's result",
      tap(".outcome .actions button:nth-child(2)"),
      shows("dialog[open]"),
      "Sending a challenge",
      ...closes,
      goes("today?date=2026-01-01"),
      shows(".daily .marks"),
      "Today",
      goes("dobon/daily?date=2026-01-01"),
      shows(".choosing"),
      "Dobon's daily",
    ],
  },
  {
    path: CHALLENGES[0],
    steps: [
      shows(".outcome"),
      "An invitation",
      tap(".outcome button"),
      shows(".dock"),
      until(".outcome", `${STANDING}, ${ONWARD}`),
      shows(".sides"),
      "Ten rounds compared",
      goes(CHALLENGES[2]),
      shows(".a-call"),
      tap(".outcome button"),
      shows(".dock"),
      until(".outcome", ".own-hand button, .main"),
      shows(".sides"),
      "Dobon compared",
    ],
  },
  {
    path: "blackjack/party",
    steps: [
      seats(7),
      tap(".segments [name=rounds]"),
      "Blackjack's party",
      tap(".start-bar .primary"),
      shows(".betting"),
      "A party bets",
      until(`:is(${STANDING}):not([aria-disabled])`, ONWARD),
      "A party plays",
      until(".place", `${STANDING}, ${ONWARD}`),
      "A party's round, paid",
      until(".finale", `${STANDING}, ${ONWARD}`),
      "A party's winner",
    ],
  },
  {
    path: "dobon/party",
    steps: [
      seats(3),
      "Dobon's party",
      tap(".start-bar .primary"),
      shows(".hand-over"),
      "The cover",
      tap(".hand-over button"),
      shows(".choosing"),
      "A guest's turn",
    ],
  },
];
