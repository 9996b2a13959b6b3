// Challenge links between two friends, each in a browser of their own.
import { playBlackjack } from "./helpers/blackjack.js";
import { dataJson } from "./helpers/data.js";
import { playDobon } from "./helpers/dobon.js";
import { expect, open, test } from "./helpers/fixtures.js";
import { button, dialog, group, heading, main, mainLink } from "./helpers/locators.js";
import { linkFrom } from "./helpers/social.js";
import { openAfter, playSolitaire, SOLUTION } from "./helpers/solitaire.js";

const NAME = "<b>Zoë</b>&";

async function accept(page, link) {
  await page.goto(link);
  await expect(heading(page, `${NAME} challenges you`)).toBeVisible();
  await button(page, "Play").press("Enter");
}

/** Another win of deal 1, ten moves longer. */
const LONGER = `7>8 8>9 5>6 D 5>9 6>2 6>1 8>9 6>8 7>6 3>7 4>3 7>6 D 1>8 1>8 1>6 1>F 1>7 1>7 1>F 6>8
  D 3>F 7>10 10>1 8>1 10>F 7>2 7>F 5>7 4>F 1>7 2>F D 2>F 4>F 6>F 9>5 8>4 7>1 9>5 D
  2>4 2>6 2>7 3>10 6>5 2>F 9>3 2>F 2>10 1>2 3>10 4>F 4>F 1>F 3>1 3>F 10>4 10>6 4>2
  6>2 2>6 9>3 5>9 2>5 7>5 D 3>2 9>8 D 1>6 8>2 8>F 1>8 3>1 1>5 7>9 6>7 9>1 1>8 5>8
  1>9 4>7 6>1 2>7 6>F 6>F 5>6 5>6 5>F 6>F 6>F 8>5 8>F 3>F 7>6 7>F 5>8 3>F 3>F 2>3
  3>7 3>8 6>2 6>F 3>F 4>F 2>6 9>F 7>F 10>2 10>6 4>2 4>2 7>5 7>F 4>F 4>2 2>4 2>F 1>F
  9>4 5>7 4>F 7>F 4>F 7>F 4>F 7>F 4>F 7>F 1>F 7>F 4>F 7>F 2>F 2>F 4>F 7>F`.split(/\s+/);

test("ten new rounds go to a friend, and the answer comes back", async ({ page, friend }) => {
  await open(page, "#/today");
  await page.getByRole("link", { name: "New blackjack challenge" }).click();
  await playBlackjack(page, "See the result");
  await page.keyboard.press("Enter");
  const score = await heading(page, /of 10 right/).innerText();

  await accept(friend, await linkFrom(page, "Challenge a friend", NAME));
  await playBlackjack(friend, "See the result", "h");
  await friend.keyboard.press("Enter");
  await expect(group(friend, NAME)).toContainText(score);
  const forks = friend.locator(".panel", { hasText: "Where your play differed" });
  await expect(forks.getByRole("listitem")).toHaveCount(10);
  const answer = await group(friend, "You").locator("strong").innerText();

  for (const name of ["Bo", "Cy"]) {
    await page.goto(await linkFrom(friend, "Send your result back", name));
    await expect(group(page, name)).toContainText(answer);
    await expect(group(page, "You")).toContainText(score);
  }
  await open(page, "#/today");
  await expect(mainLink(page, /^Against /).locator("strong")).toHaveText([
    "Against Cy",
    "Against Bo",
  ]);
});

test("a won solitaire goes to a friend, who ties with the same moves", async ({ page, friend }) => {
  await openAfter(page, SOLUTION);
  await accept(friend, await linkFrom(page, "Challenge a friend", NAME));
  await expect(button(friend, "Stock")).toBeVisible();
  await playSolitaire(friend, SOLUTION);
  await button(friend, "See the result").press("Enter");
  await expect(heading(friend, "It’s a tie")).toBeVisible();
  await expect(group(friend, NAME)).toContainText(`Won in ${SOLUTION.length} moves`);
});

test("a match against Hard rivals goes to a friend, and meets the same replies", async ({
  page,
  friend,
}) => {
  await open(page, "#/dobon");
  await button(page, "Rules").click();
  await page.getByRole("combobox", { name: "Opponents" }).selectOption("Hard");
  await page.getByRole("combobox", { name: "Rounds" }).selectOption("1");
  await button(dialog(page), "New match").click();
  await main(page).focus();
  await playDobon(page, button(page, "Challenge a friend"));
  await accept(friend, await linkFrom(page, "Challenge a friend", NAME));
  await playDobon(friend, button(friend, "See the result"));
  await friend.keyboard.press("Enter");
  await expect(heading(friend, "It’s a tie")).toBeVisible();
  await expect(friend.getByText("You both made exactly the same moves.")).toBeVisible();
});

test("a link that is cut off or altered says so", async ({ page }) => {
  for (const [game, code] of dataJson("challenges")) {
    await open(page, `#/${game}/challenge?c=${code.slice(0, -9)}`);
    await expect(main(page)).toContainText("cut off");
    await open(page, `#/${game}/challenge?c=${code.slice(0, -4)}aa${code.slice(-2)}`);
    await expect(main(page)).toContainText("altered");
  }
});

test("a reply meets the win that was sent, and not an earlier one", async ({ page, friend }) => {
  await openAfter(page, LONGER);
  await linkFrom(page, "Challenge a friend");
  await openAfter(page, SOLUTION);
  await friend.goto(await linkFrom(page, "Challenge a friend"));
  await button(friend, "Play").press("Enter");
  await expect(button(friend, "Stock")).toBeVisible();
  await playSolitaire(friend, LONGER);
  await button(friend, "See the result").press("Enter");
  await expect(heading(friend, "A friend wins the challenge")).toBeVisible();

  await page.goto(await linkFrom(friend, "Send your result back"));
  await expect(heading(page, "You win the challenge")).toBeVisible();
  await expect(group(page, "You")).toContainText(`Won in ${SOLUTION.length} moves`);
});

test("one's own link is known, and a reply leaves both ways to send", async ({ page, friend }) => {
  await open(page, "#/blackjack/challenge?set=7");
  await playBlackjack(page, "See the result");
  await page.keyboard.press("Enter");
  const own = await linkFrom(page, "Challenge a friend");
  await page.goto(own);
  await expect(page.getByText("This is your own link")).toBeVisible();
  await expect(heading(page, /of 10 right/)).toBeVisible();

  await friend.goto(own);
  await button(friend, "Play").press("Enter");
  await playBlackjack(friend, "See the result");
  await friend.keyboard.press("Enter");
  await page.goto(await linkFrom(friend, "Send your result back"));
  await expect(heading(page, "It’s a tie")).toBeVisible();
  await expect(button(page, "Send your result back")).toBeVisible();
  expect(await linkFrom(page, "Challenge a friend")).toBe(own);
  await open(page, "#/today");
  await expect(page.getByRole("link", { name: /^Against a friend/ })).toHaveCount(1);
});
