// A counter's plans and tags: none is lost, and none is passed off as another table's.
import {
  button,
  expect,
  field,
  figure,
  menu,
  open,
  openWith,
  sample,
  saved,
  test,
} from "./fixtures.js";
import { holdRequests } from "./waiting.js";

const played = (page) => page.getByText(/^Rounds played/);
const hasEnded = (page, rounds) => expect(played(page)).toContainText(`: ${rounds}.`);
const chosen = (page, name) => menu(page, name).locator(":checked");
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
  await field(page, "Plan’s name").fill(name);
  await button(page, "Save plan").click();
  await expect(button(page, `Open ${name}`)).toBeVisible();
}

test("own tags stay in the list wherever a system is chosen", async ({ page }) => {
  await open(page, "#/blackjack/indices");
  await button(page, "Own tags").click();
  await field(page, "2").fill("0.5");
  await field(page, "7").fill("0.5");
  await button(page, "Use these tags").click();
  await expect(chosen(page, "Counting system")).toHaveText("Own tags");
  for (const place of ["indices", "lab", "count"]) {
    await menu(page, "Counting system").selectOption("Hi-Lo");
    await page.goto("about:blank");
    await open(page, `#/blackjack/${place}`);
    await expect(chosen(page, "Counting system")).toHaveText("Hi-Lo");
    await menu(page, "Counting system").selectOption("Own tags");
  }
  await expect(figure(page, "7")).toHaveText("+0.5");
});

test("a run of the lab goes on after a reload", async ({ page }) => {
  const count = async () =>
    Number((await played(page).textContent()).match(/[\d,]+/)[0].replaceAll(",", ""));
  await open(page, "#/blackjack/lab");
  await page.getByText("More choices").click();
  await field(page, "Rounds").fill("2,000,000,000");
  await button(page, "Run").click();
  await expect(played(page)).toBeVisible();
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
  const differs = page.getByText("This plan is not for the table that you play at.");
  await savePlan(page, "Home");
  await expect(differs).toHaveCount(0);

  await openAtTable(page, "decks=6&min=25&max=100", "#/blackjack/indices");
  await expect(page.getByText(/^A common ramp/)).toBeVisible();
  await expect(page.getByText(/“Home” is for other rules or limits/)).toBeVisible();

  await openAtTable(page, "decks=2", "#/blackjack/count");
  await expect(differs).toBeVisible();
  await expect(page.getByText("Decks: 6 (yours: 2)")).toBeVisible();
  await button(page, "Use my table").click();
  await expect(chosen(page, "Bets")).toHaveText("A common ramp");
  await expect(differs).toHaveCount(0);

  await open(page, "#/blackjack/lab");
  await expect(differs).toBeVisible();
  await button(page, "Use my table").click();
  await expect(differs).toHaveCount(0);
  await expect(page.getByText(/needs a new run/)).toBeVisible();
});

test("a form with an error is neither saved nor shared", async ({ page }) => {
  await savePlan(page, "First");
  await page.getByText("Share as a link").click();
  await field(page, "Bankroll").fill("lots");
  await field(page, "Plan’s name").fill("Second");
  await field(page, "Plan’s name").press("Enter");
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
  await expect(cells("Least bet")).toHaveText(["10", "50"]);
  await expect(cells("Greatest bet")).toHaveText(["80", "400"]);
});

test("the sheet cannot be printed until it is ready", async ({ page }) => {
  await page.addInitScript(() => {
    window.prints = 0;
    window.print = () => window.prints++;
  });
  await holdRequests(page, "**/worker*");
  await open(page, "#/blackjack/indices");
  await expect(button(page, "Print")).toBeDisabled();
  await button(page, "Print").click({ force: true });
  expect(await page.evaluate(() => window.prints)).toBe(0);
});

test.describe("with plays ticked that the sheet does not rank", () => {
  // Hitting 13 against a five earns next to nothing with KO, and no count hits 19.
  test.use({ settings: { system: "ko", plays: "Y,H135SH,H192SH" } });

  test("the sheet lists them all the same, and can untick them", async ({ page }) => {
    await open(page, "#/blackjack/indices");
    await expect(page.getByText(/^Ticked: 3\./)).toBeVisible();
    await page.getByText("Show them").click();
    for (const name of [/Hard 13 against 5 Stand at .* else Hit/, /Hard 19 .* No index here/])
      await expect(page.getByRole("checkbox", { name })).toBeChecked();
    await expect(button(page, "Print")).toBeEnabled();
    await button(page, "Untick them").click();
    await expect(page.getByText(/^Ticked: 1\./)).toBeVisible();
  });
});
