// The three dailies, and the Today page.
import { playBlackjack } from "./helpers/blackjack.js";
import { dataJson } from "./helpers/data.js";
import { playDobon } from "./helpers/dobon.js";
import { expect, open, press, saved, stored, test } from "./helpers/fixtures.js";
import {
  button,
  cards,
  expectCards,
  group,
  heading,
  link,
  main,
  remark,
} from "./helpers/locators.js";
import { expectMoves, playSolitaire } from "./helpers/solitaire.js";
import { inStep } from "./helpers/waiting.js";

const [NEW_YEAR] = dataJson("dailies");

async function begin(page, game) {
  await open(page, "#/home");
  await page.getByRole("link", { name: /^Today/ }).click();
  await link(group(page, game), "Play").click();
}

/** As when the device wakes at that time. */
async function wake(page, time) {
  await page.context().clock.setFixedTime(time);
  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
}

async function finish(page) {
  await playBlackjack(page, "See the result");
  await page.keyboard.press("Enter");
  await expect(heading(page, /of 10 right/)).toBeVisible();
}

test.beforeEach(({ context }) => context.clock.setFixedTime("2026-01-01T12:00:00Z"));

test("ten rounds resume in a second tab, end with the coach, and leave the bankroll alone", async ({
  page,
  context,
}) => {
  await begin(page, "Blackjack");
  await press(page, "Enter", "Deal");
  await expect(button(page, "Stand").or(button(page, "Decline"))).toBeEnabled();
  const [other, hand] = [await context.newPage(), await cards(group(page, "Hand 1"))];
  await open(other, "#/blackjack/daily");
  await expectCards(group(other, "Hand 1"), hand);
  await inStep([page, other]);
  await playBlackjack(other, "See the result");
  await expect(main(other)).not.toContainText("was better");
  await other.keyboard.press("Enter");

  const score = await heading(other, /of 10 right/).innerText();
  await expect(other.locator(".marks .good")).toHaveCount(Number.parseInt(score, 10));
  await expect(other.locator(".moments > li")).toHaveCount(10 - Number.parseInt(score, 10));
  await expect(other.getByText("Streak: 1 day")).toBeVisible();
  await inStep([page, other]);
  await page.reload();
  await expect(heading(page, score)).toBeVisible();
  expect(await stored(page, "blackjack")).toBeUndefined();
});

test("the deal of the day gives its moves, time and undo, and keeps the game under way", async ({
  page,
}) => {
  await open(page, "#/rouge-et-noir?deal=7");
  await button(page, "Stock").click();
  await begin(page, "Rouge et Noir");
  await expect(button(page, "Stock")).toBeVisible();
  await button(page, "Stock").click();
  await button(page, "Undo").click();
  await expectMoves(page, 0);
  const { game } = (await saved(page, "rouge-et-noir-attempts")).attempts[0].game;
  expect(game.link).toContain(`deal=${NEW_YEAR["rouge-et-noir"]}`);
  const moves = game.wins[0].split(" ");
  await playSolitaire(page, moves);
  await button(page, "See the result").click();
  await expect(heading(page, `Won in ${moves.length} moves`)).toBeVisible();
  await expect(page.getByText(/^\d+:\d\d, with undo$/)).toBeVisible();
  await page.getByRole("link", { name: "Rouge et Noir" }).click();
  await expectMoves(page, 1);
  await button(page, "Game").click();
  await expect(page.getByRole("dialog")).toContainText("Deal 7 ·");
});

test("a past day's Dobon is marked as late, and is shared by the sheet or the clipboard", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime("2026-01-05T12:00:00Z");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/today");
  await link(page, "1 January 2026").click();
  await link(group(page, "Dobon"), "Play").click();
  await playDobon(page, button(page, "See the result"));
  await page.keyboard.press("Enter");
  const { points } = NEW_YEAR.dobon;
  const total = points.reduce((sum, it) => sum + it);
  await expect(heading(page, `${Math.abs(total)} points`)).toBeVisible();
  await expect(page.getByText("Played late")).toBeVisible();

  await button(page, "Share").click();
  await expect(remark(page)).toContainText("copied");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text.split("\n")).toEqual([
    "Baize · Dobon · 2026-01-01 (late)",
    points.map((it) => ["❌", "➖", "✅"][Math.sign(it) + 1]).join(""),
    expect.stringContaining(`${Math.abs(total)} points`),
    page.url(),
  ]);

  await link(page, "Today’s games").click();
  await link(page, "1 January 2026: 1 done, 1 late").click();
  await expect(page.getByText("Streak")).toHaveCount(0);
  await page.evaluate(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await button(page, "Share").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ text });
});

test("midnight changes nothing on the table, and the daily counts for its day", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime("2026-01-01T23:58:00Z");
  await open(page, "#/blackjack/daily");
  await press(page, "Enter", "Deal");
  await context.clock.setFixedTime("2026-01-02T00:03:00Z");
  await page.reload();
  await expect(page.getByText("1 Jan", { exact: true })).toBeVisible();
  await open(page, "#/today");
  await link(page, "Finish 1 Jan").click();
  await playBlackjack(page, "See the result");
  await page.keyboard.press("Enter");
  await link(page, "Today’s games").click();
  await expect(link(page, "1 January 2026: 1 done")).toBeVisible();
  await expect(link(group(page, "Blackjack"), "Play")).toBeVisible();
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
});

test("tomorrow opens, and a later or impossible date gets a message", async ({ page }) => {
  for (const [hash, words] of [
    ["#/dobon/daily?date=2026-01-02", "Round 1 of 4"],
    ["#/dobon/daily?date=2026-01-03", "haven’t been dealt yet"],
    ["#/today?date=2026-01-03", "haven’t been dealt yet"],
    ["#/today?date=2025-02-29", "is not a date"],
  ]) {
    await open(page, hash);
    await expect(main(page)).toContainText(words);
  }
});

test("a daily left open overnight gives way if untouched, and else says that it is late", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime("2027-01-04T22:00:00Z");
  await open(page, "#/blackjack/daily");
  await expect(page.getByText("4 Jan", { exact: true })).toBeVisible();
  await wake(page, "2027-01-05T08:00:00Z");
  await expect(page.getByText("5 Jan", { exact: true })).toBeVisible();
  await press(page, "Enter", "Deal");
  await expect(button(page, "Stand").or(button(page, "Decline"))).toBeEnabled();
  await wake(page, "2027-01-06T08:00:00Z");
  await expect(page.getByText("5 Jan · late")).toBeVisible();
});

test("a late mark from a wrong clock goes when it is corrected", async ({ page, context }) => {
  await context.clock.setFixedTime("2028-01-04T12:00:00Z");
  await open(page, "#/blackjack/daily?date=2027-01-04");
  await finish(page);
  await expect(page.getByText("Played late")).toBeVisible();
  await wake(page, "2027-01-04T12:10:00Z");
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await wake(page, "2027-01-05T12:00:00Z");
  await open(page, "#/today");
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
});
