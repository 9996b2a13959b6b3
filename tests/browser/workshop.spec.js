// The index sheet, the lab and count mode.
import {
  button,
  dialog,
  expect,
  field,
  figure,
  menu,
  open,
  PHONE,
  press,
  saved,
  stacked,
  stored,
  test,
} from "./fixtures.js";

const reading = (page, name) =>
  page.locator(".readings div", { hasText: name }).locator("dd").first();
const hasEnded = (page, rounds) =>
  expect(page.locator("#results")).toContainText(`Rounds played: ${rounds}.`);

test("the sheet is worked out once, and its ticks are the coach's and the drill's", async ({
  page,
}) => {
  await open(page, "#/blackjack/indices");
  const twelve = page.getByRole("checkbox", {
    name: /Hard 12 against 3 Stand at \+2 or more, else Hit/,
  });
  await expect(twelve).toBeChecked();
  await page.getByRole("button", { name: /^None/ }).click();
  await twelve.check();
  await expect(page.getByText(/^Ticked: 1\./)).toBeVisible();

  await page.route("**/worker*", (route) => route.abort());
  await page.reload();
  await expect(twelve).toBeChecked();
  await page.unroute("**/worker*");

  await open(page, "#/blackjack/train");
  await page.getByRole("radio", { name: "Deviations" }).check();
  await expect(page.locator(".prompt")).toContainText("Hard 12 against 3");
  await stacked(page, "TS,3H,2C,9D", "&seen=0,6,6,6,6,6&coach=on");
  await press(page, "Enter", "Deal");
  await expect(page.getByRole("complementary")).toContainText(
    "Stand. The count is +5, and your index for this is +2.",
  );
});

test("a system is chosen once, and every play prints on one page with the chart and the bets", async ({
  page,
}) => {
  await open(page, "#/blackjack/indices?system=zen&charlie=5");
  await button(page, "Own tags").click();
  for (const card of ["2", "3", "4", "5", "6", "7", "10", "A"]) await field(page, card).fill("0");
  await button(page, "Use these tags").click();
  await expect(dialog(page).getByRole("alert")).toContainText("all zero");
  await button(page, "Cancel").click();
  await button(page, "Count with Zen").click();
  await page.getByRole("button", { name: /^All/ }).click();
  await expect(page.locator(".printed-plays li").nth(60)).toBeAttached();
  for (const format of ["A4", "Letter"]) {
    const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
    expect(pages).toHaveLength(1);
  }
  await open(page, "#/blackjack/lab");
  await expect(menu(page, "Counting system").locator(":checked")).toHaveText("Zen");
});

test("the lab refuses nonsense, sharpens, stops, and follows a bet with no new run", async ({
  page,
}) => {
  await open(page, "#/blackjack/lab");
  await field(page, "Bankroll").fill("5");
  await expect(page.getByRole("alert")).toHaveText("The least bet is more than the bankroll.");
  await field(page, "Bankroll").fill("10,000");
  await page.getByText("More choices").click();
  await field(page, "Rounds").fill("2,000,000,000");
  await button(page, "Run").click();
  const first = await reading(page, "Win an hour").textContent();
  await expect(reading(page, "Win an hour")).not.toHaveText(first);
  await button(page, "Stop").click();
  const [summary, before] = [
    page.getByText(/^Rounds played/),
    await reading(page, "Standard deviation").textContent(),
  ];
  const played = await summary.textContent();
  await field(page, "Bet at 0").fill("500");
  await expect(reading(page, "Standard deviation")).not.toHaveText(before);
  await expect(summary).toHaveText(played);
  await page.reload();
  await expect(field(page, "Bet at 0")).toHaveValue("500");
  await expect(summary).toHaveText(played);
});

test("a plan's link gives the same figures on any number of cores", async ({ context }) => {
  const results = [];
  for (const [cores, crew] of [
    [2, 2],
    [5, 4],
  ]) {
    const page = await context.newPage();
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
    }, cores);
    let workers = 0;
    page.on("worker", () => workers++);
    await open(page, "#/blackjack/lab?system=ko&players=1&rounds=4000000&seed=7");
    await hasEnded(page, "4,000,000");
    results.push(await page.locator(".readings, .steps").allTextContents());
    expect(workers).toBe(crew);
    expect(await saved(page, "plans")).toBeUndefined();
  }
  expect(results[0]).toEqual(results[1]);
});

test("plans are kept and compared, and a game that cannot be beaten is called that", async ({
  page,
}) => {
  for (const [name, rules] of [
    ["<b>Deep</b>", "decks=2"],
    ["Machine", "shuffle=0"],
  ]) {
    await open(page, `#/blackjack/lab?${rules}&players=1&rounds=2000000`);
    await hasEnded(page, "2,000,000");
    await field(page, "Plan’s name").fill(name);
    await button(page, "Save plan").click();
  }
  await expect(page.locator(".lab-verdict")).toContainText("cannot be beaten");
  await expect(page.locator(".compared thead th")).toHaveText(["<b>Deep</b>", "Machine"]);
  await button(page, "Open <b>Deep</b>").click();
  await expect(page.locator(".lab-verdict")).toContainText("beats the game");
  await open(page, "#/blackjack/count");
  await expect(menu(page, "Bets").locator("option")).toHaveText([
    "Machine",
    "<b>Deep</b>",
    "A common ramp",
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a rehearsal hides the count, survives a reload, and shows where the count went wrong", async ({
    page,
  }) => {
    await open(page, "#/blackjack/lab?decks=1&shuffle=25&players=1&rounds=10000");
    await hasEnded(page, "10,000");
    await field(page, "Plan’s name").fill("Short");
    await button(page, "Save plan").tap();
    await open(page, "#/blackjack");
    await button(page, "Count").tap();
    await menu(page, "Pace").selectOption({ index: 3 });
    await menu(page, "Other players").selectOption("6");
    await button(page, "Start a shoe").tap();
    await button(page, "Deal").tap();
    await expect(page.locator(".seat-tile [data-card]").first()).toBeVisible();
    await expect(page.locator(".seat-tile .hands").first()).toHaveCSS("opacity", "1");
    await expect(figure(page, "Running")).toHaveCount(0);
    await button(page, "Pause").tap();
    await button(page, "End the shoe").tap({ force: true });
    await expect(dialog(page)).toContainText("Finish this round first.");
    await page.reload();
    const [grade, move] = [
      button(page, "Grade the shoe"),
      '[aria-keyshortcuts="S"], [aria-keyshortcuts="N"]',
    ];
    const ready = page.locator(`:is(${move}):not([aria-disabled])`);
    for (;;) {
      await grade.or(ready).waitFor();
      if (await grade.isVisible()) break;
      const before = await stored(page, "rehearsal");
      await ready.tap();
      await expect.poll(() => stored(page, "rehearsal")).not.toBe(before);
    }

    // No round of seven hands has moved the count this far.
    for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("status", { name: "Running count" })).toHaveText("+20");
    await grade.tap();
    await expect(
      page.getByRole("heading", { name: "Round 1: where your count first went wrong" }),
    ).toBeVisible();
    expect(await page.locator(".tagged [data-card]").count()).toBeGreaterThanOrEqual(16);
    await open(page, "#/home");
    await expect(page.getByRole("link", { name: /Count mode/ })).toContainText(
      /short of a clean shoe At casino speed/,
    );
  });
});
