import { known } from "./company.js";
import { button, expect, open, startOver, test } from "./fixtures.js";
import { inStep, settled } from "./waiting.js";

const tile = (page, name) =>
  page.getByRole("main").getByRole("link", { name: new RegExp(`^${name}`) });

test("home has a tile for every page, and loads no game and no worker", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await open(page, "#/home");
  await expect(page.getByRole("main").getByRole("link").getByRole("heading")).toHaveText([
    "Blackjack",
    "Rouge et Noir",
    "Dobon",
    "Today",
    "Blackjack party",
    "Dobon party",
    "Learn",
    "Review",
    "Strategy",
    "Calculator",
    "Drills",
    "Indices",
    "Lab",
    "Count mode",
    "Statistics",
    "Records",
  ]);
  await settled(page);
  expect(
    fetched.filter((it) =>
      /blackjack|learn|study|workshop|rehearsal|parlour|rouge|dobon|overview|worker/.test(it),
    ),
  ).toEqual([]);
});

test("it is one tap from a game, follows another tab, and leaves a bare address alone", async ({
  page,
  context,
}) => {
  await open(page, "#/rouge-et-noir?deal=7");
  await button(page, "Stock").click();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(tile(page, "Rouge et Noir")).toContainText("Deal 7 1 move in");
  const other = await context.newPage();
  await open(other);
  await inStep([page, other]);
  await button(other, "Stock").click();
  await expect(tile(page, "Rouge et Noir")).toContainText("2 moves in");
  await tile(page, "Blackjack Beat").click();
  await expect(button(page, "Deal")).toBeEnabled();
});

test("Home names the saved table that is in force", async ({ page }) => {
  await startOver(page, known("second-release/storage"), "#/home");
  await expect(page.getByRole("link", { name: /^Strategy/ })).toContainText("Kitchen");
});
