// Rouge et Noir.
import {
  dismiss,
  EXHAUSTIVE,
  expect,
  open,
  PHONE,
  press,
  resize,
  SCREENS,
  saved,
  test,
  unfold,
} from "./helpers/fixtures.js";
import { expectToFit, overlaps } from "./helpers/layout.js";
import { button, cards, dialog, expectCards, figure, group, remark } from "./helpers/locators.js";
import {
  column,
  drag,
  expectMoves,
  keysOf,
  leadCard,
  openAfter,
  playSolitaire,
  SOLUTION,
  topCard,
} from "./helpers/solitaire.js";
import { drawn, settled } from "./helpers/waiting.js";

const DEAL = "#/rouge-et-noir?deal=1&rules=classic";
const banner = (page) => page.locator(".banner");
const boardCards = (page) => page.locator(".board .card");
const totals = async (page) => (await saved(page, "rouge-et-noir")).records[0];
const DAILY = "#/rouge-et-noir/daily";

async function fromGameMenu(page, name) {
  await button(page, "Game").click();
  await button(dialog(page), name).click();
}

test("a deal is won by dragging, and the win counts once", async ({ page }) => {
  test.slow();
  await open(page, DEAL);
  await expectCards(column(page, 1), "6H");
  for (const [made, move] of SOLUTION.entries()) {
    // Keys make two moves in three, though not the last.
    const isByKey = !EXHAUSTIVE && (SOLUTION.length - made) % 3 !== 1;
    if (move === "D") await button(page, "Stock").click();
    else if (isByKey) await playSolitaire(page, [move]);
    else {
      const [card, to] = [await leadCard(page, move), move.split(">")[1]];
      const red = /[HD]$/.test(await card.getAttribute("data-card"));
      await drag(
        page,
        card,
        to === "F" ? group(page, `Foundation ${red ? 1 : 3}`) : column(page, to),
      );
    }
    await expectMoves(page, made + 1);
  }
  await expect(figure(page, "Score")).toHaveText("10,400");
  await page.setViewportSize({ width: 740, height: 360 });
  await expect(page.getByRole("heading", { name: "You won without help!" })).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Finish").click();
  await button(page, "Replay").click();
  await button(page, "Pause").click();
  await button(page, "Next move").click();
  await expect(figure(page, "Score")).not.toHaveText("10,400");
  expect(await totals(page)).toMatchObject({ played: 1, won: 1, unaided: 1, streak: 1 });
});

test("the keyboard alone wins a deal, with undo and redo across a reload", async ({ page }) => {
  await open(page, DEAL);
  await expectCards(column(page, 1), "6H");
  for (const key of keysOf(SOLUTION)) await page.keyboard.press(key);
  await expect(figure(page, "Score")).toHaveText("10,400");
  for (const keys of ["Control+z", "Control+z", "Control+z", "Control+y"])
    await page.keyboard.press(keys);
  await page.reload();
  await expectMoves(page, SOLUTION.length - 2);
  await page.keyboard.press("Control+Shift+z");
  await expectMoves(page, SOLUTION.length - 1);
  await fromGameMenu(page, "Restart");
  await expectCards(column(page, 1), "6H");
});

test("targets light up, a rough drop lands, and a bad one says why", async ({ page }) => {
  await open(page, DEAL);
  await drag(page, topCard(page, 7), column(page, 8), { drop: false, aside: 75 });
  await expect(page.locator("[data-target]")).toHaveAccessibleName("Column 8");
  await page.mouse.up();
  await expectCards(column(page, 8), "8S 7D");
  await drag(page, await leadCard(page, "8>9"), group(page, "Foundation 3"));
  await expect(remark(page)).toContainText("one card at a time");
  await expectCards(column(page, 8), "8S 7D");
  await topCard(page, 5).click({ clickCount: 3, position: { x: 20, y: 5 } });
  await expect(boardCards(page)).toHaveCount(37);
});

test("a card that fits a column and a foundation lets the player choose", async ({ page }) => {
  await open(page, DEAL);
  await expectCards(column(page, 1), "6H");
  for (const [made, move] of SOLUTION.entries()) {
    const from = move.split(">")[0];
    if (move.endsWith("F")) {
      await page.keyboard.press(from.slice(-1));
      await expect(page.locator(".foundation.target").first()).toBeVisible();
      const choices = await page.locator(".column.target").count();
      await page.keyboard.press("Escape");
      const card = await topCard(page, from).getAttribute("data-card");
      if (choices > 0 && card[0] === "A") {
        await topCard(page, from).click();
        await expectMoves(page, made);
        await page.locator(".foundation.target").first().click();
        return expectMoves(page, made + 1);
      }
    }
    await playSolitaire(page, [move]);
  }
  throw new Error("no card had both choices");
});

test("Enter finishes a routine game, and a banner hides no card", async ({ page }) => {
  await openAfter(page, SOLUTION.slice(0, -12));
  await press(page, "Enter", "Finish");
  await expect(page.getByRole("heading", { name: "You won" })).toBeVisible();

  await open(page, "#/rouge-et-noir?deal=3&rules=deep");
  for (let deal = 0; deal < 6; deal++) await press(page, "d", "Stock");
  await page.keyboard.press("h");
  await settled(page);
  const { y } = await banner(page).boundingBox();
  const lowest = () =>
    page
      .locator(".column .card")
      .evaluateAll((all) => Math.max(...all.map((it) => it.getBoundingClientRect().bottom)));
  await expect.poll(lowest).toBeLessThan(y);
});

test("the hint and the solver answer, and a lost game is taken back", async ({ page }) => {
  await openAfter(page, Array(7).fill("D"), 3);
  await fromGameMenu(page, "Can I still win?");
  await expect(banner(page)).toContainText("No. There is no way to win");
  await fromGameMenu(page, "Take me back");
  await expect(banner(page)).toContainText("You can win from here");
  await button(page, "Show me a winning move").click();
  await expect(banner(page)).toContainText("sees the face-down cards");
  await fromGameMenu(page, "Restart");
  await button(page, "Hint").click();
  await expect(page.locator(".target")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expectMoves(page, 1);
});

test("a lost game shows the move that lost it, a win, and the way back in", async ({ page }) => {
  await openAfter(page, Array(7).fill("D"), 3);
  await fromGameMenu(page, "Can I still win?");
  await button(page, "Where did I lose?").click();
  await expect(banner(page)).toContainText("Move 6 lost the game: dealing");
  await button(page, "Watch a win").click();
  await button(page, "Pause").click();
  await page.keyboard.press("Escape");
  await button(page, "Play from here").click();
  await expectMoves(page, 5);
  expect(await totals(page)).toMatchObject({ played: 1, won: 0 });
});

test("a won game is compared with the solver's, which can be watched", async ({ page }) => {
  await openAfter(page, SOLUTION);
  await expect(page.locator(".plaque")).toContainText(/saw every card and took \d+ moves/);
  await button(page, "Watch the solver").click();
  await button(page, "Pause").click();
  await expect(figure(page, "Score")).not.toHaveText("10,400");
});

test("the guided game is offered once, is won by taps, and stays in Help", async ({ page }) => {
  await open(page, "#/rouge-et-noir");
  await button(page, "Show me").click();
  await button(page, "Stock").click();
  await expect(remark(page)).toContainText("make the highlighted move");
  const tap = (from, card) =>
    column(page, from)
      .locator(`[data-card="${card}"]`)
      .click({ position: { x: 20, y: 5 } });
  for (const [made, lead] of ["2 9S", "3 8D", "1 KS", "1 TS", "4 5S"].entries()) {
    await tap(...lead.split(" "));
    await expectMoves(page, made + 1);
  }
  await button(page, "Stock").click();
  await button(page, "Finish").click();
  await button(page, "Play a real deal").click();
  await expectMoves(page, 0);
  await page.reload();
  await expect(boardCards(page)).toHaveCount(37);
  await expect(banner(page)).toHaveCount(0);
  await button(page, "Help").click();
  await button(page, "Guided game").click();
  await expect(banner(page)).toContainText("Columns build down");
});

test("a link asks before it replaces a game, and a bad number changes nothing", async ({
  page,
}) => {
  await openAfter(page, ["D"]);
  await open(page, "#/rouge-et-noir?deal=2");
  await button(page, "Cancel").click();
  await button(page, "Rules").click();
  await unfold(page, "Advanced");
  for (const text of ["0", "100000000000000000001", "abc"]) {
    await page.getByRole("textbox", { name: "Deal number" }).fill(text);
    await button(page, "New game").click();
    await expect(page.getByRole("alert")).toContainText(`not “${text}”`);
  }
  await expectMoves(page, 1);
  await open(page, "#/rouge-et-noir?deal=2");
  await button(page, "Open the deal").click();
  await expectCards(column(page, 1), "6D");
  await button(page, "Stock").click();
  await page.reload();
  await expectMoves(page, 1);
});

test("the first game is proved winnable", async ({ page }) => {
  await open(page, "#/rouge-et-noir");
  await button(page, "Skip").click();
  await expect(banner(page)).toHaveCount(0);
  await button(page, "Game").click();
  await expect(dialog(page)).toContainText("Classic · Easy");
});

test("the clock stops while the page is hidden", async ({ page }) => {
  await page.clock.install();
  await openAfter(page, ["D"]);
  await expect(figure(page, "Time")).not.toHaveText("12:34");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await drawn(page);
  const time = await figure(page, "Time").innerText();
  await page.clock.runFor(10_000);
  await expect(figure(page, "Time")).toHaveText(time);
});

test.describe("without its worker", () => {
  test.use({ errorsAllowed: true });

  test("a new game is a random deal, and says so", async ({ page, context }) => {
    await context.route("**/worker*", (route) => route.abort());
    await open(page, "#/rouge-et-noir");
    await expect(banner(page)).toContainText("random deal");
    await expect(boardCards(page)).toHaveCount(37);
  });
});

test.describe("at the normal pace", () => {
  test.use({ settings: {} });

  test("cards settle and can be dragged after undoing and redoing mid-flight", async ({ page }) => {
    await openAfter(page, ["D"]);
    await expectMoves(page, 1);
    for (let times = 0; times < 10; times++) {
      await page.keyboard.press("Control+z");
      await page.keyboard.press("Control+y");
    }
    await page.keyboard.press("Control+z");
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await drag(page, topCard(page, 7), column(page, 8));
    await expectCards(column(page, 8), "8S 7D");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap moves a card, a second finger is ignored and a cancelled drag goes back", async ({
    page,
    context,
  }) => {
    await open(page, DEAL);
    await topCard(page, 5).tap();
    await expectCards(column(page, 6), "9S 8H");
    const touch = await context.newCDPSession(page);
    const send = (type, ...touchPoints) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    const on = async (number, id = 0) => {
      const { x, y } = await topCard(page, number).boundingBox();
      return { x: x + 15, y: y + 15, id };
    };
    const [start, end, second] = [await on(7), await on(8), await on(1, 1)];
    await send("touchStart", start);
    await send("touchMove", end);
    await send("touchCancel");
    await expect.poll(() => on(7)).toEqual(start);
    await expectMoves(page, 1);
    await send("touchStart", start);
    await send("touchMove", end);
    await send("touchStart", end, second);
    await send("touchEnd", second);
    await send("touchEnd");
    await expectCards(column(page, 8), "8S 7D");
    await expectMoves(page, 2);
  });

  test("a column of 25 face-up cards fits every screen", async ({ page }) => {
    await open(page, `${DEAL}&faces=up`);
    await expect.poll(() => cards(column(page, 1))).toHaveLength(23);
    await page.evaluate(() => {
      const [pile, all] = [".column", ".columns > div"].map((it) => document.querySelector(it));
      const cards = pile.querySelector(".cards");
      while (cards.children.length < 25) cards.append(cards.firstChild.cloneNode(true));
      for (const element of [pile, all]) element.style.setProperty("--ups", 24);
    });
    await expectToFit(page, ".card, button");
  });
});

for (const [first, second] of [
  [DEAL, DAILY],
  [DAILY, DEAL],
]) {
  test(`a move at ${first} ends the offer at ${second}`, async ({ page }) => {
    await open(page, first);
    await expect(button(page, "Show me")).toBeVisible();
    await expect(page.getByRole("group", { name: "Column 10" })).toBeVisible();
    await button(page, "Stock").click();
    await expect(figure(page, "Moves")).toHaveText("1");
    await open(page, second);
    await expect(figure(page, "Moves")).toHaveText("0");
    await expect(button(page, "Show me")).toHaveCount(0);
  });
}

test("the daily deal resumes, and says that it is Classic", async ({ page }) => {
  await open(page, "#/rouge-et-noir?deal=1&rules=deep");
  await button(page, "Rules").click();
  await expect(dialog(page)).toContainText("the same for everyone: Classic");
  await button(page, "Daily deal").click();
  await expect(page).toHaveURL(/daily/);
  await button(page, "Game").click();
  await expect(dialog(page)).toContainText("Classic · Medium");
  await dismiss(page);
  await button(page, "Stock").click();
  await page.getByRole("link", { name: "Rouge et Noir" }).click();
  await button(page, "Rules").click();
  await button(page, "Daily deal").click();
  await expectMoves(page, 1);
});

test("a deal is opened by its name as the page prints it", async ({ page }) => {
  await open(page, "#/rouge-et-noir?deal=1");
  for (const [typed, deal] of [
    ["nº 1234", 1234],
    ["№ 77", 77],
    ["deal 5 · Classic", 5],
  ]) {
    await button(page, "Rules").click();
    await unfold(page, "Advanced");
    await page.getByRole("textbox", { name: "Deal number" }).fill(typed);
    await button(page, "New game").click();
    await button(page, "Game").click();
    await unfold(page, "Advanced");
    await expect(dialog(page).getByText(`Deal ${deal} · Classic`)).toBeVisible();
    await dismiss(page);
  }
});

test("face-down cards lie tight, and the stock is a pile where there is room", async ({ page }) => {
  await openAfter(page, ["D"]);
  await resize(page, 390, 844);
  const tops = await column(page, 1)
    .locator(".card")
    .evaluateAll((all) => all.map((card) => card.getBoundingClientRect().top));
  expect(tops[1] - tops[0]).toBeLessThan((tops.at(-1) - tops.at(-2)) / 3);
  const top = async (locator) => (await locator.boundingBox()).y;
  expect(await top(button(page, "Stock"))).toBeGreaterThan(await top(column(page, 1)));
  for (const [width, height] of [
    [760, 620],
    [768, 1024],
    [1440, 900],
  ]) {
    await resize(page, width, height);
    expect(await top(button(page, "Stock"))).toBeLessThan(await top(column(page, 1)));
    expect(await overlaps(button(page, "Stock"), page.locator(".pile")), `${width}`).toEqual([]);
  }
  await button(page, "Stock").click();
  await expectMoves(page, 2);
  await expect(button(page, "Stock")).toHaveAccessibleDescription("5 deals");
});

test("a dead end's banner covers no button", async ({ page }) => {
  await openAfter(page, Array(7).fill("D"));
  await fromGameMenu(page, "Can I still win?");
  await expect(button(page, "Where did I lose?")).toBeVisible();
  for (const [width, height] of [...SCREENS, [740, 340], [640, 320]]) {
    await resize(page, width, height);
    const dock = page.getByRole("button", { name: /^(Game|Hint|Undo|Redo|Stock)$/ });
    expect(await overlaps(banner(page), dock), `${width}`).toEqual([]);
  }
});
