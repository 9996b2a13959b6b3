// Dailies and streaks past midnight, and under a clock that is wrong for a while.
import { heading, playBlackjack } from "./company.js";
import { button, expect, open, press, test } from "./fixtures.js";

/** As when the device wakes at that time. */
async function wake(page, time) {
  await page.context().clock.setFixedTime(time);
  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
}

async function finish(page) {
  await playBlackjack(page, "See the result");
  await page.keyboard.press("Enter");
  await expect(heading(page, /of 10 right/)).toBeVisible();
}

test("a streak lasts past midnight while it can still be kept", async ({ page, context }) => {
  await context.clock.setFixedTime("2027-01-04T12:00:00Z");
  await open(page, "#/blackjack/daily");
  await finish(page);
  await wake(page, "2027-01-05T23:55:00Z");
  await open(page, "#/blackjack/daily?date=2027-01-05");
  await press(page, "Enter", "Deal");
  await wake(page, "2027-01-06T00:05:00Z");
  await open(page, "#/today");
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await wake(page, "2027-01-06T03:00:00Z");
  await expect(page.getByText("Streak")).toHaveCount(0);
});

test("a daily left open overnight gives way if untouched, and else says that it is late", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime("2027-01-04T22:00:00Z");
  await open(page, "#/blackjack/daily");
  await expect(page.getByText("4 Jan", { exact: true })).toBeVisible();
  await wake(page, "2027-01-05T08:00:00Z");
  await expect(page.getByText("5 Jan", { exact: true })).toBeVisible();
  await press(page, "Enter", "Deal");
  await expect(button(page, "Stand").or(button(page, "Decline"))).toBeEnabled();
  await wake(page, "2027-01-06T08:00:00Z");
  await expect(page.getByText("5 Jan · late")).toBeVisible();
});

test("a late mark from a wrong clock goes when it is corrected", async ({ page, context }) => {
  await context.clock.setFixedTime("2028-01-04T12:00:00Z");
  await open(page, "#/blackjack/daily?date=2027-01-04");
  await finish(page);
  await expect(page.getByText("Played late")).toBeVisible();
  await wake(page, "2027-01-04T12:10:00Z");
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await wake(page, "2027-01-05T12:00:00Z");
  await open(page, "#/today");
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
});
