// The hand calculator.
import { expect, open, PHONE, test } from "./helpers/fixtures.js";
import { button, expectCards, group, main } from "./helpers/locators.js";

test.use(PHONE);
const values = (page) => main(page).getByRole("listitem");

test("it answers as it is tapped, keeps its address, and leads to the table", async ({ page }) => {
  await open(page, "#/blackjack/calculator?rules=classic");
  for (const key of ["10", "6", "10"]) await button(page, key).tap();
  // The reference figures for 10 and 6 against a 10 in one deck.
  await expect(values(page)).toHaveText(["Hit−50.69", "Stand−54.30"]);
  await page.getByRole("button", { name: /Seen/ }).tap();
  for (const key of ["5", "5", "5", "4"]) await button(page, key).tap();
  await expect(page).toHaveURL(/calculator\?hand=T,6&up=T&gone=5,5,5,4&rules=classic$/);
  await page.reload();
  await expect(main(page)).toContainText(
    "Basic strategy says Hit, but with these exact cards Stand",
  );
  await page.getByRole("link", { name: "Play it at a practice table" }).tap();
  await expectCards(group(page, "Hand 1"), "TS 6H");
  await expect(button(page, "Stand")).toBeEnabled();
  await page.goBack();
  await expect(values(page)).toHaveCount(2);
});

test("it takes keys, and gives the reason for an impossible hand", async ({ page }) => {
  await open(page, "#/blackjack/calculator?decks=1");
  await page.keyboard.type("aaaaa");
  await expect(page.getByRole("alert")).toHaveText(
    "That’s not possible: one deck holds only 4 aces.",
  );
  await page.keyboard.press("Backspace");
  await expect(values(page)).toHaveCount(2);
});
