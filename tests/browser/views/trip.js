// Getting ready for a real casino.
import { plays, STANDING, scrollsTo, shows, tap, until } from "./steps.js";

const lesson = (name) => `blackjack/learn?lesson=${name}`;
/** Chooses each picture in turn, until one is right. */
const answers = async (page) => {
  for (const key of "ABC") await page.keyboard.press(key);
  await shows(".pictures .right")(page);
};

export const TRIP_WALKS = [
  {
    path: "blackjack/trip?rules=strip&bet=25&hours=6&budget=1000",
    steps: [
      shows(".systems"),
      "The trip planner",
      scrollsTo(".trip-form"),
      "The trip planner's form",
      scrollsTo(".trip-changes"),
      "The trip planner's changes",
      scrollsTo(".trip-systems"),
      "Betting systems",
    ],
  },
  {
    path: "blackjack/card?rules=strip&bet=25&hours=6&budget=1000",
    steps: [shows(".pocket-card"), "The pocket card"],
  },
  {
    path: "blackjack/rehearsal?rules=strip",
    steps: [
      shows(".signal-key"),
      "Before the rehearsal",
      tap(".next-steps .primary"),
      shows(".signals"),
      "The rehearsal",
      tap(".signals .text-button"),
      until(".summary", STANDING),
      "The rehearsal's verdict",
    ],
  },
  {
    path: lesson("signals"),
    steps: [
      shows(".pictures"),
      "A question in pictures",
      answers,
      ...plays("Enter"),
      shows(".signals"),
      "A signal taught",
    ],
  },
  { path: lesson("hand-held"), steps: [shows(".pictures"), answers, "A picture chosen"] },
  { path: lesson("leaving"), steps: [shows(".pictures"), answers, "Tipping"] },
];
