// Party games, in which people share one device.
import { playBlackjack } from "./helpers/blackjack.js";
import { skipTurnPauses } from "./helpers/determinism.js";
import { playDobon } from "./helpers/dobon.js";
import { expect, open, press, stored, test } from "./helpers/fixtures.js";
import {
  button,
  cards,
  choice,
  field,
  group,
  heading,
  main,
  plate,
  remark,
} from "./helpers/locators.js";
import { startParty } from "./helpers/social.js";

const NAMES = ["Ana", "<i>Bo</i>", "Cy"];
const rounds = (page, count) => choice(page.getByRole("radiogroup", { name: "Rounds" }), count);

test.beforeEach(({ context }) => context.addInitScript(skipTurnPauses));

test("three people play blackjack to a winner, and again with one tap", async ({ page }) => {
  await open(page, "#/home");
  await page.getByRole("link", { name: /^Blackjack party/ }).click();
  await rounds(page, "3").check();
  await startParty(page, NAMES);
  for (const [round, first] of NAMES.entries()) {
    await expect(page.getByText(`Round ${round + 1} of 3`).first()).toBeVisible();
    await expect(main(page)).toContainText(`${first}, place your bet`);
    // Each round's bets differ, so that no tie comes of them.
    for (const bet of [1, 2, 3].map((place) => `${10 * place + 7 ** round}`)) {
      await field(page, "Bet").fill(bet);
      await button(page, "Place bet").click();
      if (bet < 20) await page.reload();
    }
    await playBlackjack(page, round < 2 ? "Next round" : "See the standings");
    await expect(page.locator(".plate .place")).toHaveCount(3);
    await page.keyboard.press("Enter");
  }
  const leader = await page.locator(".standings .leads .name").first().innerText();
  await expect(heading(page, /win/)).toContainText(leader);
  await button(page, "Play again").click();
  await expect(page.getByText("Round 1 of 3").first()).toBeVisible();
  for (const name of NAMES) await expect(plate(page, name)).toContainText("1,000");
  expect(await stored(page, "blackjack")).toBeUndefined();
});

test("three people play a round of Dobon, and no hand is in the page under the cover", async ({
  page,
}) => {
  test.slow();
  await open(page, "#/home");
  await page.getByRole("link", { name: /^Dobon party/ }).click();
  await rounds(page, "1").check();
  await startParty(page, NAMES);
  await playDobon(page, button(page, "Play again"), async () => {
    const [all, pile] = [await cards(page), await cards(group(page, "Discard pile"))];
    const isCovered = await button(page, "Show my cards").isVisible();
    if (isCovered) expect(all).toBe(pile);
  });
  for (const name of NAMES) await expect(page.locator(".round-result")).toContainText(name);
  expect(await stored(page, "dobon")).toBeUndefined();
});

test("the key that draws shows no hand, and a reload covers one that was showing", async ({
  page,
}) => {
  await open(page, "#/dobon/party");
  await startParty(page, NAMES);
  await expect(page.getByText("Pass the device to Ana").first()).toBeVisible();
  await press(page, "Enter", "Show my cards");
  await expect(remark(page)).toHaveText("Show your cards first.");
  await page.keyboard.press("s");
  const hand = group(page, "Your hand").getByRole("img");
  await expect(hand).toHaveCount(5);
  const names = await hand.evaluateAll((all) => all.map((it) => it.ariaLabel.toLowerCase()));
  await page.reload();
  await expect(button(page, "Show my cards")).toBeEnabled();
  const all = (await page.content()).toLowerCase();
  expect(names.filter((name) => all.includes(name))).toEqual([]);
});

test("two people cannot have one name", async ({ page }) => {
  await open(page, "#/blackjack/party");
  await field(page, "Name 1").fill("Ana");
  await field(page, "Name 2").fill(" ana");
  await expect(page.getByText("Two players are named")).toBeVisible();
  await expect(button(page, "Start")).toBeDisabled();
});

for (const [first, second] of [
  ["blackjack", "dobon"],
  ["dobon", "blackjack"],
]) {
  test(`those who played ${first} are seated for ${second}`, async ({ page }) => {
    await open(page, `#/${first}/party`);
    await startParty(page, NAMES);
    await expect(page.locator(".dock")).toBeVisible();
    await open(page, `#/${second}/party`);
    for (const [seat, name] of NAMES.entries())
      await expect(field(page, `Name ${seat + 1}`)).toHaveValue(name);
  });
}
