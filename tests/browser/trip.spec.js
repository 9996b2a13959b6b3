// Getting ready for a real casino: the planner, the lessons, the rehearsal and the pocket card.
import { readFileSync } from "node:fs";
import { expect, open, test } from "./helpers/fixtures.js";
import { expectOnePrintedPage } from "./helpers/layout.js";
import { button, main } from "./helpers/locators.js";
import { STANDING, until } from "./views/steps.js";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

test("the planner answers its address, follows a slider, and says what is senseless", async ({
  page,
}) => {
  await open(page, "#/blackjack/trip?rules=las-vegas&bet=25&hours=2&budget=10000");
  // 210 rounds of 25, at a house edge of 2.0%.
  await expect(main(page)).toContainText(/Expect to lose about 10\d/);
  await page.getByRole("slider", { name: "Hours of play" }).press("ArrowRight");
  await expect(main(page)).toContainText(/Expect to lose about 15\d/);
  await expect(page).toHaveURL(/hours=3&budget=10000$/);
  await expect(page.locator(".systems [role=img]")).toHaveCount(5);

  await page.getByRole("button", { name: /^A table that pays 3:2 saves/ }).click();
  await expect(main(page)).toContainText(/Expect to lose about [45]\d/);
  await box(page, "Hours of play").fill("10000");
  await expect(page.getByRole("alert")).toContainText("from 1 to 100");
});

test("the course asks once where you will play, and the chart and planner follow", async ({
  page,
}) => {
  await open(page, "#/blackjack/learn");
  await expect(button(page, "Skip")).toBeVisible();
  await page.getByRole("combobox", { name: "Where will you play?" }).selectOption("Macau");
  await open(page, "#/blackjack/strategy");
  await expect(main(page)).toContainText("Basic strategy: Macau");
  await open(page, "#/blackjack/trip");
  await expect(page).toHaveURL(/rules=macau/);
  await open(page, "#/blackjack/learn");
  await expect(main(page)).toContainText("these rules: Macau");
  await expect(button(page, "Skip")).toHaveCount(0);
});

test("a rehearsal has no totals or move buttons, and ends in a verdict", async ({ page }) => {
  await open(page, "#/blackjack/rehearsal?rules=strip");
  await button(page, "Take a seat").click();
  await expect(main(page)).toContainText("Tap to hit");
  await expect(button(page, "Hit")).toHaveCount(0);
  await button(page, "Show buttons").click();
  await expect(page.locator(`:is(${STANDING}):not([aria-disabled])`)).toBeVisible();
  await expect(page.locator(".seat.open .card")).toHaveCount(2);
  await expect(page.locator(".seat.open .total, .dealer-row .total")).toHaveCount(0);
  await until(".summary", STANDING)(page);
  await expect(main(page)).toContainText("Not ready yet");
  await page.reload();
  await page.getByRole("link", { name: "Practice these hands" }).click();
  await expect(page).toHaveURL(/learn\?drill=/);
});

test("the pocket card saves as a picture, and prints on one page", async ({ page }) => {
  await open(page, "#/blackjack/card?rules=spanish-21&bet=25&hours=3&budget=750");
  await expect(page.getByRole("img", { name: /Spanish 21.*Budget 750/ })).toBeVisible();
  const saved = page.waitForEvent("download");
  await button(page, "Save as a picture").click();
  const png = readFileSync(await (await saved).path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1500]);
  await expectOnePrintedPage(page);
});
