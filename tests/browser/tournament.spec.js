// Tournaments against rivals, and the Circuit.
import { firstReady } from "./helpers/blackjack.js";
import { skipTurnPauses } from "./helpers/determinism.js";
import { allowFaults, setFaults } from "./helpers/faults.js";
import { downloaded, importBackup } from "./helpers/files.js";
import { dismiss, expect, open, openWith, press, saved, stored, test } from "./helpers/fixtures.js";
import {
  bankroll,
  betField,
  button,
  cards,
  dialog,
  group,
  link,
  log,
  main,
  mainLink,
  plate,
} from "./helpers/locators.js";
import { settled } from "./helpers/waiting.js";
import { stopsWon } from "./views/tournament.js";

const KEYS = {
  "Place bet": "Enter",
  "Next round": "Enter",
  "See the standings": "Enter",
  "Skip to the result": "Enter",
  Decline: "n",
  Stand: "s",
};
const standings = (page) => page.getByRole("table", { name: "Standings" });

/** Plays by keyboard, with the bet in the form and no hit, until this shows. */
async function playUntil(page, end) {
  for (;;) {
    await expect(page.locator(".dock .primary:not([aria-disabled])").or(end).first()).toBeVisible();
    await settled(page);
    if (await end.count()) return;
    await page.keyboard.press(KEYS[await firstReady(page, Object.keys(KEYS))]);
  }
}

test.beforeEach(({ context }) => context.addInitScript(skipTurnPauses));

test("a tournament is two taps from home, is saved, and a win opens the next stop", async ({
  page,
}) => {
  await open(page, "#/home");
  await mainLink(page, "The Circuit").click();
  await link(page, "Play").click();
  await press(page, "Enter", "Place bet");
  await expect(group(page, "Hand 1")).toBeVisible();
  await settled(page);
  const dealt = await cards(main(page));
  await page.reload();
  await expect.poll(() => cards(main(page))).toBe(dealt);

  const next = mainLink(page, "Next: The garage game");
  for (;;) {
    await playUntil(page, standings(page));
    await expect(main(page)).toContainText("The bet that mattered most");
    if (await next.count()) break;
    await press(page, "Enter", "Play again");
    await expect(standings(page)).toHaveCount(0);
  }
  await expect(standings(page).getByRole("row").nth(1)).toContainText("You");
  await next.click();
  await expect(plate(page, "Finn")).toBeVisible();
  await open(page, "#/home");
  await expect(main(page)).toContainText("Stop 2 of 14: The garage game");
  expect([await stored(page, "blackjack"), await stored(page, "mastery")]).toEqual([
    undefined,
    undefined,
  ]);
});

test("a stop that is not open says so, and the stars are in the backup", async ({
  page,
  friend,
  site,
}) => {
  await openWith(page, stopsWon(3), "#/blackjack/circuit?stop=macau");
  await expect(page.getByRole("alert")).toContainText("“Macau” opens once");
  await expect(main(page)).toContainText("6 of 42 stars");
  await button(page, "Settings").click();
  const backup = await downloaded(page, "Export");
  await friend.goto(`${site.url}#/blackjack/circuit`);
  await importBackup(friend, backup);
  await expect(main(friend)).toContainText("6 of 42 stars");
});

test("the coach draws every bet's chance, then every move's, and a seed is practice", async ({
  page,
}) => {
  await open(page, "#/blackjack/tournament?format=quick&level=regular&seed=7");
  await expect(page.getByText("Practice")).toBeVisible();
  await playUntil(page, page.locator(".deciding .betting"));
  await expect(main(page)).toContainText("Last round");
  await page.keyboard.press("?");
  await expect(
    dialog(page).getByRole("img", { name: /chance of winning for every bet/ }),
  ).toBeVisible();
  await expect(dialog(page)).toContainText("play basic strategy");
  await page.getByRole("slider").fill("137");
  await expect(dialog(page)).toContainText(/With 137: \d+%/);
  const choose = dialog(page).getByRole("button", { name: /^Choose/ });
  const best = (await choose.textContent()).match(/\d+/)[0];
  await choose.click();
  await expect(betField(page)).toHaveValue(best);
  await button(page, "Place bet").click();

  await button(page, "Coach").click();
  await expect(
    dialog(page)
      .getByRole("listitem")
      .filter({ hasText: /^Stand.*%$/ }),
  ).toBeVisible();
  await dismiss(page);
  await playUntil(page, standings(page));
  await expect(standings(page).getByRole("row")).toHaveCount(5);
  expect(await stored(page, "tournaments")).toBeUndefined();
});

test("a rival's secret bet is in neither the page nor the log until it is paid", async ({
  page,
}) => {
  await open(page, "#/blackjack/tournament?format=standard&level=casual");
  const hidden = page.locator(".seat:has(.secret)").first();
  await playUntil(
    page,
    page.locator(".blackjack:has(.secret) .playing .primary:not([aria-disabled])", {
      hasText: "Stand",
    }),
  );
  const [[, { record }]] = (await saved(page, "tournaments")).games;
  const amount = record.rounds.at(-1).match(/\?(\d+)/)[1];
  const name = await hidden.locator(".name").textContent();
  await expect(hidden.locator(".amount, .chip, .tag:not(.natural)")).toHaveCount(0);
  await expect(log(page)).toContainText(`${name}: a secret bet.`);
  await playUntil(page, button(page, "Next round"));
  await expect(page.locator(".news")).toContainText(`secret bet was ${amount}.`);
});

test("someone who is out can skip to the result", async ({ page }) => {
  await open(page, "#/blackjack/tournament?format=quick&level=casual&seed=2");
  const skip = button(page, "Skip to the result");
  for (;;) {
    const name = await firstReady(page, [
      "Skip to the result",
      "Next round",
      "Place bet",
      "Decline",
      "Hit",
    ]);
    if (name === "Skip to the result") break;
    if (name === "Place bet") await button(page, "All in").click();
    await button(page, name).click();
  }
  await expect(bankroll(page)).toHaveText("0");
  await skip.click();
  await expect(main(page)).toContainText("You finished 4th of 4.");
});

test("if the worker fails the game says so, and keeps its place", async ({ page, context }) => {
  await allowFaults(context);
  await open(page, "#/blackjack/circuit?stop=kitchen");
  await expect(button(page, "Place bet")).toBeEnabled();
  await setFaults(page, { worker: "fails" });
  await press(page, "Enter", "Place bet");
  await expect(main(page)).toContainText("Your place is kept");
  await page.reload();
  await expect(main(page)).toContainText("Gus bets next");
  await setFaults(page);
  await expect(group(page, "Hand 1")).toBeVisible();
});

test("a lesson on tournaments shows the stacks, and explains the bet", async ({ page }) => {
  await open(page, "#/blackjack/learn?lesson=leading");
  const number = async (it) => Number((await it.textContent()).replace(/\D/g, ""));
  await expect(page.locator(".holds")).toHaveCount(2);
  const [theirs, yours] = await Promise.all((await page.locator(".holds").all()).map(number));
  const high = theirs + (await number(page.locator(".circle .amount"))) - yours + 1;
  await button(page, `${high}`).click();
  await expect(page.locator(".teacher .right")).toContainText(`Bet ${high}: if you both win`);
});
