// "Is the deal fair?" opens from the shoe, and what it shows can be checked outside the page.
import { createHash } from "node:crypto";
import { standThrough } from "./helpers/blackjack.js";
import { sample } from "./helpers/data.js";
import { downloaded } from "./helpers/files.js";
import { expect, open, openWith, press, test } from "./helpers/fixtures.js";
import { button, cards, group, main } from "./helpers/locators.js";

const shoe = (page) => page.getByRole("link", { name: "Is the deal fair?" });
const back = (page) => page.getByRole("link", { name: "Back to the game" }).click();
const fingerprints = (page) => page.locator(".fingerprint");

test("a newcomer's fingerprint is that of the cards that they are then dealt", async ({ page }) => {
  await open(page, "#/blackjack");
  await shoe(page).click();
  const promised = await fingerprints(page).innerText();
  await back(page);
  await standThrough(page);
  const [first, third] = (await cards(group(page, "Hand 1"))).split(" ");
  const [second] = (await cards(group(page, "Dealer"))).split(" ");

  // Other rules bring another shoe.
  await button(page, "Rules").click();
  await page.getByRole("radio", { name: /^Macau/ }).check();
  await button(page, "Apply").click();
  await shoe(page).click();
  await expect(fingerprints(page).last()).toHaveText(promised);
  await expect(fingerprints(page).first()).not.toHaveText(promised);
  await expect(page.getByRole("img", { name: /^Your blackjacks: [01]\./ })).toBeVisible();

  await page.getByText("Check it yourself").click();
  const text = await page.getByRole("textbox", { name: "The last shoe as text" }).inputValue();
  expect(createHash("sha256").update(text).digest("hex")).toBe(promised);
  expect(await downloaded(page, "Download shoe.txt")).toBe(text);
  const order = text.split(":")[1].split(",");
  expect(order.slice(0, 3)).toEqual([first, second, third]);
  expect(await cards(main(page))).toBe(order.join(" "));

  await page.getByRole("link", { name: "Play this shoe for practice" }).click();
  await expect(page.getByText("Practice", { exact: true })).toBeVisible();
  await press(page, "Enter", "Deal");
  await expect.poll(() => cards(group(page, "Hand 1"))).toBe(`${first} ${third}`);
  await expect(shoe(page)).toHaveCount(0);
});

test("in the middle of a round it shows no card, and leads back to the same hand", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openWith(page, { blackjack: sample("v1-blackjack") }, "#/blackjack");
  await expect(button(page, "Stand")).toBeEnabled();
  const before = await cards(main(page));
  const { width, height } = await shoe(page).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  await shoe(page).press("Enter");
  await expect(main(page)).toContainText("5 of 312 cards dealt.");
  await expect(page.locator("[data-card]")).toHaveCount(0);
  await back(page);
  await expect(button(page, "Stand")).toBeEnabled();
  expect(await cards(main(page))).toBe(before);
});
