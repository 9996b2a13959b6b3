// Betting and playing at the blackjack table, by mouse, key and touch.
import { holdPayouts } from "./helpers/determinism.js";
import { expect, PHONE, press, SCREENS, stacked, test } from "./helpers/fixtures.js";
import { offScreen, scrolls } from "./helpers/layout.js";
import {
  bankroll,
  betField,
  button,
  dialog,
  expectCards,
  group,
  main,
  remark,
} from "./helpers/locators.js";

const sumOf = (chips) =>
  chips.evaluateAll((all) => all.reduce((sum, it) => sum + Number(it.dataset.value), 0));

test("a split, a double and a surrender by keyboard", async ({ page }) => {
  await stacked(page, "8S,7H,8D,TC,3S,TD,2C,9D,TS,TH,6C,9S");
  await press(page, "ArrowUp", "Deal");
  await expect(betField(page)).toHaveValue("15");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await press(page, "p", "Split");
  await press(page, "d", "Double");
  await press(page, "Enter", "Hit");
  await press(page, "S", "Stand");
  await expectCards(group(page, "Hand 1"), "8S 3S TD");
  await expectCards(group(page, "Hand 2"), "8D 2C 9D");
  await expect(group(page, "Hand 1")).toContainText("Win +20");
  await expect(bankroll(page)).toHaveText("1,030");
  await press(page, "Enter", "Deal");
  await press(page, "r", "Surrender");
  await expect(bankroll(page)).toHaveText("1,025");
  await expect(page.getByRole("log")).toContainText(
    "The dealer turns over Nine of spades, making 19.",
  );
});

test("insurance and even money answer to Y, N and Enter", async ({ page }) => {
  await stacked(page, "TS,AH,9D,KC,AS,AD,KD,9C,AC,AH,QD,9S,TS,AS,TD,7C");
  for (const [key, name, total] of [
    ["y", "Insurance", "1,000"],
    ["y", "Even money", "1,010"],
    ["Enter", "Decline", "1,025"],
  ]) {
    await press(page, "Enter", "Deal");
    await press(page, key, name);
    await expect(bankroll(page)).toHaveText(total);
  }
  await press(page, "Enter", "Deal");
  await press(page, "n", "Decline");
  await expect(button(page, "Stand")).toBeEnabled();
});

test("betting by mouse, and an exact payout", async ({ page }) => {
  await stacked(page, "AS,9H,KD,7C", "&bankroll=100");
  for (const [name, bet] of [
    ["Add 25", "35"],
    ["Take back the top chip", "10"],
    ["Take back the top chip", "5"],
    ["×2: double the bet", "10"],
    ["All in", "100"],
    ["Clear", "0"],
    ["Add 5", "5"],
  ]) {
    await button(page, name).click();
    await expect(betField(page)).toHaveValue(bet);
  }
  await button(page, "Deal").click();
  await expect(bankroll(page)).toHaveText("107.50");
  await expect(betField(page)).toHaveValue("5");
});

test("a bad bet says why and deals nothing", async ({ page }) => {
  await stacked(page, "TS,9H,9D,8C");
  await betField(page).fill("abc");
  await button(page, "Deal").click();
  await expect(remark(page)).toContainText("not a number");
  await expect(bankroll(page)).toHaveText("1,000");
  await betField(page).fill("１００");
  await betField(page).press("Enter");
  await expect(bankroll(page)).toHaveText("900");
  await expect(main(page)).toBeFocused();
  await press(page, "s", "Stand");
  await expect(bankroll(page)).toHaveText("1,100");
});

test("a refused double says why, and a broke player is offered a reset", async ({ page }) => {
  await stacked(page, "6S,5H,5D,TC,6D", "&bankroll=10");
  await press(page, "Enter", "Deal");
  await expect(button(page, "Double")).toBeDisabled();
  await press(page, "d", "Stand");
  await expect(remark(page)).toContainText("Not enough chips");
  await page.keyboard.press("s");
  await expect(button(page, "Reset bankroll")).toHaveText("Reset bankroll");
  await button(page, "Reset bankroll").click();
  await button(page, "Cancel").click();
  await expect(bankroll(page)).toHaveText("0");
  await button(page, "Reset bankroll").click();
  await button(page, "Reset to 1,000").click();
  await expect(bankroll(page)).toHaveText("1,000");
});

test("shortcuts go by place on other layouts, and not when held, modified or under a dialog", async ({
  page,
}) => {
  await stacked(page, "2S,9H,3D,7C,2C,2D,2H");
  const keydown = (init) => main(page).dispatchEvent("keydown", init);
  await press(page, "Enter", "Deal");
  await expect(button(page, "Hit")).toBeEnabled();
  await keydown({ key: "h", code: "KeyH", repeat: true });
  await keydown({ key: "h", code: "KeyH", ctrlKey: true });
  await button(page, "Help").focus();
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("Raise or lower the bet");
  await page.keyboard.press("h");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);
  await expect(button(page, "Help")).toBeFocused();
  await keydown({ key: "р", code: "KeyH" });
  await expectCards(group(page, "Hand 1"), "2S 3D 2C");
});

test.describe("at the normal pace", () => {
  test.use({ settings: {} });

  test("the hole card is secret, and the dealer draws every 750 ms", async ({ page }) => {
    await page.clock.install();
    await stacked(page, "TS,4H,8D,AC,7S,9D");
    await press(page, "Enter", "Deal");
    await expect(button(page, "Stand")).toBeEnabled();
    expect(await main(page).innerHTML()).not.toMatch(/AC|Ace of clubs/);
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("s");
    const dealer = group(page, "Dealer");
    // Yew yields to the browser by a timer when a render runs long.
    const shows = (codes) =>
      expect(async () => {
        await page.clock.runFor(0);
        await expect(dealer.locator("[data-card]")).toHaveCount(codes.split(" ").length, {
          timeout: 100,
        });
      }).toPass();
    await shows("4H AC");
    await page.clock.runFor(740);
    await shows("4H AC");
    await page.clock.runFor(20);
    await shows("4H AC 7S");
    await page.clock.resume();
    await expect(group(page, "Hand 1")).toContainText("Lose −10");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [width, height] of SCREENS) {
    test(`four split hands fit ${width}×${height} and are played by touch`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await stacked(page, "8S,7H,8D,TC,8C,8H,2S,3D,7D,TD,QH,JS");
      for (const name of [
        "Add 5",
        "Deal",
        "Split",
        "Split",
        "Split",
        "Hit",
        "Hit",
        "Stand",
        "Stand",
        "Stand",
        "Stand",
      ]) {
        const box = await button(page, name).boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        await button(page, name).tap();
      }
      await expect(bankroll(page)).toHaveText("1,060");
      expect(await offScreen(page, ".card, .total, button")).toEqual([]);
      expect(await scrolls(page)).toBe(false);
    });
  }
});

test.describe("at the normal pace, on a phone", () => {
  test.use({ ...PHONE, settings: {} });

  test("a chip flies from the rack to the circle, and back at a tap", async ({ page }) => {
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      window.flown = [];
      Element.prototype.animate = function (...how) {
        if (this.dataset.value)
          flown.push(`${this.dataset.value} ${this.closest(".circle") ? "in" : "out"}`);
        return animate.apply(this, how);
      };
    });
    await stacked(page, "AS");
    await button(page, "Add 100").tap();
    await expect.poll(() => page.evaluate("flown")).toContain("100 in");
    expect(await sumOf(page.locator(".circle [data-value]"))).toBe(110);
    await button(page, "Take back the top chip").tap();
    await expect(betField(page)).toHaveValue("10");
    await expect.poll(() => page.evaluate("flown")).toContain("100 out");
  });

  test("the dealer pays chips that add up, with a vibration, and a press skips it", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.pulses = [];
      window.payments = 0;
      addEventListener("animationstart", ({ target }) => {
        payments += target.matches(".winnings > :first-child > :first-child");
      });
      navigator.vibrate = (pattern) => pulses.push(pattern.length);
    });
    await page.addInitScript(holdPayouts);
    await stacked(page, "AS,9H,KD,7C", "&bet=505");
    await button(page, "Deal").tap();
    await expect(page.locator(".headline")).toHaveText("Blackjack+757.50");
    await expect(bankroll(page)).toHaveText("1,757.50");
    expect(await sumOf(page.locator(".winnings [data-value]"))).toBe(757.5);
    await expect(page.locator(".counting i").first()).toHaveAttribute("data-figure", "495");
    await expect.poll(() => page.evaluate("pulses")).toContain(5);
    await expect(button(page, "Deal")).toBeEnabled();
    expect(await page.evaluate("payments")).toBeLessThanOrEqual(1);
    await page.locator(".circle").tap();
    await expect(page.locator(".winnings, .counting, .spark")).toHaveCount(0);
    await expect(page.locator(".headline")).toBeVisible();
    await expect(betField(page)).toHaveValue("505");
  });

  test("a double's card lies crosswise, beside a second stack", async ({ page }) => {
    await page.addInitScript(holdPayouts);
    await stacked(page, "6S,TH,5D,TC,9D", "&bet=25");
    await button(page, "Deal").tap();
    await expect(betField(page)).toHaveCount(0);
    await button(page, "Double").tap();
    const face = group(page, "Hand 1").locator('[data-card="9D"] svg');
    await expect(face).toHaveCSS("rotate", "90deg");
    await expect(page.locator('.stake .chip-stack [data-value="25"]')).toHaveCount(2);
  });
});
