// The Home page.
import { dataJson } from "./helpers/data.js";
import { expect, open, openWithOnly, resize, test } from "./helpers/fixtures.js";
import { button, heading, main } from "./helpers/locators.js";
import { inStep, settled } from "./helpers/waiting.js";

const tile = (page, name) => main(page).getByRole("link", { name: new RegExp(`^${name}`) });

test("home has a tile for every page, and loads no game and no worker", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await open(page, "#/home");
  await expect(tile(page, "Lab")).toHaveCount(0);
  await heading(page, "Card counting").click();
  await expect(main(page).getByRole("link").getByRole("heading")).toHaveText([
    "Today",
    "Blackjack",
    "Rouge et Noir",
    "Dobon",
    "The Circuit",
    "Live blackjack",
    "Live Dobon",
    "Blackjack party",
    "Dobon party",
    "Learn",
    "Review",
    "Strategy",
    "Calculator",
    "Drills",
    "Trip planner",
    "Indices",
    "Lab",
    "Count mode",
    "Statistics",
    "Achievements",
  ]);
  await settled(page);
  expect(fetched.filter((it) => it.endsWith(".wasm"))).toEqual([expect.stringContaining("/home")]);
  expect(
    fetched.filter((it) => /blackjack|course|study|lab|count|rouge|dobon|overview|worker/.test(it)),
  ).toEqual([]);
});

test("it is one tap from a game, follows another tab, and leaves a bare address alone", async ({
  page,
  context,
}) => {
  await open(page, "#/rouge-et-noir?deal=7");
  await button(page, "Stock").click();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(tile(page, "Rouge et Noir")).toContainText("Deal 7 1 move made");
  const other = await context.newPage();
  await open(other);
  await inStep([page, other]);
  await button(other, "Stock").click();
  await expect(tile(page, "Rouge et Noir")).toContainText("2 moves made");
  await tile(page, "Blackjack Beat").click();
  await expect(button(page, "Deal")).toBeEnabled();
});

test("on a short phone, each daily is one tap away and a game is in view", async ({ page }) => {
  await open(page, "#/home");
  await resize(page, 375, 553);
  for (const game of ["Blackjack", "Rouge et Noir", "Dobon"])
    await expect(tile(page, `Daily: ${game} Play`)).toBeInViewport({ ratio: 1 });
  await expect(tile(page, "Blackjack Beat")).toBeInViewport({ ratio: 1 });
  await tile(page, "Daily: Rouge et Noir").click();
  await button(page, "Stock").click();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(tile(page, "Daily: Rouge et Noir")).toContainText("Continue");
  await expect(tile(page, "Daily: Dobon")).toContainText("Play");
});

test("Home shows the score of a finished daily", async ({ page }) => {
  await openWithOnly(page, dataJson("second-release/storage"), "#/home");
  await expect(tile(page, "Today")).toContainText("1 of 3 daily games done");
  await expect(tile(page, "Daily: Blackjack")).toContainText(/\d+ of 10 right/);
});

test("Home names the saved table that is in force", async ({ page }) => {
  await openWithOnly(page, dataJson("second-release/storage"), "#/home");
  await expect(page.getByRole("link", { name: /^Strategy/ })).toContainText("Kitchen");
});
