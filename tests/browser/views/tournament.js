// The Circuit, tournaments and their coach.
import { closes, goes, icon, ONWARD, plays, STANDING, shows, tap, until } from "./steps.js";

const STOPS =
  "kitchen garage fire-hall riverboat night-train ski-lodge cruise-ship london macau monte-carlo atlantic-city las-vegas".split(
    " ",
  );
const PLAYING = `${STANDING}, ${ONWARD}`;
const DECIDING = `:is(${STANDING}):not([aria-disabled])`;

/** A save in which so many stops have been won. */
export function stopsWon(count) {
  const stars = STOPS.slice(0, count).map((name, place) => [
    name,
    { win: true, bets: place % 2 === 0, moves: place % 3 === 0 },
  ]);
  const data = { stars, beat_experts: false, games: [] };
  return { tournaments: JSON.stringify({ version: 1, revision: 1, data }) };
}

export const TOURNAMENT_WALKS = [
  {
    path: "blackjack/circuit",
    steps: [
      shows(".next-stop"),
      "The Circuit, new",
      tap(".next-stop .primary"),
      shows(".betting"),
      "The first stop",
      until(".finale", PLAYING),
      shows(".look-back p + p"),
      "A stop's result",
    ],
  },
  {
    path: "blackjack/circuit",
    saves: stopsWon(10),
    steps: [
      tap(".ladder li:nth-child(6) summary"),
      "The Circuit, a stop unfolded",
      goes("blackjack/circuit?stop=atlantic-city"),
      shows(".betting"),
      "A stop of six",
      goes("home"),
      shows(".circuit-tile .meter"),
      "Home, on the Circuit",
    ],
  },
  {
    path: "blackjack/circuit",
    saves: stopsWon(12),
    steps: [shows(".trophy"), "The Circuit, won"],
  },
  {
    path: "blackjack/tournament?format=quick&seed=7",
    steps: [
      shows(".betting"),
      ...plays("Enter"),
      shows(DECIDING),
      "A tournament's hand",
      until(".deciding .betting", PLAYING),
      "The last bet",
      tap(".ask"),
      shows(".of-chances"),
      "The coach on bets",
      tap(".advice-choice .primary"),
      ...plays("Enter"),
      shows(DECIDING),
      tap(".ask"),
      shows(".chances"),
      "The coach on moves",
      ...closes,
    ],
  },
  {
    path: "blackjack/tournament?format=standard&level=casual&seed=3",
    settings: { name: "Maximiliana" },
    steps: [
      shows(".secretly"),
      until(".deciding .betting", PLAYING),
      "An elimination round",
      ...plays("Enter"),
      shows(DECIDING),
      "An elimination round, dealt",
      until(".farewell", PLAYING),
      "An elimination",
      icon("seats"),
      shows("dialog .standings"),
      "Standings, so far",
    ],
  },
  {
    path: "blackjack/learn?lesson=leading",
    steps: [
      shows(".lesson-answers button:not([aria-disabled])"),
      "A lesson on tournaments",
      tap(".lesson-answers button"),
      "A bet explained",
    ],
  },
];
