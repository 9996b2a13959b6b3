// A worker that fails, stalls or comes back may delay an answer, and does nothing else.
import { firstReady, standThrough } from "./helpers/blackjack.js";
import { sample } from "./helpers/data.js";
import { allowFaults, generator, setFaults } from "./helpers/faults.js";
import { expect, open, openWithOnly, press, saved, stacked, test } from "./helpers/fixtures.js";
import { bankroll, button, dialog, figure, group } from "./helpers/locators.js";
import { openAfter, SOLUTION } from "./helpers/solitaire.js";
import { inStep } from "./helpers/waiting.js";

const HARD = sample("v1-dobon").replace("normal", "hard");
const RIVAL_TO_MOVE = HARD.replace(" JS", "");

test.beforeEach(({ context }) => allowFaults(context));

test("rounds wait for the worker, and are graded when it returns", async ({ page }) => {
  await open(page);
  await setFaults(page, { worker: "fails" });
  for (let round = 0; round < 10; round++) await standThrough(page);
  await open(page, "#/stats");
  await expect(page.getByText("10 rounds are waiting")).toBeVisible();
  await expect(page.getByText("Waiting to be graded", { exact: true })).toHaveCount(10);
  await expect(figure(page, "Luck")).toHaveText("0");
  await setFaults(page);
  await expect(page.getByText("to be graded")).toHaveCount(0);
  await expect(figure(page, "Expected")).not.toHaveText("0");
});

test("Hard waits, and a match that goes on as Normal counts as Normal", async ({ page }) => {
  await open(page);
  await setFaults(page, { worker: "fails" });
  await page.evaluate((save) => localStorage.setItem("baize:dobon", save), RIVAL_TO_MOVE);
  await open(page, "#/dobon");
  await button(page, "Continue on Normal").click();
  await expect(page.getByText("Round 2 of 8 · Normal")).toBeVisible();
  await setFaults(page);
  await button(page, "Game").click();
  await button(page, "Give up").click();
  await expect(page.getByText("Round 1 of 8 · Hard")).toBeVisible();
  expect((await saved(page, "dobon")).records.map((it) => it.matches)).toEqual([0, 1, 0]);
});

test("a worker that hangs is replaced", async ({ page }) => {
  await page.clock.install();
  await stacked(page, "TS,5S,7C,9S,6D,TC,9D", "&seats=computer,you");
  await setFaults(page, { worker: "hangs" });
  await press(page, "Enter", "Deal");
  await expect(button(page, "Have it play like the dealer")).toBeVisible();
  await setFaults(page);
  await page.clock.runFor(11_000);
  await expect(button(page, "Stand")).toBeEnabled();
});

test("a computer seat plays without its chart only when told to", async ({ page }) => {
  await stacked(page, "TS,TH,6C,3S,TD,TC,4D,9D", "&seats=computer,you");
  await setFaults(page, { worker: "fails" });
  await press(page, "Enter", "Deal");
  await button(page, "Have it play like the dealer").click();
  await press(page, "s", "Stand");
  await expect(group(page, "Hand 1")).toContainText("17");
  await expect(bankroll(page)).toHaveText("1,010");
});

test("a new solitaire waits for its proof, and a routine game still counts as won", async ({
  page,
}) => {
  await openAfter(page, SOLUTION.slice(0, -2));
  await setFaults(page, { worker: "fails" });
  await page.reload();
  await button(page, "Game").click();
  await button(dialog(page), "New game").click();
  await button(page, "Take a random deal").click();
  await expect(figure(page, "Moves")).toHaveText("0");
  expect((await saved(page, "rouge-et-noir")).records[0]).toMatchObject({ won: 1, streak: 1 });
});

function withComputers() {
  const save = JSON.parse(sample("v1-blackjack"));
  Object.assign(save.data, { bankroll: 100_000, stake: 0 });
  Object.assign(save.data.game, { bets: [], moves: "" });
  for (const place of [1, 2]) {
    save.data.seats[place].who = "computer";
    save.data.game.bankrolls[place + 1] = 100_000_000;
  }
  return JSON.stringify(save);
}

/** For each game: its save, the buttons that show a turn has come, and the key for each. */
const GAMES = {
  blackjack: { save: withComputers(), keys: { Deal: "Enter", Stand: "s", Decline: "n" } },
  dobon: { save: HARD, keys: { "Next round": "Enter", Hint: "1" } },
};

for (const [name, { save, keys }] of Object.entries(GAMES)) {
  test(`${name} goes exactly as it would have, whenever the worker fails`, async ({
    page,
    context,
  }) => {
    test.slow();
    const below = generator();
    const moves = async () => {
      const data = await saved(page, name);
      return JSON.stringify(data.game ?? data);
    };
    async function play(tabs, faults) {
      for (let turn = 0; turn < 16; turn++) {
        const tab = tabs[below(tabs.length)];
        await tab.keyboard.press("Shift");
        const key = keys[await firstReady(tab, Object.keys(keys))];
        await inStep(tabs);
        const position = await moves();
        await setFaults(tabs, { worker: faults[below(faults.length)] });
        const fits = group(tab, "Your hand").getByRole("button", { disabled: false });
        await tab.keyboard.press(key === "1" && (await fits.count()) === 0 ? "Enter" : key);
        await expect.poll(moves).not.toBe(position);
        if (tabs.length > 1 && below(4) === 0) await tab.reload();
        await setFaults(tabs);
        await firstReady(tab, Object.keys(keys));
        // A grade that came later could cross the other tab's next move.
        await expect.poll(async () => (await saved(tab, name)).unreviewed ?? []).toEqual([]);
        await inStep(tabs);
      }
      return saved(page, name);
    }
    const start = () => openWithOnly(page, { [name]: save }, `#/${name}`);
    await start();
    const calm = await play([page], [undefined]);
    await start();
    const other = await context.newPage();
    await open(other, `#/${name}`);
    expect(await play([page, other], ["fails", "stalls", undefined])).toEqual(calm);
  });
}
