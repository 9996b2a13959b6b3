// The course, the review and the achievements.
import { standThrough } from "./helpers/blackjack.js";
import { PLAYED, sample } from "./helpers/data.js";
import { NOW } from "./helpers/determinism.js";
import { allowFaults, setFaults } from "./helpers/faults.js";
import { expect, open, openWith, press, saved, stored, test } from "./helpers/fixtures.js";
import { button, cards, figure, group, main, mainLink, remark } from "./helpers/locators.js";
import { inStep, settled } from "./helpers/waiting.js";

const teacher = (page) => page.locator(".teacher");
const place = (page) => main(page).getByText(/^\d+ \/ \d+$/);

/** Plays a hand of the lesson on standing by its rule, and goes on. All of it is by key. */
async function playByTheRule(page) {
  await settled(page);
  const step = await place(page).textContent();
  const next = button(page, "Next");
  while (!(await next.count())) {
    await expect(button(page, "Stand")).toBeEnabled();
    const made = async () => JSON.stringify(await saved(page, "course"));
    const before = await made();
    const total = Number(await group(page, "Hand 1").locator(".total").textContent());
    const isWeak = /^[2-6]/.test(await cards(group(page, "Dealer")));
    const stands = total >= 17 || (total >= 13 && isWeak);
    const guided = page.locator(".dock .advised");
    const key = (await guided.count()) ? await guided.getAttribute("aria-keyshortcuts") : "";
    await page.keyboard.press(key || (stands ? "s" : "h"));
    await expect.poll(made).not.toBe(before);
    await expect(page.locator(".teacher .right")).toBeVisible();
    // The table is drawn with the verdict, or a moment after it.
    await expect(
      next.or(page.locator(".dock [aria-keyshortcuts=S]:not([aria-disabled])")),
    ).toBeVisible();
    await settled(page);
  }
  await page.keyboard.press("Enter");
  await expect(page.getByText(step, { exact: true })).toHaveCount(0);
}

const DAY = 86_400_000;

/** Takes the lesson on the dealer, always answering that the dealer draws or wins. */
async function takeDealerLesson(page) {
  await open(page, "#/blackjack/learn?lesson=dealer");
  const summary = page.getByText(/^Correct on the first try: /);
  for (let step = 1; !(await summary.count()); step++) {
    await expect(page.getByText(new RegExp(`^${step} / \\d+$`))).toBeVisible();
    await button(page, "Hit").or(button(page, "Dealer")).click();
    await button(page, "Next").click();
    await expect(summary.or(page.getByText(new RegExp(`^${step + 1} / \\d+$`)))).toBeVisible();
  }
  return summary;
}

test("a table is chosen by its placard, with a click or the keyboard", async ({ page }) => {
  await open(page, "#/blackjack/learn?lesson=tables");
  await button(page, /^Table [AB] Blackjack pays 3 to 2 6 decks/).click();
  await expect(teacher(page)).toContainText(/^Right\. Table [AB] is better/);
  // Paying 6 to 5 adds about 1.4 points to an edge of about 0.35%.
  await expect(button(page, /6 to 5/)).toContainText(/House edge 1\.[67]\d%/);
  await page.keyboard.press("Enter");
  await expect(place(page)).toHaveText("2 / 5");

  await expect(button(page, /Dealer hits soft 17/)).toBeEnabled();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(button(page, /^Table B/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".placards .right .differs")).toHaveText("Dealer stands on soft 17");
  await page.keyboard.press("Enter");
  await expect(place(page)).toHaveText(/^3 /);
});

test("a lesson is taken by keyboard, left in the middle, and resumed from home", async ({
  page,
}) => {
  await open(page, "#/blackjack/learn");
  await mainLink(page, "Let the dealer bust").click();
  await expect(teacher(page)).toContainText("Stand on hard 13–16 against 2–6.");
  await playByTheRule(page);

  await press(page, "h", "Hit");
  await expect(teacher(page)).toContainText(/No: Stand is the move here\. The dealer busts \d+% /);
  await expect(place(page)).toHaveText("2 / 9");
  const left = await cards(page.locator(".hand"));
  await page.goto("about:blank");
  await open(page, "#/home");
  await mainLink(page, "Resume lesson").click();
  await expect(place(page)).toHaveText("2 / 9");
  await expect.poll(() => cards(page.locator(".hand"))).toBe(left);

  for (let step = 2; step <= 9; step++) await playByTheRule(page);
  await expect(page.getByText("Correct on the first try: 8 of 9")).toBeVisible();
  await expect(page.getByText(/copy the dealer, the house edge is \d\.\d\d%/)).toBeVisible();
  await mainLink(page, "All lessons").click();
  await expect(mainLink(page, "Done: Let the dealer bust")).toBeVisible();
  expect(await stored(page, "blackjack")).toBeUndefined();
});

test("a lesson says so when the worker fails, and keeps its place", async ({ page, context }) => {
  await allowFaults(context);
  await open(page, "#/blackjack/learn?lesson=stiffs");
  await playByTheRule(page);
  await setFaults(page, { worker: "fails" });
  await press(page, "h", "Hit");
  await expect(teacher(page)).toContainText("The coach isn’t responding");
  await page.reload();
  await expect(page.getByText("Your place is saved.")).toBeVisible();
  await setFaults(page);
  await expect(place(page)).toHaveText("2 / 9");
  await expect(teacher(page)).toContainText(/The dealer busts \d+% /);
});

test("a question hides its answer, and another tab follows it", async ({ page, context }) => {
  await open(page, "#/blackjack/learn?lesson=values");
  await expect(teacher(page)).toContainText("your hand’s total");
  await expect(group(page, "Hand 1").locator(".total")).toBeHidden();
  const other = await context.newPage();
  await open(other, "#/blackjack/learn?lesson=values");
  await expect(teacher(other)).toContainText("your hand’s total");
  await inStep([page, other]);
  const [first, second] = (await cards(group(page, "Hand 1"))).split(" ");
  const worth = (card) => Number(card[0]) || 10;
  await button(page, String(worth(first) + worth(second))).click();
  for (const tab of [page, other]) await expect(teacher(tab)).toContainText("Right.");
});

test("a player of the first release starts with a headline, leaks and a review", async ({
  page,
}) => {
  await openWith(page, PLAYED, "#/blackjack/learn");
  await expect(
    page.getByRole("heading", { name: /^The house edge is .* the way you play/ }),
  ).toBeVisible();
  await expect(page.getByText("too early to trust")).toBeVisible();
  await expect(page.locator(".leaks li")).toHaveCount(3);
  await mainLink(page, "Drill").first().click();
  await expect(button(page, "Stand")).toBeEnabled();

  await open(page, "#/blackjack/review");
  await expect(page.getByRole("heading", { name: "Last session: 0 in 28 rounds" })).toBeVisible();
  await expect(mainLink(page, "Replay hand").first()).toBeVisible();
  const hand = await cards(page.locator(".mistakes .fan").first());
  await mainLink(page, "Replay hand").first().click();
  await expect(page.getByText("Practice", { exact: true })).toBeVisible();
  await expect(button(page, "Stand")).toBeEnabled();
  await expect.poll(() => cards(main(page))).toContain(hand);
});

test("the review is one tap from the table once a round is played", async ({ page }) => {
  await open(page);
  await expect(button(page, "Deal")).toBeEnabled();
  await expect(mainLink(page, "Review")).toHaveCount(0);
  await standThrough(page);
  await mainLink(page, "Review").click();
  await expect(page.getByRole("heading", { name: /in one round$/ })).toBeVisible();
  await expect(figure(page, "House edge")).toHaveText("−0.03");
});

test("a record is told when it is earned, and stands among the others", async ({ page }) => {
  const save = JSON.parse(sample("v1-blackjack"));
  const none = { naturals: 0, most_naturals: 0, long_21s: 0, sevens: 0, sweeps: 0 };
  save.data.totals.highlights = { run: 24, best_run: 24, ...none };
  save.data.game.moves = "";
  // Ten against a six.
  await openWith(page, { blackjack: JSON.stringify(save) });
  await press(page, "d", "Double");
  await expect(remark(page)).toHaveText("Achievement: Steady hand");
  await open(page, "#/records");
  await expect(page.getByText("1 of 24 earned")).toBeVisible();
  await expect(page.locator(".earned")).toContainText("Steady hand");
  await expect(page.locator(".earned")).toContainText("25 right moves");
  const pictures = await page
    .locator(".medal")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundImage));
  expect(new Set(pictures.filter((it) => it.includes("svg"))).size).toBe(24);
});

test("a summary outlasts a reload, a test that was left resumes, and the lesson starts anew", async ({
  page,
}) => {
  await openWith(page, { course: sample("v1-course") }, "#/blackjack/learn");
  const summary = await takeDealerLesson(page);
  const score = await summary.textContent();
  await page.reload();
  await expect(summary).toHaveText(score);
  await mainLink(page, "All lessons").click();
  await mainLink(page, "Continue: Placement test").click();
  await expect(page.getByText("9 / 16", { exact: true })).toBeVisible();
  await page.goBack();
  await mainLink(page, "Done: What the dealer must do").click();
  await expect(page.getByText("1 / 6", { exact: true })).toBeVisible();
});

test("a miss with the clock a year ahead is due the day after it is put right", async ({
  page,
  context,
}) => {
  async function visit(days, hash) {
    await context.clock.setFixedTime(NOW + days * DAY);
    await page.goto("about:blank");
    await open(page, hash);
  }
  // Standing on 11 against a 6.
  await visit(365, "#/blackjack/learn?drill=75");
  await button(page, "Stand").click();
  await button(page, "Double").click();
  await button(page, "Next").click();
  await visit(0, "#/blackjack/learn?drill=75");
  await button(page, "Stand").click();
  await expect.poll(async () => (await saved(page, "mastery")).cells[0].moves).toBe("SS");
  await visit(0, "#/blackjack/learn");
  await settled(page);
  await expect(mainLink(page, "Practice hands")).toBeVisible();
  await visit(1, "#/blackjack/learn");
  await expect(mainLink(page, "Refresher: 1 due")).toBeVisible();
});
