import { readFileSync } from "node:fs";
import { heading, playDobon } from "./company.js";
import {
  button,
  cards,
  expect,
  expectCards,
  group,
  offScreen,
  open,
  openWith,
  PHONE,
  press,
  remark,
  resize,
  SCREENS,
  scrolls,
  stored,
  test,
} from "./fixtures.js";
import { inStep, record } from "./waiting.js";

const SAMPLE = readFileSync(new URL("../data/saves/v1-dobon.json", import.meta.url), "utf8");
const OTHERS = "QS,QH,QD,QC,3C,TS,TH,TD,TC,4C,KS,KH,KD,KC,5C";
const stacked = (page, stack) => open(page, `#/dobon?stack=${stack}`);
const hand = (page) => group(page, "Your hand");

test("the guide leads to a call, and then a whole match is played against Hard rivals", async ({
  page,
}) => {
  test.slow();
  await open(page, "#/dobon");
  await expect(page.getByText("Welcome to Dobon")).toBeVisible();
  await playDobon(page, heading(page, "You win by Dobon"));
  await button(page, "Rules").click();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page.getByRole("dialog"), "New match").click();
  await page.locator("main").focus();
  await playDobon(page, heading(page, "the match"));
  await expect(page.locator(".scores tbody tr")).toHaveCount(9);
  const { records } = JSON.parse(await stored(page, "dobon")).data;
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
    await expect(group(tab, "Queen Heart")).toContainText("−72");
    await expectCards(group(tab, "Queen Heart"), "");
  }
  await inStep([page, other]);
  await button(other, "Game").click();
  await button(other, "Give up").click();
  await expect(page.getByText("Round 1 of 8")).toBeVisible();
  expect(JSON.parse(await stored(page, "dobon")).data.records[1].matches).toBe(1);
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
    await stacked(page, "KH,AS,2S,3S,3D,9H,QS,QD,QC,JC,TS,TD,TC,4C,4D,7S,7D,7C,5C,5D,6H");
    await button(page, "King of hearts").click();
    await expect(page.getByText("Sum 9 · call on 9")).toBeVisible();
    await expect(button(page, "Pass")).toBeEnabled();
    const shouts = await record(page, ".shout");
    await button(page, "Dobon!").click();
    await expect.poll(shouts).toContain("1 + 2 + 3 + 3 = 9");
    await expect(page.locator(".victor")).toHaveText(
      "You win by Dobon+174 ptCalled on Queen Heart’s card: Nine of hearts",
    );
    await expect(page.locator(".sums")).toBeHidden();
    await page.getByText("How it adds up").click();
    await expect(page.locator(".sums li").nth(1)).toContainText(
      "hand 50 + card 9 + caller’s hand 46−105",
    );
    await expect(page.locator(".sums li").first()).toContainText("+174");
  });

  test("a call is countered", async ({ page }) => {
    await stacked(page, "9H,2C,2S,3C,2D,AC,AS,AD,AH,5D,KD,QD,KC,QC,TC,8S,3D,4C,4S,4H,JH");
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
  await stacked(page, `3D,4H,8C,6S,7C,${OTHERS},9H&eights=suit`);
  await button(page, "Six of spades").click({ force: true });
  await expect(remark(page)).toContainText("Hearts, or any 9 or 8");
  await press(page, "h", "Hint");
  await expect(page.locator(".guidance")).toContainText(/of (hearts|clubs).*: it/);
  await button(page, "Eight of clubs").click();
  await page.keyboard.press("Escape");
  await expect(hand(page).getByRole("button", { disabled: false })).toHaveCount(2);
  await button(page, "Eight of clubs").click();
  await button(page, "Diamonds").click();
  await expect(page.getByRole("log")).toContainText("Queen Heart: Queen of diamonds.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a chain of four 2s costs 16 cards, and the hand still fits every screen", async ({
    page,
  }) => {
    await stacked(page, "2S,KS,KH,KD,KC,2H,QS,QH,QD,QC,2D,JS,JH,JD,JC,2C,TS,TH,TD,TC,9S&seed=1");
    await button(page, "Two of spades").tap();
    await expect(page.getByText("Play a 2 or draw 16", { exact: true })).toBeVisible();
    await button(page, "Draw").tap();
    await expect(hand(page).getByRole("button")).toHaveCount(20);
    for (const [width, height] of SCREENS) {
      await resize(page, width, height);
      expect(await offScreen(page, ".card, button, .nameplate")).toEqual([]);
      expect(await scrolls(page)).toBe(false);
    }
  });
});
