// What must hold of each game at any time: the player can act, and no card or chip is missing.
import { expect, saved } from "./fixtures.js";
import { bankroll, cards, group } from "./locators.js";

const START = 100_000;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** How many cards the pile with this name says that it holds. */
async function cardsIn(page, pile) {
  const picture = page.getByRole("img", { name: new RegExp(`^${pile}, `) });
  return Number((await picture.getAttribute("aria-label")).match(/\d+/)[0]);
}

/** Every round is filed once, and starts from the chips that the last one left, or from a reset. */
async function expectChipsToAddUp(page) {
  const save = await saved(page, "blackjack");
  if (!save) return;
  const pages = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.includes("history")),
  );
  const rounds = pages
    .flatMap(([, text]) => JSON.parse(text).data)
    .flatMap((run) => run.rounds)
    .sort((a, b) => a.number - b.number);
  expect(rounds.length).toBe(save.totals.rounds);
  expect(sum(rounds.map((round) => round.net))).toBe(save.totals.net);
  let chips = START;
  for (const round of rounds) {
    expect([chips, START]).toContain(round.bankroll - round.net - round.side_net);
    chips = round.bankroll;
  }
  // A round under way began with those chips; a finished one ended with them.
  const filed = (await page.locator(".controls.betting").count()) > 0;
  expect([chips, START]).toContain(filed ? save.bankroll : save.game.bankrolls[0]);
  const shown = (await bankroll(page).textContent()).replaceAll(",", "");
  expect(Math.round(100 * shown)).toBe(save.bankroll);
}

export const TABLE_CHECKS = {
  async blackjack(page) {
    await expect(page.locator(".controls .primary:not([aria-disabled])").first()).toBeVisible();
    await expect(async () => {
      const rules = (await saved(page, "blackjack"))?.game.rules;
      const decks = Number(rules?.match(/decks=(\d)/)[1] ?? 6);
      const [shoe, tray] = [await cardsIn(page, "Shoe"), await cardsIn(page, "Discard tray")];
      expect(shoe + tray + (await page.locator(".hand .card").count())).toBe(52 * decks);
      await expectChipsToAddUp(page);
    }).toPass();
  },

  async "rouge-et-noir"(page) {
    await expect(page.locator(".board")).toBeVisible();
    await expect(async () => {
      const deals = Number((await page.locator("#deals-left").textContent()).match(/\d/)?.[0] ?? 0);
      const inStock = 104 - (await page.locator(".board .card").count());
      // The last deal is of seven cards, of nine in the deep game, and of ten in the guided one.
      const isGuided = (await page.locator(".deal-name").textContent()) === "Guided game";
      const short = isGuided ? [0] : [3, 1];
      expect(deals ? short.map((it) => 10 * deals - it) : [0]).toContain(inStock);
    }).toPass();
    await expect(page.locator("[data-held]")).toHaveCount(0);
  },

  async dobon(page) {
    await expect(
      page.locator(".own-hand.choosing, .main:not([aria-disabled])").first(),
    ).toBeVisible();
    const held = await page.locator(".rival .card, .own-hand .card").count();
    const pile = Number(await group(page, "Discard pile").getAttribute("data-size"));
    expect(held + pile + (await cardsIn(page, "Stock"))).toBe(52);
    const faces = (await cards(page.locator(".rival, .own-hand, .discard-pile"))).split(" ");
    expect(new Set(faces).size).toBe(faces.length);
    for (const scores of (await saved(page, "dobon"))?.scores ?? []) expect(sum(scores)).toBe(0);
  },
};

/** Away from the three tables: there is something to do. */
const offersAWay = (page) =>
  expect(page.locator("main :is(a, button):not([aria-disabled]):visible").first()).toBeVisible();

export const OTHER_CHECKS = Object.fromEntries(
  [
    "blackjack/learn?lesson=next",
    "blackjack/train",
    "blackjack/calculator",
    "blackjack/lab",
    "blackjack/count",
    "blackjack/daily",
    "blackjack/party",
    "blackjack/tournament?format=standard&level=casual",
    "rouge-et-noir/daily",
    "dobon/daily",
    "dobon/party",
  ].map((path) => [path, offersAWay]),
);
