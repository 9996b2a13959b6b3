// Blackjack's Rules dialog, saved tables, side bets, and the strategy chart.
import { standThrough } from "./helpers/blackjack.js";
import { expect, open, press, saved, stacked, test, unfold } from "./helpers/fixtures.js";
import { expectOnePrintedPage } from "./helpers/layout.js";
import {
  bankroll,
  betField,
  button,
  chosen,
  dialog,
  field,
  log,
  main,
  menu,
  remark,
} from "./helpers/locators.js";

/** A table that the Rules dialog offers. */
const table = (page, name) => dialog(page).getByRole("radio", { name: new RegExp(`^${name}`) });

async function expectChartOnOnePage(page) {
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  for (const landscape of [false, true]) await expectOnePrintedPage(page, { landscape, margin });
}

async function lookAtChart(page) {
  await page.getByRole("link", { name: "Strategy chart" }).click();
  await expect(page.getByRole("heading", { name: /^Basic strategy/ })).toBeVisible();
  await page.goBack();
  await button(page, "Rules").click();
}

test("presets and custom rules change the table", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  await page.getByRole("radio", { name: "Six-five" }).check();
  await page.getByRole("combobox", { name: "Decks" }).selectOption("8");
  await page.getByRole("radio", { name: "Six-five" }).check();
  await expect(page.getByRole("combobox", { name: "Decks" })).toHaveValue("1");
  await page.getByRole("combobox", { name: "Decks" }).selectOption("3");
  await button(page, "Apply").click();
  await page.reload();
  await expect(page.getByRole("img", { name: "Blackjack pays 6 to 5" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Shoe, 156 cards" })).toBeVisible();
  await button(page, "Rules").click();
  await expect(table(page, "Custom rules 3 decks .* Current$")).toBeChecked();
});

test("the rules dialog shows the edge, and leads to a chart that prints on one page", async ({
  page,
}) => {
  await open(page);
  await button(page, "Rules").click();
  await expect(dialog(page)).toContainText("House edge: 0.33%");
  await page.getByRole("combobox", { name: "Dealer on soft 17" }).selectOption("Hits");
  await expect(dialog(page)).toContainText("House edge: 0.53%");
  await page.getByRole("link", { name: "Strategy chart" }).click();
  await expect(button(page, "Hard 11 against A: Double, otherwise Hit, Dh")).toHaveText("Dh");
  await expectChartOnOnePage(page);

  await open(page, "#/blackjack/strategy?rules=casino");
  await button(page, "Hard 11 against 10: Double, otherwise Hit, Dh").focus();
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "Hard 11 against A: Hit, H")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(dialog(page).getByRole("listitem")).toHaveCount(4);
});

test("early surrender comes before the peek, and playing on takes the risk", async ({ page }) => {
  await stacked(page, "TS,TH,6D,AC,TD,TC,6S,AH", "&early=ten");
  await press(page, "Enter", "Deal");
  await expect(button(page, "Hit")).toHaveCount(0);
  await button(page, "Surrender").click();
  await expect(bankroll(page)).toHaveText("995");
  await press(page, "Enter", "Deal");
  await press(page, "o", "Play on");
  await expect(bankroll(page)).toHaveText("985");
});

test("the dialog prices the choice in hand, and says why one is closed", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  await table(page, "Britain").check();
  await expect(dialog(page)).toContainText(/You lose about 6\.\d\d an hour at 10 a hand/);
  await expect(table(page, ".* Current$")).toHaveAccessibleName(/^Casino 6 decks · Pays 3 to 2/);
  await table(page, "Casino").check();
  await menu(page, "Blackjack pays").selectOption("7:5");
  // As Michael Shackleford gives it.
  await expect(dialog(page)).toContainText("0.45% worse for you");
  await expect(menu(page, "Early surrender")).toBeHidden();
  await menu(page, "Hole card").selectOption("None, original bets only");
  await expect(menu(page, "Late surrender")).toHaveCount(0);
  await expect(dialog(page)).toContainText("so it needs a hole card");
  await unfold(page, "Less common rules");
  await field(page, "Minimum bet").fill("50");
  await field(page, "Maximum bet").fill("25");
  await expect(page.getByRole("alert")).toHaveText("The minimum bet can’t be above the maximum.");
  await expect(button(page, "Apply")).toBeDisabled();
  await field(page, "Maximum bet").fill("1,000");
  await button(page, "Apply").click();
  await expect(betField(page)).toHaveValue("50");
  await page.reload();
  await expect(
    main(page).getByText("Original bets only · Bets 50 to 1,000", { exact: true }),
  ).toBeVisible();
  await betField(page).fill("20");
  await page.keyboard.press("Enter");
  await expect(remark(page)).toContainText("The table minimum is 50.");
});

test("a table is saved under a name, and its link brings it to someone else", async ({
  page,
  friend,
}) => {
  const name = "Sam & <b>Jo’s";
  await open(page);
  await button(page, "Rules").click();
  await table(page, "Macau").check();
  await menu(page, "Decks").selectOption("2");
  await unfold(page, "Save or share this table");
  await field(page, "Table name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByText("It is saved at the top")).toBeInViewport();
  await button(page, "Share table").click();
  const link = await field(page, "Link").inputValue();
  await page.reload();
  await button(page, "Rules").click();
  await table(page, name).check();
  await expect(menu(page, "Decks")).toHaveValue("2");
  await button(page, `Delete ${name}`).click();
  await button(page, `Delete for good: ${name}`).click();
  await expect(table(page, name)).toHaveCount(0);
  await expect(page.locator(".dialog-body")).toBeFocused();

  await friend.goto(link);
  await button(friend, "Rules").click();
  await button(friend, "Save table").click();
  await expect(table(friend, name)).toBeChecked();
});

test("side bets are off until asked for, survive a reload, and are counted apart", async ({
  page,
}) => {
  await open(page);
  await expect(
    page.getByRole("button", { name: /^(Perfect Pairs|21\+3|Lucky Ladies)/ }),
  ).toHaveCount(0);
  await button(page, "Rules").click();
  await unfold(page, "Side bets");
  await page.getByRole("switch", { name: "Lucky Ladies" }).check();
  await button(page, "Apply").click();
  await button(page, "Lucky Ladies: 0").click();
  await expect(dialog(page)).toContainText("House edge: 24.71%");
  await button(dialog(page), "10").click();
  await page.reload();
  await expect(button(page, "Lucky Ladies: 10")).toBeVisible();
  await standThrough(page);
  await expect(log(page)).toContainText("Hand 1, Lucky Ladies:");
  await open(page, "#/stats");
  await expect(main(page)).toContainText("side bets have cost you 2.47 chips: 24.7%");
});

test("looking at a chart changes nothing", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  await menu(page, "Decks").selectOption("4");
  await button(page, "Apply").click();
  await button(page, "Rules").click();
  await table(page, "Classic").check();
  await lookAtChart(page);
  await expect(menu(page, "Decks")).toHaveValue("4");

  await menu(page, "Decks").selectOption("2");
  await lookAtChart(page);
  await expect(dialog(page)).toContainText("Your changes are not applied yet.");
  expect((await saved(page, "blackjack")).game.rules).toContain("decks=4");
});

test("a saved table is marked while in force, and is shared and changed by its name", async ({
  page,
}) => {
  await open(page);
  await button(page, "Rules").click();
  await menu(page, "Decks").selectOption("4");
  await unfold(page, "Save or share this table");
  await field(page, "Table name").fill("Friday");
  await button(page, "Save table").click();
  await button(page, "Apply").click();
  await page.reload();
  await button(page, "Rules").click();
  await expect(table(page, "Friday")).toBeChecked();
  await unfold(page, "Save or share this table");
  await button(page, "Share table").click();
  await expect(field(page, "Link")).toHaveValue(/table=Friday&/);
  await menu(page, "Decks").selectOption("2");
  await button(page, "Save table").click();
  await expect(table(page, "Friday 2 decks")).toBeChecked();

  await table(page, "Macau").check();
  await field(page, "Table name").fill("Friday");
  await button(page, "Save table").click();
  await expect(page.getByRole("alert")).toContainText("You already have a table called “Friday”.");
  await button(page, "Replace that table").click();
  await expect(table(page, "Friday 6 decks")).toBeChecked();
});

test("a refusal shows in the dialog that is open", async ({ page }) => {
  await open(page, "#/blackjack?bankroll=12&bet=10&pairs=0");
  await button(page, "Perfect Pairs: 0").click();
  await button(dialog(page), "5").click();
  await expect(dialog(page).getByText("that needs another 3.")).toBeVisible();
});

test("a chart with longer hands prints on one page", async ({ page }) => {
  for (const rules of ["rules=live-online", "charlie=7&doublecards=any&decks=1&early=all"]) {
    await page.goto("about:blank");
    await open(page, `#/blackjack/strategy?${rules}`);
    await expect(page.getByRole("heading", { name: "With more cards" })).toBeVisible();
    await expectChartOnOnePage(page);
  }
});

test("changed rules are kept on the way to the chart", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  await menu(page, "Decks").selectOption("2");
  await menu(page, "Dealer on soft 17").selectOption("Hits");
  await page.getByRole("link", { name: "Strategy chart" }).click();
  await page.goBack();
  await button(page, "Rules").click();
  await expect(chosen(page, "Decks")).toHaveText("2");
  await expect(chosen(page, "Dealer on soft 17")).toHaveText("Hits");
});
