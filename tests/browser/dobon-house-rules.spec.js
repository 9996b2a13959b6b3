// Dobon's house rules: several cards at once, manual calling, and sets that are kept and shared.
import { expect, open, test } from "./helpers/fixtures.js";
import { button, dialog, expectCards, group, heading, main } from "./helpers/locators.js";

const SEVENS =
  "#/dobon?together=yes&stack=7H,7C,7S,3D,KD,QS,QH,QD,QC,KS,TS,TH,TD,TC,KC,9S,9H,9D,9C,KH,4H";
/** After your 3H, the rival's only answer is the 9H. */
const duel = (kept) => `#/dobon?players=2&cards=4&calling=manual&stack=3H,${kept},9H,KS,KC,KD,4H`;
const hand = (page) => group(page, "Your hand");
const card = (page, code) => hand(page).locator(`[data-card="${code}"]`);
const tapCorner = (locator) => locator.click({ position: { x: 8, y: 20 } });

test("several cards go down by taps or by keys", async ({ page }) => {
  await open(page, SEVENS);
  await tapCorner(card(page, "7H"));
  await tapCorner(card(page, "7S"));
  await button(page, "Play 2 cards").click();
  await expect(card(page, "7S")).toHaveCount(0);
  await expect(card(page, "7C")).toBeVisible();

  await page.reload();
  await expect(button(page, "Hint")).toBeEnabled();
  await main(page).focus();
  await page.keyboard.type("123");
  await expect(hand(page).locator('[data-card^="7"]')).toHaveCount(0);
});

test("under manual calling no sum shows, a true call wins and a false one draws two", async ({
  page,
}) => {
  await open(page, duel("AS,4C,4D"));
  await expect(button(page, "Dobon!")).toBeDisabled();
  await expect(page.getByText("Sum")).toHaveCount(0);
  await tapCorner(card(page, "3H"));
  await button(page, "Dobon!").click();
  await expect(heading(page, "You win by Dobon")).toBeVisible();

  await open(page, duel("AS,4C,5H"));
  await tapCorner(card(page, "3H"));
  await button(page, "Dobon!").click();
  await expect(hand(page).getByRole("button")).toHaveCount(5);
  await expect(main(page)).toContainText("False call! You draw 2.");
});

test("manual calling is one tap from the table", async ({ page }) => {
  await open(page, SEVENS);
  await expect(page.getByText("Sum 37")).toBeVisible();
  await page.getByRole("switch", { name: "Manual calling" }).check();
  await expect(page.getByText("Sum 37")).toHaveCount(0);
  await expectCards(hand(page), "3D 7C 7S 7H KD");
});

test("each guest has a Dobon! button", async ({ page }) => {
  await open(
    page,
    "#/dobon?people=2&players=2&cards=4&calling=manual&stack=9H,5C,6C,7C,AS,AH,3D,4C,4H",
  );
  await button(page, "Show my cards").click();
  await card(page, "9H").locator("..").click();
  await expect(button(page, "Friend 1: Dobon!")).toBeDisabled();
  await button(page, "Friend 2: Dobon!").click();
  await expect(heading(page, "Friend 2 wins by Dobon")).toBeVisible();
});

test("a set of rules is refused with its reason, and then kept and shared", async ({ page }) => {
  await open(page, "#/dobon");
  await button(page, "Rules").click();
  await dialog(page).getByText("Special cards").click();
  await page.getByRole("combobox", { name: "Skip" }).selectOption("8");
  await expect(page.getByRole("alert")).toContainText("can’t both be 8");
  await expect(button(dialog(page), "New match")).toBeDisabled();
  await page.getByRole("combobox", { name: "Wild" }).selectOption("None");

  await dialog(page).getByText("Save or share this table").click();
  await page.getByRole("textbox", { name: "Table name" }).fill("Class <3B>");
  await button(page, "Save table").click();
  await expect(page.getByRole("radio", { name: /Class <3B>.*Skip: 8/ })).toBeChecked();
  await button(page, "Share table").click();
  const link = await page.locator(".share input").inputValue();

  await page.goto(link);
  await expect(main(page).getByText("Round 1 of 8")).toBeVisible();
  await button(page, "Help").click();
  await expect(dialog(page).getByRole("term").first()).toHaveText("8");
  await expect(dialog(page)).not.toContainText("Is wild");
});
