// Every page, dialog and big moment, and how to reach it in any language. The test of legibility
// and the contact sheet both walk this list.
import { readFileSync } from "node:fs";
import { NOW } from "./determinism.js";
import { SOLUTION, saveAfter } from "./patience.js";
import { settled } from "./waiting.js";

export const SIZES = [
  [320, 568],
  [360, 640],
  [375, 553],
  [390, 664],
  [390, 844],
  [740, 340],
  [844, 390],
  [768, 1024],
  [1440, 900],
];

const data = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url)));
const { settings: _, ...PLAYED } = data("first-release/storage");
const CHALLENGES = data("challenges").map(([game, code]) => `${game}/challenge?c=${code}`);

const COACHED = { coach: "always" };
const COUNTING = { show_count: true, spot_checks: true };
const SEVEN =
  "blackjack?seats=computer,friend,you,computer,friend,computer,computer&bets=10,250,100,10,25,10,10" +
  "&bankroll=5000&stack=TS,9H,8S,5C,KD,7H,QC,AH,9S,TD,8D,6D,6C,TH,4D,6H,8C,8H,3S,TC,9D,JS,2C,KS,5S,9C,3D";
/** Nothing fits the king of hearts until the sixteenth card drawn. */
const TWENTY_CARDS =
  "dobon?stack=3C,4C,5C,6C,7C,2H,3H,4H,5H,6H,7H,9H,TH,JH,AH,8C,8D,8H,8S,KC,KH," +
  "9C,TC,QC,3D,4D,5D,6D,7D,9D,TD,QD,3S,4S,5S,6S,QH";
const COUNTER = "dobon?stack=9H,2C,2S,3C,2D,QC,QS,QD,QH,5D,KD,KS,KC,KH,TC,AS,AD,AC,AH,5H,JH";

const SIDE_BETS = "pairs=5&poker=10&ladies=0";

const shows = (selector) => (page) => page.locator(selector).first().waitFor();
const tap = (selector) => (page) => page.locator(selector).first().click();
const types = (keys) => (page) => page.keyboard.type(keys);
const scrollsTo = (selector) => (page) =>
  page
    .locator(selector)
    .first()
    .evaluate((it) => it.scrollIntoView());
const goes = (path) => (page) => page.evaluate((it) => location.assign(`#/${it}`), path);
const icon = (name) => tap(`button:has([href="#icon-${name}"])`);
const opens = (name) => [icon(name), shows("dialog[open]")];
const closes = [icon("close"), (page) => page.locator("dialog").waitFor({ state: "detached" })];
/** Presses each of blackjack's buttons, known by its key, once it is ready. */
const plays = (...keys) =>
  keys.map((key) => tap(`[aria-keyshortcuts="${key}"]:not([aria-disabled])`));
/** Presses the first of these that is ready, again and again, until `end` shows. */
const until = (end, controls) => async (page) => {
  const ready = page.locator(`:is(${controls}):not([aria-disabled]), ${end}`);
  for (;;) {
    await ready.first().waitFor();
    await settled(page);
    if (await page.locator(end).count()) return;
    await ready.evaluateAll((all) => all[0]?.click());
  }
};
const STANDING = '[aria-keyshortcuts="S"], [aria-keyshortcuts="N"]';
const ONWARD = '.dock [aria-keyshortcuts="Enter"]';
const seats = (count) => async (page) => {
  await page
    .locator(".segments input")
    .nth(count - 2)
    .check();
  await page.locator(".roster input[type=text]").first().fill("Maximiliana");
};
const SETTLED = [shows(".headline"), shows(".betting")];

/**
 * Each walk opens an address, and takes steps. A string among them names what is then in view.
 * In a `paid` walk the contact sheet catches the chips on their way.
 */
export const WALKS = [
  {
    path: "home",
    steps: [shows(".game-tile"), "Home, new", ...opens("settings"), tap("summary"), "Settings"],
  },
  { path: "home", saves: PLAYED, steps: [shows(".standing"), "Home"] },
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
    steps: [...plays("Enter", "H"), shows(".offer"), shows(".remark p"), "Out of chips"],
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
    path: "rouge-et-noir?deal=1",
    steps: [
      shows(".board"),
      "Patience",
      ...opens("game"),
      "Patience's menu",
      ...closes,
      ...opens("rules"),
      "Patience's rules",
    ],
  },
  {
    path: "rouge-et-noir",
    saves: PLAYED,
    steps: [shows(".board"), ...Array(4).fill(tap(".stock")), "Patience, under way"],
  },
  {
    path: "rouge-et-noir",
    steps: [
      shows(".banner .primary"),
      "Patience's guide, offered",
      tap(".banner .primary"),
      shows(".target"),
      "Patience's first lesson",
      types("213110"),
      shows(".foundation.target"),
      "Patience's lesson on the left",
      types("1f40d"),
      tap(".banner .primary"),
      shows(".plaque"),
      "Patience's guide, won",
    ],
  },
  {
    path: "rouge-et-noir",
    saves: saveAfter(Array(7).fill("D"), 3),
    steps: [
      shows(".board"),
      ...opens("game"),
      tap("dialog .actions ~ .actions button"),
      shows(".banner button + button"),
      "Patience's dead end",
      tap(".banner button"),
      shows(".reviewed"),
      "Patience's losing move",
    ],
  },
  {
    path: "rouge-et-noir",
    saves: saveAfter(SOLUTION),
    steps: [shows(".plaque button:nth-child(2):not([aria-disabled])"), "Patience, won"],
  },
  {
    path: "dobon",
    steps: [shows(".choosing"), "Dobon's guide", ...opens("rules"), "Dobon's rules"],
  },
  {
    path: "dobon",
    saves: PLAYED,
    steps: [shows(".choosing"), "Dobon, five players", ...opens("game"), "Dobon's match"],
  },
  {
    path: TWENTY_CARDS,
    steps: [
      tap(".main:not([aria-disabled])"),
      shows(".own-hand > :nth-child(20)"),
      "Dobon, twenty cards",
    ],
  },
  {
    path: COUNTER,
    steps: [
      tap('[data-card="9H"]'),
      shows(".reckoning"),
      "Dobon's result",
      tap("summary"),
      "Dobon's arithmetic",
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
      shows(".cheaper"),
      "Rules, at a rare table",
      scrollsTo(".prices"),
      "Rules, with their prices",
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
      shows(".inviting"),
      "Lab",
      tap(".lab .fold summary"),
      scrollsTo(".lab .fold"),
      "Lab's further choices",
      goes("blackjack/lab?name=Reno&decks=2&players=1&two=8&rounds=3000000"),
      shows(".steps"),
      (page) => page.locator(".running").waitFor({ state: "detached" }),
      "Lab's results",
      scrollsTo(".steps"),
      "Lab's ramp",
      scrollsTo(".panel:has(.of-lines)"),
      "Lab's trip",
      tap(".panel:has(.share) .stack > .button"),
      (page) => page.locator(".panel:has(.share) .field input").fill("The long way round"),
      tap(".panel:has(.share) .stack > .button"),
      shows(".compared th + th"),
      scrollsTo(".compared"),
      "Lab's plans",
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
      "Own tags",
    ],
  },
  {
    path: "blackjack/count",
    saves: { rehearsal: rehearsal() },
    settings: { system: "halves" },
    steps: [
      shows(".rungs"),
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
    saves: { ...PLAYED, course: course() },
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
      shows(".no-cards .asks"),
      "Two tables",
      goes("blackjack/learn?lesson=twelve"),
      ...plays("S", "Enter"),
      shows(".ladder"),
      "A lesson's end",
      goes("blackjack/review"),
      shows(".mistakes"),
      "The review",
      goes("records"),
      shows(".earned"),
      "Records",
    ],
  },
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
      until(".standings", `${STANDING}, ${ONWARD}`),
      "Standings",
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
  { path: "stats", steps: [shows(".inviting"), "Statistics, new"] },
  { path: "stats", saves: PLAYED, steps: [shows(".grid"), "Statistics"] },
  { path: "nowhere", steps: [shows(".dead-end"), "A bad address"] },
];

/** A course with a few lessons done, some readings, and one hand left of the lesson on twelve. */
function course() {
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

function rehearsal() {
  const marks = [
    { speed: "steady", rounds: 21, errors: [3, 1, 2] },
    { speed: "casino", rounds: 22, errors: [1, 0, 0] },
  ];
  const data = { speed: "fast", others: 6, marks, shoe: null, phase: "between" };
  return JSON.stringify({ version: 1, revision: 1, data });
}

/** Takes a walk in a new tab of this context, and calls `look` at each view with the tab and its name. */
export async function take(walk, context, site, look, pace = "instant") {
  const page = await context.newPage();
  const settings = JSON.stringify({ version: 1, revision: 1, data: { pace, ...walk.settings } });
  await page.addInitScript(
    (saves) => {
      localStorage.clear();
      for (const [key, text] of Object.entries(saves)) localStorage[`baize:${key}`] = text;
    },
    { ...walk.saves, settings },
  );
  // So that its shuffles do not depend on the walks before it.
  await context.clearCookies();
  await page.goto(`${site.url}#/${walk.path}`);
  for (const step of walk.steps) await (typeof step === "string" ? look(page, step) : step(page));
  await page.close();
}
