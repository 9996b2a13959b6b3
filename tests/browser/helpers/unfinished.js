// Leaves every part of release 11726f9 in the middle. It runs on that release alone.
import { firstReady, playBlackjack, standThrough } from "./blackjack.js";
import { playDobon } from "./dobon.js";
import { expect, open, press, stored, unfold } from "./fixtures.js";
import { button, dialog, field, group, main, menu } from "./locators.js";
import { CHALLENGE } from "./second-release.js";
import { startParty } from "./social.js";
import { settled } from "./waiting.js";

const step = (page) => main(page).getByText(/^\d+ \/ \d+$/);
const TURNS = ["Deal", "Stand", "Decline"];

/** Deals until a hand waits for a move. */
async function dealAHand(page) {
  for (let name; name !== "Stand"; ) {
    name = await firstReady(page, TURNS);
    if (name !== "Stand") await button(page, name).click();
  }
}

/** Plays the first card that fits, or draws, and waits for the rivals. */
async function takeATurn(page) {
  const fits = group(page, "Your hand").getByRole("button", { disabled: false });
  await settled(page);
  await page.keyboard.press((await fits.count()) > 0 ? "1" : "Enter");
  await settled(page);
}

/** Tries one key after another until a lesson goes on to its next step. */
async function answer(page) {
  await step(page).waitFor();
  const place = async () => `${await step(page).allTextContents()}`.split(" ")[0];
  const before = await place();
  for (let tries = 0; (await place()) === before; tries++) {
    await page.keyboard.press(["a", "b", "c", "d", "s", "n", "h", "p", "r"][tries % 9]);
    await settled(page);
    if (await page.getByRole("button", { name: "Next", disabled: false }).count())
      await page.keyboard.press("Enter");
    await settled(page);
  }
}

async function playOwnTable(page) {
  await open(page, "#/blackjack");
  await button(page, "Rules").click();
  await menu(page, "Decks").selectOption("2");
  await unfold(page, "Side bets");
  await page.getByRole("switch", { name: "Perfect Pairs" }).check();
  await dialog(page).getByText("Save or share this table").click();
  await field(page, /^Table(’s)? name$/).fill("Kitchen");
  await page.keyboard.press("Enter");
  await button(page, "Apply").click();
  await button(page, "Perfect Pairs: 0").click();
  await button(dialog(page), "5").click();
  await button(page, "Seats").click();
  await field(page, "Your name").fill("Ana");
  await menu(page, "Seat 2").selectOption("A friend");
  await field(page, "Name in seat 2").fill("Zoë");
  await menu(page, "Seat 3").selectOption({ index: 3 });
  await button(page, "Apply").click();
  await main(page).focus();
  for (let round = 0; round < 30; round++) await standThrough(page);
  await dealAHand(page);
}

async function study(page) {
  await open(page, "#/blackjack/train");
  for (let asked = 1; asked <= 4; asked++) {
    await press(page, "s", "Stand");
    await expect.poll(() => stored(page, "training")).toContain(`"asked":${asked}`);
    await page.reload();
  }
  await open(page, "#/blackjack/learn?lesson=values");
  do await answer(page);
  while (await step(page).count());
  await open(page, "#/blackjack/learn?lesson=placement");
  await answer(page);
  await open(page, "#/blackjack/learn?lesson=stiffs");
  await answer(page);

  await open(page, "#/blackjack/indices");
  await menu(page, "Counting system").selectOption("Zen");
  await page.getByRole("button", { name: /^None/ }).click();
  await page.getByRole("checkbox", { name: /Hard 12 against 3/ }).check();
  await open(page, "#/blackjack/lab");
  await page.getByText(/^More (choices|options)$/).click();
  await field(page, "Rounds").fill("200,000");
  await button(page, /^Run/).click();
  await expect(main(page)).toContainText("Rounds played: 200,000.");
  await field(page, /^Plan(’s)? name$/).fill("Weekend");
  await button(page, "Save plan").click();
  await open(page, "#/blackjack/count");
  await button(page, "Start a shoe").click();
  await dealAHand(page);
}

async function playTheOtherGames(page) {
  await open(page, "#/rouge-et-noir?deal=1&rules=classic");
  await page.keyboard.type("78ddd");
  await button(page, "Undo").click();
  await open(page, "#/dobon");
  await button(page, "Skip").click();
  await playDobon(page, button(page, "Next round"));
  await button(page, "Next round").click();
  await takeATurn(page);
}

async function playWithOthers(page) {
  await open(page, "#/blackjack/daily");
  await playBlackjack(page, "See the result");
  await open(page, "#/blackjack/challenge?set=7");
  for (let round = 0; round < 3; round++) await standThrough(page);
  await dealAHand(page);
  await open(page, "#/rouge-et-noir/daily");
  await button(page, "Stock").click();
  await open(page, "#/dobon/daily");
  await takeATurn(page);
  await open(page, `#/${CHALLENGE}`);
  await button(page, "Play").click();
  await takeATurn(page);

  await open(page, "#/blackjack/party");
  await startParty(page, ["Ana", "Bo", "Cy"]);
  for (const name of ["Next", "Next"]) await button(page, name).click();
  await playBlackjack(page, "Next round");
  for (const name of ["Next round", "Next", "Next"]) await button(page, name).click();
  await dealAHand(page);
  await open(page, "#/dobon/party");
  await button(page, "Start").click();
  await button(page, "Show my cards").click();
  await takeATurn(page);
}

export async function leaveEverythingUnfinished(page) {
  await playOwnTable(page);
  await study(page);
  await playTheOtherGames(page);
  await playWithOthers(page);
}
