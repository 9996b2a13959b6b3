// Chips, the paying of a win, the ways to sit, and the company at the table.
import { holdPayouts } from "./determinism.js";
import {
  bankroll,
  betField,
  button,
  choice,
  dialog,
  expect,
  expectCards,
  field,
  figure,
  group,
  open,
  PHONE,
  plate,
  press,
  stacked,
  test,
} from "./fixtures.js";

const sumOf = (chips) =>
  chips.evaluateAll((all) => all.reduce((sum, it) => sum + Number(it.dataset.value), 0));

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

test("each way to sit is one tap, and only sets the settings", async ({ page }) => {
  await stacked(page, "TS,6H,TD,9C");
  await expect(button(page, "Play")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Show the count" }).check();
  await button(page, "Close").click();
  await expect(figure(page, "Decks left")).toHaveText("6.0");
  await button(page, "Coached").click();
  await expect(figure(page, "Running")).toHaveCount(0);
  await press(page, "Enter", "Deal");
  await expect(page.getByRole("complementary")).toContainText("Stand. Standing on 20 wins");
  await press(page, "h", "Hit");
  await button(dialog(page), "Cancel").click();
  await button(page, "Settings").click();
  await expect(choice(page, "Always")).toBeChecked();
  await page.getByRole("switch", { name: "Warn before a mistake" }).uncheck();
  await button(page, "Close").click();
  await expect(page.locator(".way[aria-pressed=true]")).toHaveCount(0);
});

test("people choose a name and a face, and the owner's go to Dobon too", async ({ page }) => {
  await open(page);
  await button(page, "Seats").click();
  await field(page, "Your name").fill("x".repeat(25));
  await expect(page.getByRole("alert")).toContainText("at most 24");
  await field(page, "Your name").fill("<i>Ana");
  await page.locator("summary").click();
  await choice(page, "Queen Heart").check();
  await page.getByRole("combobox", { name: "Seat 2" }).selectOption("A friend");
  await page.locator("summary").last().click();
  await choice(page, "Ace Club").last().check();
  await button(page, "Apply").click();
  await page.reload();
  await expect(plate(page, "<i>Ana").locator("use")).toHaveAttribute("href", "#portrait-9");
  await expect(plate(page, "Friend 2").locator("use")).toHaveAttribute("href", "#portrait-3");
  await open(page, "#/dobon");
  await expect(page.locator(".own .nameplate")).toContainText("<i>Ana");
  await expect(group(page, "Jack Diamond")).toBeVisible();
  await expect(group(page, "Queen Heart")).toHaveCount(0);
});

test.describe("on a phone, with the coach open", () => {
  test.use({ ...PHONE, settings: { pace: "instant", coach: "always" } });

  test("every seat shows how it stands, and opens to its cards and bankroll", async ({ page }) => {
    const seats = "&seats=friend,you,computer&bets=50,20,10";
    await stacked(page, "TS,8S,KD,AH,9S,8D,QD,7C,TD,TH", seats);
    for (const name of ["Deal", "Insurance", "Decline", "Stand", "Split"])
      await button(page, name).tap();
    await expect(page.locator(".verdict")).toHaveText(
      "You: Split was right. Earlier: Friend 1: Insurance on 19 cost 2.13 chips",
    );
    await plate(page, "Friend 1").tap();
    await expectCards(page.locator(".stage"), "TS 9S");
    await expect(page.getByRole("status", { name: "Friend 1" })).toHaveText("925");
    await expect(button(page, "Stand")).toHaveCount(0);
    await button(page, "Back to the hand").tap();
    for (let hand = 0; hand < 2; hand++) await button(page, "Stand").tap();
    await expectCards(page.locator(".stage"), "8S TD 8D TH");
    await expect(page.locator(".plate")).toHaveText([
      /Friend 1 Total 19 Stake 50Insurance 25 \+25/,
      /You Total 18·.18 Stake 40 0/,
      /Jack ♦.? Total 20 Stake 10 \+10/,
    ]);
  });
});
