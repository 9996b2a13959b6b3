import { standThrough } from "./blackjack.js";
import {
  bankroll,
  betField,
  button,
  dialog,
  expect,
  expectCards,
  field,
  group,
  menu,
  open,
  PHONE,
  press,
  remark,
  stacked,
  test,
} from "./fixtures.js";

const unfold = (page, name) => dialog(page).getByText(name, { exact: true }).click();
const card = (page, name) => dialog(page).getByRole("radio", { name: new RegExp(`^${name}`) });
const log = (page) => page.getByRole("log");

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

test("the coach says when the number of cards changes the move", async ({ page }) => {
  await stacked(page, "2S,6H,3D,TC,4C,3S,5D", "&charlie=5&moves=HH&coach=on");
  await expect(page.getByRole("complementary", { name: "Coach" })).toContainText(
    "Hit. On two cards it would be Stand with 12 against the dealer’s 6, but you have 4",
  );
  await press(page, "h", "Hit");
  await expect(log(page)).toContainText("Hand 1: Charlie, +10.");
});

test("the dialog prices each choice, and says why one is closed", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  // As Michael Shackleford gives them.
  await expect(dialog(page).getByRole("listitem").filter({ hasText: "7:5" })).toHaveText(
    "7:5: +0.45",
  );
  await expect(card(page, "Britain")).toHaveAccessibleName(
    /House edge: 0\.6\d% Costs 2\.\d\d an hour, betting 5$/,
  );
  await expect(menu(page, "Early surrender")).toBeHidden();
  await menu(page, "Hole card").selectOption("None, original bets only");
  await expect(menu(page, "Late surrender")).toHaveCount(0);
  await expect(dialog(page)).toContainText("so it needs a hole card");
  await unfold(page, "Rarer rules");
  await field(page, "Least bet").fill("50");
  await field(page, "Greatest bet").fill("25");
  await expect(page.getByRole("alert")).toHaveText("The least bet cannot be above the greatest.");
  await expect(button(page, "Apply")).toBeDisabled();
  await field(page, "Greatest bet").fill("1,000");
  await button(page, "Apply").click();
  await expect(betField(page)).toHaveValue("50");
  await page.reload();
  await expect(page.locator(".placard")).toHaveText("Original bets only · Bets 50 to 1,000");
  await betField(page).fill("20");
  await page.keyboard.press("Enter");
  await expect(remark(page)).toContainText("The least bet at this table is 50.");
});

test("a table is saved under a name, and its link brings it to someone else", async ({
  page,
  friend,
}) => {
  const name = "Sam & <b>Jo’s";
  await open(page);
  await button(page, "Rules").click();
  await card(page, "Macau").check();
  await menu(page, "Decks").selectOption("2");
  await unfold(page, "Save or share this table");
  await field(page, "Table’s name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByText("It is saved among your tables")).toBeInViewport();
  await button(page, "Share table").click();
  const link = await field(page, "Link").inputValue();
  await page.reload();
  await button(page, "Rules").click();
  await card(page, name).check();
  await expect(menu(page, "Decks")).toHaveValue("2");
  await button(page, `Forget ${name}`).click();
  await button(page, `Forget for good: ${name}`).click();
  await expect(card(page, name)).toHaveCount(0);
  await expect(page.locator(".dialog-body")).toBeFocused();

  await friend.goto(link);
  await button(friend, "Rules").click();
  await button(friend, "Save table").click();
  await expect(card(friend, name)).toBeChecked();
});

test("side bets are off until asked for, survive a reload, and are counted apart", async ({
  page,
}) => {
  await open(page);
  await expect(page.locator(".side-spot")).toHaveCount(0);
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
  await expect(page.getByRole("main")).toContainText("side bets have cost you 2.47 chips: 24.7%");
});

test.describe("the calculator", () => {
  test.use(PHONE);
  const values = (page) => page.getByRole("main").getByRole("listitem");

  test("answers as it is tapped, keeps its address, and leads to the table", async ({ page }) => {
    await open(page, "#/blackjack/calculator?rules=classic");
    for (const key of ["10", "6", "10"]) await button(page, key).tap();
    // The reference figures for 10 and 6 against a 10 in one deck.
    await expect(values(page)).toHaveText(["Hit−50.69", "Stand−54.30"]);
    await page.getByRole("button", { name: /Seen/ }).tap();
    for (const key of ["5", "5", "5", "4"]) await button(page, key).tap();
    await expect(page).toHaveURL(/calculator\?hand=T,6&up=T&gone=5,5,5,4&rules=classic$/);
    await page.reload();
    await expect(page.getByRole("main")).toContainText(
      "The chart says Hit, but with these very cards Stand",
    );
    await page.getByRole("link", { name: "Play it at a practice table" }).tap();
    await expectCards(group(page, "Hand 1"), "TS 6H");
    await expect(button(page, "Stand")).toBeEnabled();
    await page.goBack();
    await expect(values(page)).toHaveCount(2);
  });

  test("takes keys, and gives the reason for an impossible hand", async ({ page }) => {
    await open(page, "#/blackjack/calculator?decks=1");
    await page.keyboard.type("aaaaa");
    await expect(page.getByRole("alert")).toHaveText("That cannot be: one deck holds only 4 aces.");
    await page.keyboard.press("Backspace");
    await expect(values(page)).toHaveCount(2);
  });
});
