// Rounds that are played reach the statistics, the review and Home.
import { graded, playBlackjack, standThrough } from "./helpers/blackjack.js";
import { sample } from "./helpers/data.js";
import { skipTurnPauses } from "./helpers/determinism.js";
import { downloaded } from "./helpers/files.js";
import { expect, open, openWith, press, saved, test, unfold } from "./helpers/fixtures.js";
import {
  bankroll,
  button,
  cards,
  dialog,
  expectCards,
  field,
  figure,
  group,
  main,
  menu,
  plate,
} from "./helpers/locators.js";

test.beforeEach(({ context }) => context.addInitScript(skipTurnPauses));

test("the review, the statistics and Home count side bets in the result", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  await unfold(page, "Side bets");
  await page.getByRole("switch", { name: "Perfect Pairs" }).check();
  await button(page, "Apply").click();
  await button(page, "Perfect Pairs: 0").click();
  await button(dialog(page), "10").click();
  await standThrough(page);
  await graded(page);
  const change = Number((await bankroll(page).textContent()).replace(",", "")) - 1000;
  const result = change.toLocaleString("en", { signDisplay: "exceptZero" }).replace("-", "−");
  await open(page, "#/blackjack/review");
  await expect(main(page)).toContainText(`${result} in one round`);
  await expect(main(page)).toContainText("Side bets:");
  await open(page, "#/stats");
  await expect(figure(page, "Result")).toHaveText(result);
  await open(page, "#/home");
  await expect(main(page)).toContainText(`Result ${result} `);
  await expect(main(page)).toContainText("from side bets");
});

test("rounds reach the statistics, replay with the coach, and export with names as text", async ({
  page,
}) => {
  await open(page);
  await button(page, "Seats").click();
  await menu(page, "Seat 2").selectOption("A friend");
  await field(page, "Name in seat 2").fill("x".repeat(25));
  await expect(page.getByRole("alert")).toContainText("over 24");
  await field(page, "Name in seat 2").fill("=1+1<b>");
  await button(page, "Apply").click();
  await expect(plate(page, "=1+1<b>")).toBeVisible();
  await main(page).focus();
  for (let round = 0; round < 3; round++) await standThrough(page);
  const last = await cards(group(page, "Hand 1"));
  await graded(page);

  await open(page, "#/stats");
  await expect(page.getByRole("img", { name: "Your actual and expected bankroll" })).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Replay" })).toHaveCount(3);
  expect(await downloaded(page, "Export CSV")).toContain(`\r\n3,2,'=1+1<b>,10,`);
  await page.getByRole("link", { name: "Replay" }).first().click();
  await press(page, "Enter", "Deal");
  await expectCards(group(page, "Hand 1"), last);
  await expect(page.locator(".felt.coached")).toBeVisible();
});

test("Recent rounds shows every hand", async ({ page }) => {
  const save = JSON.parse(sample("v1-blackjack"));
  Object.assign(save.data, { bankroll: 100_000, stake: 0 });
  Object.assign(save.data.game, { bets: [], moves: "" });
  for (const seat of save.data.seats.slice(0, 3)) seat.who = "you";
  await openWith(page, { blackjack: JSON.stringify(save) });
  await standThrough(page);
  const dealt = (await cards(main(page))).split(" ").sort();
  await open(page, "#/stats");
  const listed = page.getByRole("listitem").filter({ hasText: "Replay" });
  await expect.poll(async () => (await cards(listed)).split(" ").sort()).toEqual(dealt);
});

test("the review lists every mistake, five at first", async ({ page }) => {
  await open(page, "#/blackjack");
  // Hitting until a bust or 21 is soon wrong many times over.
  for (let round = 0; round < 14; round++) {
    await press(page, "Enter", "Deal");
    await playBlackjack(page, "Deal", "h");
  }
  await graded(page);
  const { totals } = await saved(page, "blackjack");
  expect(totals.mistakes).toBeGreaterThan(5);
  await open(page, "#/blackjack/review");
  const listed = page.locator(".mistakes > li");
  await expect(listed).toHaveCount(5);
  await button(page, `Show more mistakes (${totals.mistakes - 5} left)`).click();
  await expect(listed).toHaveCount(totals.mistakes);
});
