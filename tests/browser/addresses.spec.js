// Addresses that set up a table, and bad ones.
import { expect, open, press, stacked, stored, test } from "./helpers/fixtures.js";
import { bankroll, button, expectCards, group } from "./helpers/locators.js";

test("a practice table is marked, starts over on a reload and saves nothing", async ({ page }) => {
  await stacked(page, "as, 9h,10d,7C", "&rules=classic&bankroll=100&bet=20");
  await expect(page.getByText("Practice", { exact: true })).toBeVisible();
  await press(page, "Enter", "Deal");
  await expect(bankroll(page)).toHaveText("130");
  await page.reload();
  await expect(bankroll(page)).toHaveText("100");
  expect(await stored(page, "blackjack")).toBeUndefined();
});

test("a seed deals its golden cards, and Back and Forward work", async ({ page }) => {
  await open(page, "#/blackjack");
  await open(page, "#/blackjack?seed=42&bankroll=50");
  await press(page, "Enter", "Deal");
  await expectCards(group(page, "Hand 1"), "6H 4H");
  await page.goBack();
  await expect(bankroll(page)).toHaveText("1,000");
  await page.goForward();
  await expect(bankroll(page)).toHaveText("50");
});

test("a bad address names its fault and leads on to play", async ({ page }) => {
  const faults = {
    "#main": "no page called “main”",
    "#/blackjack?stack=<b>,AS": "“<b>” in the stack is not a card",
    "#/blackjack?bankroll=1000000001": "from 0 to 1,000,000,000",
    [`#/blackjack?${"a&".repeat(125_000)}`]: "at most 16,000 characters",
  };
  for (const [hash, fault] of Object.entries(faults)) {
    await open(page, hash);
    await expect(page.getByRole("alert")).toContainText(fault);
  }
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(button(page, "Deal")).toBeEnabled();
});
