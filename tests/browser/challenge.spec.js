import { heading, known, playBlackjack, playDobon, playPatience } from "./company.js";
import { button, dialog, dismiss, expect, field, group, open, test } from "./fixtures.js";
import { openAfter, SOLUTION } from "./patience.js";
import { settled } from "./waiting.js";

const NAME = "<b>Zoë</b>&";

async function linkFrom(page, name, label = "Challenge a friend") {
  await button(page, label).press("Enter");
  await field(dialog(page), "Your name").fill(name);
  await settled(page);
  const link = await field(dialog(page), "Link").inputValue();
  await dismiss(page);
  expect(link.length).toBeLessThan(500);
  return link;
}

async function accept(page, link) {
  await page.goto(link);
  await expect(heading(page, `${NAME} challenges you`)).toBeVisible();
  await button(page, "Play").press("Enter");
}

test("ten new rounds go to a friend, and the answer comes back", async ({ page, friend }) => {
  await open(page, "#/today");
  await page.getByRole("link", { name: "Ten new rounds" }).click();
  await playBlackjack(page, "See the result");
  await page.keyboard.press("Enter");
  const score = await heading(page, /of 10 right/).innerText();

  await accept(friend, await linkFrom(page, NAME));
  await playBlackjack(friend, "See the result", "h");
  await friend.keyboard.press("Enter");
  await expect(group(friend, NAME)).toContainText(score);
  const forks = friend.locator(".panel", { hasText: "Where your play differed" });
  await expect(forks.getByRole("listitem")).toHaveCount(10);
  const answer = await group(friend, "You").locator("strong").innerText();

  for (const name of ["Bo", "Cy"]) {
    await page.goto(await linkFrom(friend, name, "Send your result back"));
    await expect(group(page, name)).toContainText(answer);
    await expect(group(page, "You")).toContainText(score);
  }
  await open(page, "#/today");
  await expect(page.locator(".challenges strong")).toHaveText(["Against Cy", "Against Bo"]);
});

test("a won patience goes to a friend, who ties with the same moves", async ({ page, friend }) => {
  await openAfter(page, SOLUTION);
  await accept(friend, await linkFrom(page, NAME));
  await expect(button(friend, "Stock")).toBeVisible();
  await playPatience(friend, SOLUTION);
  await button(friend, "See the result").press("Enter");
  await expect(heading(friend, "It is a tie")).toBeVisible();
  await expect(group(friend, NAME)).toContainText(`Won in ${SOLUTION.length} moves`);
});

test("a match against Hard rivals goes to a friend, and meets the same replies", async ({
  page,
  friend,
}) => {
  await open(page, "#/dobon");
  await button(page, "Rules").click();
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByRole("combobox", { name: "Rounds" }).selectOption("1");
  await button(dialog(page), "New match").click();
  await page.locator("main").focus();
  await playDobon(page, button(page, "Challenge a friend"));
  await accept(friend, await linkFrom(page, NAME));
  await playDobon(friend, button(friend, "See the result"));
  await friend.keyboard.press("Enter");
  await expect(heading(friend, "It is a tie")).toBeVisible();
  await expect(friend.getByText("You made the very same moves.")).toBeVisible();
});

test("a link that is cut off or altered says so", async ({ page }) => {
  for (const [game, code] of known("challenges")) {
    await open(page, `#/${game}/challenge?c=${code.slice(0, -9)}`);
    await expect(page.getByRole("main")).toContainText("cut off");
    await open(page, `#/${game}/challenge?c=${code.slice(0, -4)}aa${code.slice(-2)}`);
    await expect(page.getByRole("main")).toContainText("altered");
  }
});
