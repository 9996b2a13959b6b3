// The strategy and counting drills.
import { expect, open, press, test } from "./helpers/fixtures.js";
import { button, cards, choice, main, menu } from "./helpers/locators.js";
import { drawn, settled } from "./helpers/waiting.js";

const prompt = (page) => page.locator(".prompt");
const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));
const hiLo = (code) => "23456".includes(code[0]) - "TJQKA".includes(code[0]);

async function countCards(page, pace) {
  await page.clock.install();
  await open(page, "#/blackjack/train");
  await choice(page, "Running count").check();
  await menu(page, "Pace").selectOption(pace);
  await press(page, "Enter", "Start");
  await drawn(page);
}

test("the strategy and deviation drills mark answers and keep their progress", async ({ page }) => {
  await open(page, "#/blackjack/train");
  await menu(page, "Hands").selectOption("Soft totals");
  await expect(prompt(page)).toContainText("Soft");
  await page.keyboard.press("r");
  await expect(prompt(page)).toContainText("No. Soft");
  await page.reload();
  await expect(page.locator(".status dd")).toHaveText(["0 / 1", "0", "1"]);

  await choice(page, "Deviations").check();
  await expect(prompt(page)).toContainText("true count");
  await page.locator(".answers button").first().click();
  await expect(page.getByRole("log")).toContainText("or higher, otherwise");
});

test("the counting drills accept the right count", async ({ page }) => {
  await open(page, "#/blackjack/train");
  await choice(page, "Running count").check();
  await menu(page, "Pace").selectOption("Timed deck");
  let count = 0;
  await press(page, "Enter", "Start");
  await expect(button(page, "Next")).toBeVisible();
  while (await button(page, "Next").isVisible()) {
    count += hiLo(await cards(page.locator(".flash")));
    await page.keyboard.press("Enter");
    await drawn(page);
  }
  // Answers that reach ten go by letters.
  const letter = await button(page, signed(count)).getAttribute("aria-keyshortcuts");
  await page.keyboard.type(letter ?? `${count}`);
  await expect(prompt(page)).toContainText("Right.");

  await choice(page, "True count").check();
  await settled(page);
  const dealt = (await page.locator(".large-tray").getAttribute("aria-label")).match(/\d+$/)[0];
  const decks = 6 - dealt / 52;
  await button(page, `${decks}`).click();
  await expect(prompt(page)).toContainText("The running count is");
  const running = (await prompt(page).innerText()).replace("−", "-").match(/[-+]?\d+/)[0];
  await button(page, signed(Math.floor(running / decks) + 0)).click();
  await expect(page.locator(".status dd").first()).toHaveText("2 / 2");
});

test("a timed deck is not fooled by the clock, and does not count a dialog", async ({ page }) => {
  await countCards(page, "Timed deck");
  await page.clock.runFor(100_000);
  await page.clock.setSystemTime(Date.now() - 3_600_000);
  await button(page, "Settings").click();
  await page.clock.runFor(500_000);
  await button(page, "Close").click();
  await drawn(page);
  await main(page).focus();
  while (await button(page, "Next").isVisible()) {
    await page.keyboard.press("Enter");
    await drawn(page);
  }
  await page
    .getByRole("button", { name: /^[−+]?\d+$/ })
    .first()
    .click();
  await expect(main(page)).toContainText(/ 1\d\d\.\d s/);
});

test("cards stop turning behind a dialog", async ({ page }) => {
  await countCards(page, "1.5 sec per card");
  await button(page, "Settings").click();
  const progress = main(page).getByText(/Card \d+ of/);
  await drawn(page);
  const before = await progress.textContent();
  await page.clock.runFor(6000);
  await expect(progress).toHaveText(before);
});

test("pairs are not offered where nothing splits", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  await page.getByRole("radio", { name: "Classic" }).check();
  await button(page, "Apply").click();
  await open(page, "#/blackjack/train");
  const kinds = menu(page, "Hands").getByRole("option");
  await expect(kinds).toHaveText(["All hands", "Hard totals", "Soft totals"]);
});
