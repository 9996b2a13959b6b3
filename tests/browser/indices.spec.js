// The index sheet, and the choice of a counting system.
import { expect, open, press, stacked, test } from "./helpers/fixtures.js";
import { expectOnePrintedPage } from "./helpers/layout.js";
import { button, chosen, dialog, field, figure, menu } from "./helpers/locators.js";
import { holdRequests } from "./helpers/waiting.js";

test("the sheet is worked out once, and its ticks are the coach's and the drill's", async ({
  page,
}) => {
  await open(page, "#/blackjack/indices");
  const twelve = page.getByRole("checkbox", {
    name: /Hard 12 against 3 Stand at \+2 or higher, otherwise Hit/,
  });
  await expect(twelve).toBeChecked();
  await page.getByRole("button", { name: /^None/ }).click();
  await twelve.check();
  await expect(page.getByText(/^You have checked 1\./)).toBeVisible();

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
    "Stand. The count is +5, and your index for this play is +2.",
  );
});

test("a system is chosen once, and every play prints on one page with the chart and the bets", async ({
  page,
}) => {
  await open(page, "#/blackjack/indices?system=zen&charlie=5");
  await button(page, "Edit card values").click();
  for (const card of ["2", "3", "4", "5", "6", "7", "10", "A"]) await field(page, card).fill("0");
  await button(page, "Use these tags").click();
  await expect(dialog(page).getByRole("alert")).toContainText("all zero");
  await button(page, "Cancel").click();
  await button(page, "Count with Zen").click();
  await page.getByRole("button", { name: /^All/ }).click();
  await expect(page.locator(".printed-plays li").nth(60)).toBeAttached();
  await expectOnePrintedPage(page);
  await open(page, "#/blackjack/lab");
  await expect(chosen(page, "Counting system")).toHaveText("Zen");
});

test("own tags stay in the list wherever a system is chosen", async ({ page }) => {
  await open(page, "#/blackjack/indices");
  await button(page, "Edit card values").click();
  await field(page, "2").fill("0.5");
  await field(page, "7").fill("0.5");
  await button(page, "Use these tags").click();
  await expect(chosen(page, "Counting system")).toHaveText("Custom system");
  for (const place of ["indices", "lab", "count"]) {
    await menu(page, "Counting system").selectOption("Hi-Lo");
    await page.goto("about:blank");
    await open(page, `#/blackjack/${place}`);
    await expect(chosen(page, "Counting system")).toHaveText("Hi-Lo");
    await menu(page, "Counting system").selectOption("Custom system");
  }
  await expect(figure(page, "7")).toHaveText("+0.5");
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
    await expect(page.getByText(/^You have checked 3\./)).toBeVisible();
    await page.getByText("Show them").click();
    for (const name of [/Hard 13 against 5 Stand at .* otherwise Hit/, /Hard 19 .* No index here/])
      await expect(page.getByRole("checkbox", { name })).toBeChecked();
    await expect(button(page, "Print")).toBeEnabled();
    await button(page, "Uncheck them").click();
    await expect(page.getByText(/^You have checked 1\./)).toBeVisible();
  });
});
