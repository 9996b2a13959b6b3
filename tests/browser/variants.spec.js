// Spanish 21 and Free Bet, at the table and on the pages that teach them.
import { expect, open, press, test } from "./helpers/fixtures.js";
import { expectOnePrintedPage } from "./helpers/layout.js";
import { bankroll, button, choice, dialog, group, log, main, menu } from "./helpers/locators.js";

const ready = (page, name) => page.getByRole("button", { name, exact: true, disabled: false });

test("Spanish 21 pays a bonus at once, and a double is rescued by keyboard", async ({ page }) => {
  await open(page, "#/blackjack?rules=spanish-21&bet=10&stack=6S,9H,7S,KD,8S,5S,KH,6D,9C,2H");
  await expect(page.getByRole("img", { name: /^Spanish 21\. .* always wins/ })).toBeVisible();
  await press(page, "Enter", "Deal");
  await press(page, "h", "Hit");
  await expect(page.locator(".headline")).toContainText("6-7-8 in spades+30Bonus pays 3 to 1");
  await expect(bankroll(page)).toHaveText("1,030");
  await press(page, "Enter", "Deal");
  await press(page, "d", "Double");
  await press(page, "r", "Rescue");
  await expect(group(page, "Hand 1")).toContainText("Rescued −10");
  await expect(bankroll(page)).toHaveText("1,020");
});

test("Free Bet's moves cost nothing, and its tokens are told from chips", async ({ page }) => {
  await open(page, "#/blackjack?rules=free-bet&bankroll=10&bet=10&stack=8S,6H,8D,KC,3H,TD,9C,9S");
  await ready(page, "Deal").click();
  await expect(ready(page, "Split")).toContainText("Free");
  await ready(page, "Split").click();
  await ready(page, "Double").click();
  await expect(log(page)).toContainText("Double, free");
  for (const hand of ["Hand 1", "Hand 2"]) {
    await expect(group(page, hand).getByRole("img", { name: "Free token" })).toHaveCount(1);
  }
  await ready(page, "Stand").click();
  await expect(bankroll(page)).toHaveText("40");
});

test("the Rules dialog changes the game, and leaves out what that fixes", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  await menu(page, "Game").selectOption("Spanish 21");
  await expect(menu(page, "Hole card")).toHaveCount(0);
  await dialog(page)
    .getByRole("radio", { name: /^Free Bet/ })
    .check();
  await expect(dialog(page)).toContainText("House edge: 1.01%");
  await button(page, "Apply").click();
  await expect(page.locator(".felt.free-bet")).toBeVisible();

  await page.evaluate(() => location.assign("#/blackjack/count"));
  await expect(main(page)).toContainText("would mislead you at Free Bet");
  await page.evaluate(() => location.assign("#/blackjack/learn?lesson=stiffs"));
  await expect(main(page)).toContainText("Stand on hard 13–16 against 2–6.");
  await page.evaluate(() => location.assign("#/blackjack/learn?lesson=free-bet"));
  await expect(main(page)).toContainText(/Your usual chart would add \d\.\d\d% to the house edge/);
});

test("each game's chart prints on one page", async ({ page }) => {
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  for (const [rules, cell] of [
    ["spanish-21", "Hard 17 against A, after a double: Rescue, R"],
    ["free-bet", "Hard 17 against 8, with only a token: Hit, H"],
  ]) {
    await page.goto("about:blank");
    await open(page, `#/blackjack/strategy?rules=${rules}`);
    await expect(button(page, cell)).toBeVisible();
    for (const landscape of [false, true]) await expectOnePrintedPage(page, { landscape, margin });
  }
});

test("the calculator asks for the suits where they change the move", async ({ page }) => {
  await open(page, "#/blackjack/calculator?rules=spanish-21&hand=6,8&up=6");
  await expect(page.locator(".advice")).toHaveText("Stand");
  await choice(page, "Spades").check();
  await expect(page.locator(".advice")).toHaveText("Hit");
  await expect(page).toHaveURL(/hand=6S,8S/);
});
