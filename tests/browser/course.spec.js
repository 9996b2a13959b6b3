// What the course keeps when the player leaves, reloads, or has a wrong clock.
import { NOW } from "./determinism.js";
import { button, expect, open, openWith, sample, saved, test } from "./fixtures.js";
import { settled } from "./waiting.js";

const DAY = 86_400_000;
const link = (page, name) => page.getByRole("main").getByRole("link", { name });

/** Takes the lesson on the dealer, always answering that the dealer draws or wins. */
async function takeDealerLesson(page) {
  await open(page, "#/blackjack/learn?lesson=dealer");
  const summary = page.getByText(/^Right first time: /);
  for (let step = 1; !(await summary.count()); step++) {
    await expect(page.getByText(new RegExp(`^${step} / \\d+$`))).toBeVisible();
    await button(page, "Draw").or(button(page, "Dealer")).click();
    await button(page, "Next").click();
    await expect(summary.or(page.getByText(new RegExp(`^${step + 1} / \\d+$`)))).toBeVisible();
  }
  return summary;
}

test("a summary outlasts a reload, and the lesson can still be taken again", async ({ page }) => {
  const summary = await takeDealerLesson(page);
  const score = await summary.textContent();
  await page.reload();
  await expect(summary).toHaveText(score);
  await link(page, "All lessons").click();
  await link(page, "Done: What the dealer must do").click();
  await expect(page.getByText("1 / 6", { exact: true })).toBeVisible();
});

test("a placement test that was left resumes after a lesson", async ({ page }) => {
  await openWith(page, { course: sample("v1-course") }, "#/blackjack/learn");
  await takeDealerLesson(page);
  await link(page, "All lessons").click();
  await link(page, "Continue: Placement test").click();
  await expect(page.getByText("9 / 16", { exact: true })).toBeVisible();
});

test("a miss with the clock a year ahead is due the day after it is put right", async ({
  page,
  context,
}) => {
  async function visit(days, hash) {
    await context.clock.setFixedTime(NOW + days * DAY);
    await page.goto("about:blank");
    await open(page, hash);
  }
  // Standing on 11 against a 6.
  await visit(365, "#/blackjack/learn?drill=75");
  await button(page, "Stand").click();
  await button(page, "Double").click();
  await button(page, "Next").click();
  await visit(0, "#/blackjack/learn?drill=75");
  await button(page, "Stand").click();
  await expect.poll(async () => (await saved(page, "mastery")).cells[0].moves).toBe("SS");
  await visit(0, "#/blackjack/learn");
  await settled(page);
  await expect(link(page, "Practise hands")).toBeVisible();
  await visit(1, "#/blackjack/learn");
  await expect(link(page, "Refresher: 1 due")).toBeVisible();
});
