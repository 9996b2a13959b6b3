import { readFileSync } from "node:fs";
import { graded, standThrough } from "./blackjack.js";
import {
  button,
  cards,
  choice,
  expect,
  expectCards,
  field,
  group,
  menu,
  offScreen,
  open,
  PHONE,
  plate,
  press,
  remark,
  resize,
  SCREENS,
  scrolls,
  stacked,
  test,
} from "./fixtures.js";
import { drawn, settled } from "./waiting.js";

const prompt = (page) => page.locator(".prompt");
const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));
const hiLo = (code) => "23456".includes(code[0]) - "TJQKA".includes(code[0]);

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
  await page.locator("main").focus();
  for (let round = 0; round < 3; round++) await standThrough(page);
  const last = await cards(group(page, "Hand 1"));
  await graded(page);

  await open(page, "#/stats");
  await expect(page.getByRole("img", { name: "Your bankroll round by round" })).toBeVisible();
  await expect(page.locator(".rounds li")).toHaveCount(3);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export CSV").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`\r\n3,2,'=1+1<b>,10,`);
  await page.getByRole("link", { name: "Replay" }).first().click();
  await press(page, "Enter", "Deal");
  await expectCards(group(page, "Hand 1"), last);
  await expect(page.locator(".felt.coached")).toBeVisible();
});

test.describe("with the counter's aids on", () => {
  test.use({ settings: { pace: "instant", show_count: true, spot_checks: true, show_edge: true } });

  test("the count leaves out the hole card, and is checked every fourth round", async ({
    page,
  }) => {
    await stacked(page, "2S,TH,3S,TD,2H,TS,3H,TC,2D,KH,3D,KD,2C,KS,4C,9C");
    await expect(page.locator(".counts dd")).toHaveText(["0", "0", "6.0", "−0.33%"]);
    await press(page, "Enter", "Deal");
    await expect(page.locator(".counts dd").first()).toHaveText("+1");
    await press(page, "s", "Stand");
    for (let round = 0; round < 3; round++) {
      await press(page, "Enter", "Deal");
      await press(page, "s", "Stand");
    }
    await button(page.getByRole("dialog"), "+1").click();
    await expect(remark(page)).toHaveText("Right. The count is +1.");
  });
});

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
  await expect(page.getByRole("log")).toContainText("or more; otherwise");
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
  const dealt = (await page.locator(".side-tray").getAttribute("aria-label")).match(/\d+$/)[0];
  const decks = 6 - dealt / 52;
  await button(page, `${decks}`).click();
  await expect(prompt(page)).toContainText("Running count");
  const running = (await prompt(page).innerText()).replace("−", "-").match(/[-+]?\d+/)[0];
  await button(page, signed(Math.floor(running / decks) + 0)).click();
  await expect(page.locator(".status dd").first()).toHaveText("2 / 2");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("seven seats fit every screen", async ({ page }) => {
    await open(page, "#/blackjack?seed=5&seats=computer,computer,friend,you,you,computer,computer");
    await button(page, "Deal").tap();
    await expect(button(page, "Stand")).toBeEnabled();
    for (const [width, height] of SCREENS) {
      await resize(page, width, height);
      expect(await offScreen(page, ".card, button, .name")).toEqual([]);
      expect(await scrolls(page)).toBe(false);
    }
  });
});
