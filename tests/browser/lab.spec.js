// The lab: its runs, and the plans that it saves.
import { sample } from "./helpers/data.js";
import { expect, open, openWith, saved, stored, test } from "./helpers/fixtures.js";
import { hasEnded, roundsPlayed } from "./helpers/lab.js";
import { button, chosen, field, main, menu } from "./helpers/locators.js";
import { holdRequests } from "./helpers/waiting.js";

const reading = (page, name) =>
  page.locator(".lab-figures div", { hasText: name }).locator("dd").first();

const row = (page, name) =>
  page.getByRole("row").filter({ has: page.getByText(name, { exact: true }) });

/** Opens a page for someone whose own table has these rules. */
function openAtTable(page, rules, hash) {
  const blackjack = sample("v1-blackjack").replace(/"rules":"[^"]*"/, `"rules":"${rules}"`);
  return openWith(page, { blackjack }, hash);
}

async function savePlan(page, name, query = "") {
  await open(page, `#/blackjack/lab?players=1&rounds=250000${query}`);
  await hasEnded(page, "250,000");
  await field(page, "Plan name").fill(name);
  await button(page, "Save plan").click();
  await expect(button(page, `Open ${name}`)).toBeVisible();
}

test("the lab refuses nonsense, sharpens, stops, and follows a bet with no new run", async ({
  page,
}) => {
  await open(page, "#/blackjack/lab");
  await field(page, "Bankroll").fill("5");
  await expect(page.getByRole("alert")).toHaveText("The minimum bet is more than the bankroll.");
  await field(page, "Bankroll").fill("10,000");
  await page.getByText("More options").click();
  await field(page, "Rounds").fill("2,000,000,000");
  await button(page, "Run the simulation").click();
  const first = await reading(page, "Average hourly result").textContent();
  await expect(reading(page, "Average hourly result")).not.toHaveText(first);
  await button(page, "Stop").click();
  const [summary, before] = [
    roundsPlayed(page),
    await reading(page, "Typical hourly swing").textContent(),
  ];
  const played = await summary.textContent();
  await field(page, "Bet at 0").fill("500");
  await expect(reading(page, "Typical hourly swing")).not.toHaveText(before);
  await expect(summary).toHaveText(played);
  await page.reload();
  await expect(field(page, "Bet at 0")).toHaveValue("500");
  await expect(summary).toHaveText(played);
});

test("a plan's link gives the same figures on any number of cores", async ({ context }) => {
  const results = [];
  for (const [cores, expected] of [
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
    results.push(await page.locator(".lab-figures, .bet-table").allTextContents());
    expect(workers).toBe(expected);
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
    await field(page, "Plan name").fill(name);
    await button(page, "Save plan").click();
  }
  await expect(page.locator(".lab-verdict")).toContainText(/^No: this plan loses about /);
  // With a shuffle every round the count stays at 0, and no bankroll is enough.
  await expect(page.locator(".bet-table tbody th")).toHaveText(["0"]);
  await expect(reading(page, "Bankroll for a")).toHaveCount(0);
  await expect(row(page, "N0").getByRole("cell")).toHaveText([/\d/, "–"]);
  await expect(page.locator(".compared thead th")).toHaveText(["<b>Deep</b>", "Machine"]);
  await button(page, "Open <b>Deep</b>").click();
  await expect(page.locator(".lab-verdict")).toContainText(/^Yes: this plan wins about /);
  await open(page, "#/blackjack/count");
  await expect(menu(page, "Bets").locator("option")).toHaveText([
    "Machine",
    "<b>Deep</b>",
    "Typical bets",
  ]);
});

test("the lab asks its question first, and one press answers it", async ({ page }) => {
  await open(page, "#/blackjack/lab");
  await expect(main(page).getByRole("heading").first()).toHaveText(/^Can counting cards beat/);
  await expect(field(page, "Random seed")).toBeHidden();
  await button(page, "Find out").click();
  await expect(page.locator(".lab-verdict")).toBeInViewport();
});

test("a damaged plan is named until its notice is dismissed", async ({ page }) => {
  await savePlan(page, "Reno");
  await savePlan(page, "Tahoe");
  const plans = (await stored(page, "plans")).replace("players=1", "players=99");
  await openWith(page, { plans }, "#/blackjack/lab");
  const named = page.getByText("Your saved plan “Reno” was damaged");
  await expect(named).toBeVisible();
  await expect(page.locator(".compared thead th")).toHaveText(["Tahoe"]);
  await button(page, "Dismiss").click();
  await expect(named).toHaveCount(0);
});

test("a run of the lab goes on after a reload", async ({ page }) => {
  const count = async () =>
    Number((await roundsPlayed(page).textContent()).match(/[\d,]+/)[0].replaceAll(",", ""));
  await open(page, "#/blackjack/lab");
  await page.getByText("More options").click();
  await field(page, "Rounds").fill("2,000,000,000");
  await button(page, "Run the simulation").click();
  await expect(roundsPlayed(page)).toBeVisible();
  const before = await count();
  // With no worker, any rounds that are shown were played before the reload.
  await holdRequests(page, "**/worker*");
  await page.reload();
  await expect(button(page, "Stop")).toBeVisible();
  await expect.poll(count).toBeGreaterThanOrEqual(before);
  await button(page, "Stop").click();
  await expect.poll(() => saved(page, "runs")).toEqual({ runs: [] });
  await page.reload();
  await expect.poll(count).toBeGreaterThanOrEqual(before);
  await expect(button(page, "Stop")).toHaveCount(0);
});

test("a plan for another table says so, and the sheet keeps to the table's limits", async ({
  page,
}) => {
  const differs = page.getByText("This plan is for a different table than yours.");
  await savePlan(page, "Home");
  await expect(differs).toHaveCount(0);

  await openAtTable(page, "decks=6&min=25&max=100", "#/blackjack/indices");
  await expect(page.getByText(/^These are typical bets/)).toBeVisible();
  await expect(page.getByText(/“Home” is for different rules or limits/)).toBeVisible();

  await openAtTable(page, "decks=2", "#/blackjack/count");
  await expect(differs).toBeVisible();
  await expect(page.getByText("Decks: 6 (yours: 2)")).toBeVisible();
  await button(page, "Use my table").click();
  await expect(chosen(page, "Bets")).toHaveText("Typical bets");
  await expect(differs).toHaveCount(0);

  await open(page, "#/blackjack/lab");
  await expect(differs).toBeVisible();
  await button(page, "Use my table").click();
  await expect(differs).toHaveCount(0);
  await expect(page.getByText(/needs to run again/)).toBeVisible();
});

test("a form with an error is neither saved nor shared", async ({ page }) => {
  await savePlan(page, "First");
  await page.getByText("Share as a link").click();
  await field(page, "Bankroll").fill("lots");
  await field(page, "Plan name").fill("Second");
  await field(page, "Plan name").press("Enter");
  await expect(button(page, "Save plan")).toBeDisabled();
  await expect(field(page, "Link")).toHaveCount(0);
  await expect(button(page, "Open Second")).toHaveCount(0);
});

test("plans are compared by their own spreads, apart from their tables' limits", async ({
  page,
}) => {
  await savePlan(page, "Low", "&min=5&max=500&least=10&most=80");
  await savePlan(page, "High", "&min=25&max=1000&least=50&most=400");
  const cells = (name) => row(page, name).getByRole("cell");
  await expect(cells("Table limits")).toHaveText(["Bets 5 to 500", "Bets 25 to 1,000"]);
  await expect(cells("Minimum bet")).toHaveText(["10", "50"]);
  await expect(cells("Maximum bet")).toHaveText(["80", "400"]);
});
