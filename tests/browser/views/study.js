// Blackjack's calculator, charts, drills, lab, count mode and course.
import { PLAYED } from "../helpers/data.js";
import { NOW } from "../helpers/determinism.js";
import { goes, opens, plays, STANDING, scrollsTo, shows, tap, until } from "./steps.js";

export const STUDY_WALKS = [
  {
    path: "blackjack/calculator",
    steps: [
      shows(".keypad"),
      "Calculator, empty",
      goes("blackjack/calculator?hand=8,8&up=A&gone=5,5,A,T,2&early=all"),
      shows(".best-move + .best-move"),
      "Calculator, early surrender",
      goes("blackjack/calculator?hand=2,4,A,4,5&up=T"),
      shows(".best-move .edge"),
      "Calculator",
      goes("blackjack/calculator?hand=A,A,A,A&up=A&decks=1"),
      shows(".error"),
      "Calculator, an impossible hand",
    ],
  },
  {
    path: "blackjack/strategy?charlie=5&early=all",
    steps: [shows(".longer"), scrollsTo(".longer"), "Strategy, by the number of cards"],
  },
  {
    path: "blackjack/strategy",
    steps: [shows(".grid"), "Strategy", tap(".grid button"), shows(".bars"), "A cell"],
  },
  {
    path: "blackjack/train",
    saves: PLAYED,
    steps: [
      shows(".drill-place"),
      "Drills",
      tap(".drills > :nth-child(2)"),
      shows(".flash"),
      "Running count",
      tap(".drills > :nth-child(3)"),
      shows(".numbers"),
      "True count",
    ],
  },
  {
    path: "blackjack/lab",
    steps: [
      shows(".lab-answer .primary"),
      "Lab",
      tap(".lab .fold + .fold summary"),
      scrollsTo(".lab .fold + .fold"),
      "Lab's further choices",
      goes("blackjack/lab?name=Reno&decks=2&players=1&two=8&rounds=3000000"),
      shows(".bet-table"),
      (page) => page.locator(".running").waitFor({ state: "detached" }),
      "Lab's results",
      scrollsTo(".bet-table"),
      "Lab's ramp",
      scrollsTo(".panel:has(.of-lines)"),
      "Lab's trip",
      tap(".panel:has(.share) .stack > .button"),
      (page) => page.locator(".panel:has(.share) .field input").fill("The long way round"),
      tap(".panel:has(.share) .stack > .button"),
      shows(".compared th + th"),
      scrollsTo(".compared"),
      "Lab's plans",
      goes("blackjack/lab?shuffle=0&pays=6:5&rounds=1000000"),
      shows(".lab-verdict.lost"),
      (page) => page.locator(".running").waitFor({ state: "detached" }),
      "Lab, a losing game",
    ],
  },
  {
    path: "blackjack/indices?system=red-seven",
    steps: [
      (page) => page.locator(".ranking").first().waitFor(),
      "Index sheet",
      scrollsTo(".play-sets"),
      "Index sheet's plays",
      tap(".aside .actions > :last-child"),
      shows(".tag-fields"),
      "Custom system",
    ],
  },
  {
    path: "blackjack/count",
    saves: { rehearsal: countModeSave() },
    settings: { system: "halves" },
    steps: [
      shows(".ramp"),
      "Count mode",
      tap(".welcome .primary"),
      shows(".stepper"),
      "Count mode, a new shoe",
      ...plays("Enter"),
      shows(`:is(${STANDING}):not([aria-disabled])`),
      "Count mode, deciding",
      until(".stepper", STANDING),
      "Count mode, between rounds",
      ...opens("pause"),
      "Count mode, paused",
      tap(".dialog-actions .button"),
      shows(".skills"),
      "Count mode's grades",
    ],
  },
  {
    path: "blackjack/learn",
    saves: { ...PLAYED, course: courseSave() },
    steps: [
      shows(".of-columns"),
      "Learn",
      goes("blackjack/learn?lesson=insurance"),
      shows(".teacher p"),
      "A lesson",
      ...plays("Y"),
      shows('.teacher .wrong:has-text("%")'),
      "A lesson's reason",
      goes("blackjack/learn?lesson=soft-doubles"),
      shows(".rule"),
      "Rules of thumb",
      goes("blackjack/learn?lesson=running-count"),
      shows(".asks"),
      "A question",
      goes("blackjack/learn?lesson=tables"),
      shows(".placards"),
      "Two tables",
      ...plays("A"),
      shows(".differs"),
      "Two tables, with their edges",
      goes("blackjack/learn?lesson=twelve"),
      ...plays("S", "Enter"),
      shows(".edge-bars"),
      "A lesson's end",
      goes("blackjack/review"),
      shows(".mistakes"),
      "The review",
      goes("records"),
      shows(".earned"),
      "Achievements",
    ],
  },
];

/** A course with a few lessons done, some readings, and one hand left of the lesson on twelve. */
function courseSave() {
  const { rules } = JSON.parse(PLAYED.blackjack).data.game;
  const today = Math.floor(NOW / 86_400_000);
  const step = { topic: { cell: { cell: 84, drawn: false } }, told: false, proves: [] };
  const attempt = { made: 0, missed: false };
  const run = { activity: { lesson: "twelve" }, rules, seed: 1, taken: 7, right: 6, attempt };
  const data = {
    done: ["values", "aces", "stiffs"],
    lessons: [],
    runs: [{ ...run, steps: [step] }],
    readings: [24_000, 17_500, 9100].map((cost, place) => ({ day: today - 12 + 4 * place, cost })),
    placed: false,
    charted: false,
    graduated: false,
  };
  return JSON.stringify({ version: 1, revision: 1, data });
}

function countModeSave() {
  const marks = [
    { speed: "steady", rounds: 21, errors: [3, 1, 2] },
    { speed: "casino", rounds: 22, errors: [1, 0, 0] },
  ];
  const data = { speed: "fast", others: 6, marks, shoe: null, phase: "between" };
  return JSON.stringify({ version: 1, revision: 1, data });
}
