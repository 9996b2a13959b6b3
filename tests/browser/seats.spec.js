// Friends and computer players at the blackjack table.
import { standThrough } from "./helpers/blackjack.js";
import { skipTurnPauses } from "./helpers/determinism.js";
import { expect, open, PHONE, stacked, test } from "./helpers/fixtures.js";
import { expectToFit } from "./helpers/layout.js";
import {
  bankroll,
  betField,
  button,
  choice,
  chosen,
  dialog,
  expectCards,
  field,
  group,
  menu,
  plate,
} from "./helpers/locators.js";
import { inStep } from "./helpers/waiting.js";

test.beforeEach(({ context }) => context.addInitScript(skipTurnPauses));

test("people choose a name and a face, and the owner's go to Dobon too", async ({ page }) => {
  await open(page);
  await button(page, "Seats").click();
  await field(page, "Your name").fill("x".repeat(25));
  await expect(page.getByRole("alert")).toContainText("up to 24");
  await field(page, "Your name").fill("<i>Ana");
  await page.locator("summary").click();
  await choice(page, "Clara").check();
  await page.getByRole("combobox", { name: "Seat 2" }).selectOption("A friend");
  await page.locator("summary").last().click();
  await choice(page, "Club").last().check();
  await button(page, "Apply").click();
  await page.reload();
  await expect(plate(page, "<i>Ana").locator("use")).toHaveAttribute("href", "#portrait-9");
  await expect(plate(page, "Friend 2").locator("use")).toHaveAttribute("href", "#portrait-3");
  await open(page, "#/dobon");
  await expect(page.locator(".own .nameplate")).toContainText("<i>Ana");
  await expect(group(page, "Milo")).toBeVisible();
  await expect(group(page, "Clara")).toHaveCount(0);
});

test.describe("on a phone, with the coach open", () => {
  test.use({ ...PHONE, settings: { pace: "instant", coach: "always" } });

  test("every seat shows how it stands, and opens to its cards and bankroll", async ({ page }) => {
    const seats = "&seats=friend,you,computer&bets=50,20,10";
    await stacked(page, "TS,8S,KD,AH,9S,8D,QD,7C,TD,TH", seats);
    for (const name of ["Deal", "Insurance", "Decline", "Stand", "Split"])
      await button(page, name).tap();
    await expect(page.locator(".verdict")).toHaveText(
      "You: Split was right. Earlier mistake: Taking insurance (Friend 1)",
    );
    await plate(page, "Friend 1").tap();
    await expectCards(page.locator(".seat.open"), "TS 9S");
    await expect(page.getByRole("status", { name: "Friend 1" })).toHaveText("925");
    await expect(button(page, "Stand")).toHaveCount(0);
    await button(page, "Back to the hand").tap();
    for (let hand = 0; hand < 2; hand++) await button(page, "Stand").tap();
    await expectCards(page.locator(".seat.open"), "8S TD 8D TH");
    await expect(page.locator(".seat")).toHaveText([
      /19.*Insurance −25.*Friend 1 +Bankroll 1,025/,
      /18.*Push 0.*18.*Push 0.*You +Bankroll 1,000/,
      /20.*Win \+10.*Milo/,
    ]);
  });
});

test.describe("alone on a phone", () => {
  test.use(PHONE);

  test("a tap on an empty circle adds a hand, whose cards lie by its own chips", async ({
    page,
  }) => {
    await stacked(page, "TS,9H,8D,7C,TD,9S,8S,TC");
    await button(page, "Add a hand on the right").tap();
    await button(page, "Add a hand on the left").tap();
    await button(page, "Add 25").tap();
    await button(page, "Change the bet on the right").tap();
    await button(page, "Side bets").tap();
    await choice(page, "21+3").check();
    await button(dialog(page), "5").tap();
    await expect(page.locator(".circle .amount")).toHaveText(["35", "10", "10"]);
    await button(page, "Deal").tap();
    await expect(bankroll(page)).toHaveText("940");
    for (const [place, codes] of ["TS TD", "9H 9S", "8D 8S"].entries()) {
      const hand = group(page, `Hand ${place + 1}`);
      await expectCards(hand, codes);
      const [cards, chips] = [
        await hand.boundingBox(),
        await page.locator(".circle").nth(place).boundingBox(),
      ];
      expect(Math.abs(cards.x + cards.width / 2 - chips.x - chips.width / 2)).toBeLessThan(3);
    }
    await expect(page.locator(".plate")).toHaveCount(0);
  });
});

test("a name that is refused is not saved", async ({ page }) => {
  await open(page);
  await button(page, "Seats").click();
  await menu(page, "Seat 2").selectOption("A friend");
  await field(page, "Name in seat 2").fill("Ana");
  await field(page, "Your name").pressSequentially("Ana");
  await expect(page.getByRole("alert")).toContainText("“Ana” already means someone else");
  await button(page, "Close").click();
  await button(page, "Settings").click();
  await expect(field(page, "Your name")).toHaveValue("");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("seven seats fit every screen", async ({ page }) => {
    await open(page, "#/blackjack?seed=5&seats=computer,computer,friend,you,you,computer,computer");
    await button(page, "Deal").tap();
    await expect(button(page, "Stand")).toBeEnabled();
    await expectToFit(page, ".card, button, .name");
  });
});

test("the panel returns to you, and chips follow the friend", async ({ page }) => {
  await stacked(page, "TS,TH,7D,9S,9H,TC", "&seats=you,friend&bets=10,110");
  await standThrough(page);
  await button(page, "Add 5").click();
  await expect(bankroll(page)).toHaveText("1,010");
  await expect(betField(page)).toHaveValue("15");

  await button(page, "Seats").click();
  await field(page, "Name in seat 2").fill("you");
  await expect(dialog(page).getByRole("alert")).toContainText("already means someone else");
  await field(page, "Name in seat 2").fill("Zoë");
  await button(page, "Apply").click();
  await button(page, "Seats").click();
  await field(page, "Name in seat 2").fill("Bo");
  await expect(group(dialog(page), "Zoë")).toContainText("1,110");
  await menu(page, "Seat 5").selectOption("A friend");
  await field(page, "Name in seat 5").fill("ZOË");
  await button(page, "Apply").click();
  for (const [name, chips] of [
    ["Bo", "1,000"],
    ["ZOË", "1,110"],
  ]) {
    await plate(page, name).click();
    await expect(page.getByRole("status", { name })).toHaveText(chips);
  }
});

test("an open Seats dialog follows another tab", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab);
    await button(tab, "Seats").click();
  }
  await inStep([page, other]);
  await menu(other, "Seat 2").selectOption("A friend");
  await button(other, "Apply").click();
  await expect(chosen(page, "Seat 2")).toHaveText("A friend");
});
