// Saves that are resumed, shared between tabs, damaged, or from a later release.
import { standThrough } from "./helpers/blackjack.js";
import { sample } from "./helpers/data.js";
import { downloaded } from "./helpers/files.js";
import { expect, open, openWith, press, stored, test } from "./helpers/fixtures.js";
import { bankroll, button, expectCards, group } from "./helpers/locators.js";
import { inStep, settled } from "./helpers/waiting.js";

// 6H 4H 9S against 6C with AD in the hole, for a bet of 10.
const SAMPLE = sample("v1-blackjack");

test.describe("at the normal pace", () => {
  test.use({ settings: {} });

  test("a reload resumes the round, even while the dealer is playing", async ({ page }) => {
    await openWith(page, { blackjack: SAMPLE });
    await expectCards(group(page, "Hand 1"), "6H 4H 9S");
    await expect(bankroll(page)).toHaveText("990");
    await press(page, "s", "Stand");
    await page.reload();
    await expectCards(group(page, "Dealer"), "6C AD");
    await expect(bankroll(page)).toHaveText("1,010");
    await press(page, "Enter", "Deal");
    await page.reload();
    await expectCards(group(page, "Hand 1"), "AC 3S");
  });
});

test("two tabs share one game, and the one last used holds the lock", async ({ page, context }) => {
  await openWith(page, { blackjack: SAMPLE });
  const other = await context.newPage();
  await open(other);
  await inStep([page, other]);
  const holder = async () =>
    (await page.evaluate(() => navigator.locks.query())).held.map((it) => it.clientId);
  await button(other, "Stand").click();
  await expect(bankroll(page)).toHaveText("1,010");
  await inStep([page, other]);
  const first = await holder();
  expect(first).toHaveLength(1);
  await button(page, "Deal").click();
  await expectCards(group(other, "Hand 1"), "AC 3S");
  await expect.poll(holder).not.toEqual(first);
});

test("a tab that has not heard of another's move adopts it instead of making its own", async ({
  page,
  context,
}) => {
  await page.addInitScript(() =>
    addEventListener("storage", (it) => it.stopImmediatePropagation()),
  );
  await openWith(page, { blackjack: SAMPLE });
  const other = await context.newPage();
  await open(other);
  await inStep([page, other]);
  await button(other, "Stand").click();
  await expect.poll(() => stored(page, "blackjack")).toContain('"HS"');
  await button(page, "Hit").click();
  await expect(bankroll(page)).toHaveText("1,010");
  await expectCards(group(page, "Hand 1"), "6H 4H 9S");
});

test("a damaged save is set aside and can be downloaded", async ({ page }) => {
  const damaged = SAMPLE.slice(0, 90);
  await openWith(page, { blackjack: damaged });
  await expect(page.getByRole("alert")).toContainText("set aside");
  await press(page, "Enter", "Deal");
  expect(await downloaded(page, "Download")).toBe(damaged);
  expect(await stored(page, "set-aside:blackjack:1")).toBe(damaged);
});

test("a round that no longer replays refunds its stake", async ({ page }) => {
  await openWith(page, { blackjack: SAMPLE.replace('"H"', '"P"').replace("99000", "49000") });
  await expect(page.getByRole("alert")).toContainText("refunded");
  await expect(bankroll(page)).toHaveText("500");
});

test("a newer save is left alone, and so is its history", async ({ page }) => {
  await openWith(page, { blackjack: SAMPLE.replace('"version":1', '"version":99') });
  const everything = () => page.evaluate(() => ({ ...localStorage }));
  const before = await everything();
  await expect(page.getByRole("alert")).toContainText("newer version");
  await standThrough(page);
  await settled(page);
  const after = await everything();
  expect(after["baize:blackjack"]).toBe(before["baize:blackjack"]);
  expect(Object.keys(after).join()).not.toContain("history");
});

test("with storage blocked, play goes on in memory", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    // After the fixture's own script, which stores the settings.
    addEventListener("DOMContentLoaded", () =>
      Object.defineProperty(window, "localStorage", { get }),
    );
  });
  await open(page);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await button(page, "Deal").click();
  await open(page, "#/blackjack?seed=1");
  await page.goBack();
  await expect(group(page, "Hand 1").locator("[data-card]")).toHaveCount(2);
});

test("with storage full, play goes on, and saving resumes when there is room", async ({ page }) => {
  await openWith(page, { blackjack: SAMPLE });
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await press(page, "s", "Stand");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await expect(bankroll(page)).toHaveText("1,010");
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await press(page, "Enter", "Deal");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expectCards(group(page, "Hand 1"), "AC 3S");
});
