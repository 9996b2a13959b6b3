// Dobon against computer players.
import { sample } from "./helpers/data.js";
import { playDobon } from "./helpers/dobon.js";
import { expect, open, openWith, PHONE, press, saved, test } from "./helpers/fixtures.js";
import { expectToFit } from "./helpers/layout.js";
import {
  button,
  cards,
  chosen,
  dialog,
  expectCards,
  group,
  heading,
  main,
  remark,
} from "./helpers/locators.js";
import { inStep, record } from "./helpers/waiting.js";

const SAMPLE = sample("v1-dobon");
const OTHERS = "QS,QH,QD,QC,3C,TS,TH,TD,TC,4C,KS,KH,KD,KC,5C";
const openStack = (page, stack) => open(page, `#/dobon?stack=${stack}`);
const hand = (page) => group(page, "Your hand");

test("the guide leads to a call, and then a whole match is played against Hard rivals", async ({
  page,
}) => {
  test.slow();
  await open(page, "#/dobon");
  await expect(page.getByText("Welcome to Dobon")).toBeVisible();
  await playDobon(page, heading(page, "You win by Dobon"));
  await button(page, "Rules").click();
  await page.getByRole("combobox", { name: "Opponents" }).selectOption("Hard");
  await button(dialog(page), "New match").click();
  await main(page).focus();
  await playDobon(page, heading(page, "the match"));
  await expect(page.locator(".scores tbody tr")).toHaveCount(9);
  const { records } = await saved(page, "dobon");
  expect(records.map((it) => [it.matches, it.rounds])).toEqual([
    [0, 0],
    [0, 0],
    [1, 8],
  ]);
});

test("a reload and a second tab resume the match, which can be given up", async ({
  page,
  context,
}) => {
  await openWith(page, { dobon: SAMPLE }, "#/dobon");
  await expect(button(page, "Hint")).toBeEnabled();
  const [held, pile] = [await cards(hand(page)), await cards(group(page, "Discard pile"))];
  await page.reload();
  const other = await context.newPage();
  await open(other, "");
  for (const tab of [page, other]) {
    await expectCards(hand(tab), held);
    await expectCards(group(tab, "Discard pile"), pile);
    await expect(group(tab, "Clara")).toContainText("−72");
    await expectCards(group(tab, "Clara"), "");
  }
  await inStep([page, other]);
  await button(other, "Game").click();
  await button(other, "Give up").click();
  await expect(page.getByText("Round 1 of 8")).toBeVisible();
  expect((await saved(page, "dobon")).records[1].matches).toBe(1);
});

test("a rival still moves when another tab has overtaken its first try", async ({ page }) => {
  await page.addInitScript(() => {
    const read = Storage.prototype.getItem;
    let writes = 5;
    Storage.prototype.getItem = function (key) {
      if (key === "baize:dobon" && this[key] && writes-- > 0) this[key] += " ";
      return read.call(this, key);
    };
  });
  await openWith(page, { dobon: SAMPLE.replace(" JS", "") }, "#/dobon");
  await expect(button(page, "Hint")).toBeEnabled();
});

test.describe("at the quick pace", () => {
  test.use({ settings: { pace: "quick" } });

  test("play waits for a call, which is staged and paid", async ({ page }) => {
    await openStack(page, "KH,AS,2S,3S,3D,9H,QS,QD,QC,JC,TS,TD,TC,4C,4D,7S,7D,7C,5C,5D,6H");
    await button(page, "King of hearts").click();
    await expect(page.getByText("Sum 9 · Dobon on 9")).toBeVisible();
    await expect(button(page, "Pass")).toBeEnabled();
    const shouts = await record(page, ".shout");
    await button(page, "Dobon!").click();
    await expect.poll(shouts).toContain("1 + 2 + 3 + 3 = 9");
    await expect(page.locator(".winners")).toHaveText(
      "You win by Dobon+174 ptDobon on Clara’s card: Nine of hearts",
    );
    await expect(page.locator(".sums")).toBeHidden();
    await page.getByText("How it adds up").click();
    await expect(page.locator(".sums li").nth(1)).toContainText(
      "hand 50 + card 9 + caller’s hand 46−105",
    );
    await expect(page.locator(".sums li").first()).toContainText("+174");
  });

  test("a call is countered", async ({ page }) => {
    await openStack(page, "9H,2C,2S,3C,2D,AC,AS,AD,AH,5D,KD,QD,KC,QC,TC,8S,3D,4C,4S,4H,JH");
    const shouts = await record(page, ".shout");
    await button(page, "Nine of hearts").click();
    await expect.poll(shouts).toContain("Counter!");
    await expect(heading(page, "You win by a counter")).toBeVisible();
    await expect(page.locator(".others li", { hasText: "−314" })).toBeVisible();
  });
});

test("an unplayable card says why, a hint gives a reason, and naming a suit can be cancelled", async ({
  page,
}) => {
  await openStack(page, `3D,4H,8C,6S,7C,${OTHERS},9H&eights=suit`);
  await button(page, "Six of spades").click({ force: true });
  await expect(remark(page)).toContainText("Hearts, or any 9 or 8");
  await press(page, "h", "Hint");
  await expect(page.locator(".guidance")).toContainText(/of (hearts|clubs).*: it/);
  await button(page, "Eight of clubs").click();
  await page.keyboard.press("Escape");
  await expect(hand(page).getByRole("button", { disabled: false })).toHaveCount(2);
  await button(page, "Eight of clubs").click();
  await button(page, "Diamonds").click();
  await expect(page.getByRole("log")).toContainText("Clara: Queen of diamonds.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a chain of four 2s costs 16 cards, and the hand still fits every screen", async ({
    page,
  }) => {
    await openStack(page, "2S,KS,KH,KD,KC,2H,QS,QH,QD,QC,2D,JS,JH,JD,JC,2C,TS,TH,TD,TC,9S&seed=1");
    await button(page, "Two of spades").tap();
    await expect(page.getByText("Play another 2 or draw 16", { exact: true })).toBeVisible();
    await button(page, "Draw").tap();
    await expect(hand(page).getByRole("button")).toHaveCount(20);
    await expectToFit(page, ".card, button, .nameplate");
  });
});

test("the rules show the number of rounds in force", async ({ page }) => {
  await open(page, "#/dobon?rounds=3");
  await button(page, "Rules").click();
  await expect(chosen(page, "Rounds")).toHaveText("3");
});

test.describe("at the normal pace", () => {
  test.use({ settings: {} });

  test("the match's scores wait for the table", async ({ page }) => {
    await page.clock.install();
    await open(
      page,
      "#/dobon?stack=KH,AC,AS,3C,4S,9H,QC,QS,QD,JC,TC,TS,TD,6C,6S,7C,7S,7D,5C,5S,7H",
    );
    await button(page, "King of hearts").click();
    await expect(button(page, "Dobon!")).toBeVisible();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, "Dobon!").click();
    await button(page, "Game").click();
    await expect(dialog(page).getByRole("row", { name: "Total" })).toHaveText("Total0000");
  });
});
