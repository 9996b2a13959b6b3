// Whatever the page has shown is in storage as soon as storage can take it.
import { bet, firstReady, standThrough } from "./helpers/blackjack.js";
import { sample } from "./helpers/data.js";
import { allowFaults, generator, setFaults } from "./helpers/faults.js";
import { expect, open, openWith, press, saved, test } from "./helpers/fixtures.js";
import { TABLE_CHECKS } from "./helpers/invariants.js";
import { bankroll, button, expectCards, figure, group } from "./helpers/locators.js";
import { drawn, inStep } from "./helpers/waiting.js";

// 6H 4H 9S against 6C with AD in the hole, for a bet of 10.
const SAMPLE = sample("v1-blackjack");

const notice = (page) => page.getByRole("alert");

/** For each game: a move that changes its save, what the page shows of that, and what is stored. */
const GAMES = {
  blackjack: {
    async move(tab, below) {
      const name = await firstReady(tab, ["Deal", "Stand", "Decline"]);
      await button(tab, name === "Deal" && below(3) === 0 ? "Add 1" : name).click();
      await firstReady(tab, ["Deal", "Stand", "Decline"]);
    },
    async shown(tab) {
      const texts = [await bankroll(tab).textContent(), await bet(tab)];
      return texts.map((text) => Math.round(100 * text.replace(",", "")));
    },
    stored: (save) => [save.bankroll, save.seats[0].bet],
  },
  "rouge-et-noir": {
    async move(tab, below) {
      const moves = Number(await figure(tab, "Moves").textContent());
      await button(tab, moves > below(6) ? "Undo" : "Stock").click();
      await drawn(tab);
    },
    shown: async (tab) => Number(await figure(tab, "Moves").textContent()),
    stored: ({ game }) => game.moves.split("D").length - 1 - game.undone,
  },
};

test.beforeEach(({ context }) => allowFaults(context));

test("rounds played while storage was full are written from another game", async ({ page }) => {
  await open(page);
  await standThrough(page);
  await setFaults(page, { storage: "full" });
  for (let round = 0; round < 4; round++) await standThrough(page);
  await open(page, "#/rouge-et-noir?deal=1");
  await expect(notice(page)).toContainText("Storage is full");
  await setFaults(page);
  await button(page, "Stock").click();
  await expect(notice(page)).toHaveCount(0);
  await page.reload();
  await open(page, "#/stats");
  await expect(figure(page, "Rounds")).toHaveText("5");
  await expect(page.getByRole("link", { name: "Replay" })).toHaveCount(5);
});

test("a hand won while storage threw stays won", async ({ page }) => {
  await openWith(page, { blackjack: SAMPLE });
  await setFaults(page, { storage: "throws" });
  await press(page, "s", "Stand");
  await expect(bankroll(page)).toHaveText("1,010");
  await setFaults(page);
  await press(page, "Enter", "Deal");
  await expectCards(group(page, "Hand 1"), "AC 3S");
});

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name} is stored or under a notice, whenever storage fails`, async ({ page, context }) => {
    test.slow();
    const [below, tabs] = [generator(), [page, await context.newPage()]];
    for (const tab of tabs) await open(tab, `#/${name}`);
    await inStep(tabs);
    await game.move(page, below);
    const inStorage = async () => game.stored(await saved(page, name));
    let shown = await game.shown(page);
    for (let step = 0; step < 30; step++) {
      const [tab, storage] = [tabs[below(2)], [undefined, "full", "throws"][below(3)]];
      await expect.poll(() => game.shown(tab)).toEqual(shown);
      await setFaults(tabs, { storage });
      await inStep(tabs);
      await game.move(tab, below);
      await inStep(tabs);
      shown = await game.shown(tab);
      if (!storage) {
        await expect.poll(inStorage).toEqual(shown);
        for (const each of tabs) await expect(notice(each)).toHaveCount(0);
        if (below(3) === 0) await tab.reload();
      } else if (`${await inStorage()}` !== `${shown}`) {
        for (const each of tabs) await expect(notice(each)).toBeVisible();
      }
    }
    await setFaults(tabs);
    await expect(notice(page)).toHaveCount(0);
    await tabs[1].close();
    await page.reload();
    await expect.poll(() => game.shown(page)).toEqual(shown);
    await TABLE_CHECKS[name](page);
  });
}
