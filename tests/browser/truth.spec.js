// What the page says is so.
import { standThrough } from "./blackjack.js";
import {
  bankroll,
  betField,
  button,
  cards,
  choice,
  dialog,
  dismiss,
  expect,
  field,
  figure,
  group,
  menu,
  offScreen,
  open,
  openWith,
  PHONE,
  plate,
  press,
  resize,
  SCREENS,
  sample,
  stacked,
  test,
} from "./fixtures.js";
import { expectMoves, openAfter } from "./patience.js";
import { drawn, inStep } from "./waiting.js";

const main = (page) => page.getByRole("main");
const chosen = (list) => list.getByRole("option", { selected: true });

async function fromGameMenu(page, name) {
  await button(page, "Game").click();
  await button(dialog(page), name).click();
}

/** The pairs of elements, one of each, that lie on one another. */
async function overlaps(over, under) {
  const boxes = (all) =>
    all.evaluateAll((it) => it.map((one) => one.getBoundingClientRect().toJSON()));
  const [above, below] = [await boxes(over), await boxes(under)];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return above.flatMap((a) => below.filter((b) => meet(a, b)));
}

test.describe("Rouge et Noir", () => {
  test("the deal of the day resumes, and says that it is Classic", async ({ page }) => {
    await open(page, "#/rouge-et-noir?deal=1&rules=deep");
    await button(page, "Rules").click();
    await expect(dialog(page)).toContainText("the same for everyone: Classic");
    await button(page, "Deal of the day").click();
    await expect(page).toHaveURL(/daily/);
    await button(page, "Game").click();
    await expect(dialog(page)).toContainText("Classic · Medium");
    await dismiss(page);
    await button(page, "Stock").click();
    await page.getByRole("link", { name: "Rouge et Noir" }).click();
    await button(page, "Rules").click();
    await button(page, "Deal of the day").click();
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
      await page.getByRole("textbox", { name: "Deal number" }).fill(typed);
      await button(page, "New game").click();
      await expect(main(page)).toContainText(`Deal ${deal} ·`);
    }
  });

  test("a dead end's banner covers no button", async ({ page }) => {
    await openAfter(page, Array(7).fill("D"));
    await fromGameMenu(page, "Can I still win?");
    await expect(button(page, "Where did I lose?")).toBeVisible();
    for (const [width, height] of [...SCREENS, [740, 340], [640, 320]]) {
      await resize(page, width, height);
      const dock = page.getByRole("button", { name: /^(Game|Hint|Undo|Redo|Stock)$/ });
      expect(await overlaps(page.locator(".banner"), dock), `${width}`).toEqual([]);
    }
  });
});

test.describe("blackjack", () => {
  test("a mistake's cost shows at once at every size, and with the result", async ({ page }) => {
    await stacked(page, "TS,6H,3D,TC,2C,2D", "&coach=on");
    await press(page, "Enter", "Deal");
    await press(page, "h", "Hit");
    const cost = page.getByText(/Hit on 13 cost [\d.]+ chips/);
    for (const [width, height] of [...SCREENS, [375, 553], [390, 664]]) {
      await resize(page, width, height);
      await expect(cost).toBeInViewport({ ratio: 1 });
      expect(await offScreen(page, ".card, button")).toEqual([]);
    }
    await press(page, "s", "Stand");
    await expect(button(page, "Deal")).toBeEnabled();
    await expect(cost).toBeVisible();
  });

  test("figures stay live on a page that the browser has translated", async ({ page }) => {
    const translate = () =>
      main(page).evaluate((root) => {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts.filter((it) => it.data && !it.parentElement.closest("font"))) {
          const font = document.createElement("font");
          font.textContent = text.data.replace("Bankroll", "Guthaben");
          text.replaceWith(font);
        }
      });
    await stacked(page, "TS,6H,TD,TC,2C");
    await translate();
    await press(page, "Enter", "Deal");
    await translate();
    await press(page, "s", "Stand");
    await expect(page.getByRole("status", { name: "Guthaben" })).toHaveText("1,010");
    await expect(group(page, "Dealer")).toHaveText("18");
  });

  test("Recent rounds shows every hand", async ({ page }) => {
    const save = JSON.parse(sample("v1-blackjack"));
    Object.assign(save.data, { bankroll: 100_000, stake: 0 });
    Object.assign(save.data.game, { bets: [], moves: "" });
    for (const seat of save.data.seats.slice(0, 3)) seat.who = "you";
    await openWith(page, { blackjack: JSON.stringify(save) });
    await standThrough(page);
    const dealt = (await cards(main(page))).split(" ").sort();
    await open(page, "#/stats");
    const listed = page.getByRole("listitem").filter({ hasText: "Replay" });
    await expect.poll(async () => (await cards(listed)).split(" ").sort()).toEqual(dealt);
  });

  test("changed rules are kept on the way to the chart", async ({ page }) => {
    await open(page);
    await button(page, "Rules").click();
    await menu(page, "Decks").selectOption("2");
    await menu(page, "Dealer on soft 17").selectOption("Hits");
    await page.getByRole("link", { name: "Strategy chart" }).click();
    await page.goBack();
    await button(page, "Rules").click();
    await expect(chosen(menu(page, "Decks"))).toHaveText("2");
    await expect(chosen(menu(page, "Dealer on soft 17"))).toHaveText("Hits");
  });

  test.describe("with the count shown", () => {
    test.use({ settings: { pace: "instant", show_count: true } });

    test("it is the count for the round being bet on", async ({ page }) => {
      await stacked(page, "2S,3H,4D,5C,TD", "&rules=classic");
      await press(page, "Enter", "Deal");
      await expect(figure(page, "Running")).toHaveText("+3");
      await press(page, "s", "Stand");
      await expect(button(page, "Deal")).toBeEnabled();
      await expect(figure(page, "Running")).toHaveText("0");
    });
  });

  test.describe("with spot checks, on a phone", () => {
    test.use({ ...PHONE, settings: { pace: "instant", spot_checks: true } });

    test("the question leaves the cards in view", async ({ page }) => {
      await open(page, "#/blackjack?seed=1");
      for (let round = 0; round < 4; round++) await standThrough(page);
      await expect(dialog(page)).toContainText("What is the running count?");
      for (const [width, height] of [...SCREENS, [375, 553]]) {
        await resize(page, width, height);
        const held = main(page).locator("[data-card]");
        await expect.poll(() => overlaps(dialog(page), held), `${width}`).toEqual([]);
      }
    });
  });
});

test.describe("with a friend", () => {
  test("the panel returns to you, and chips follow the friend", async ({ page }) => {
    await stacked(page, "TS,TH,7D,9S,9H,TC", "&seats=you,friend&bets=10,110");
    await standThrough(page);
    await button(page, "Add 5").click();
    await expect(bankroll(page)).toHaveText("1,010");
    await expect(betField(page)).toHaveValue("15");

    await button(page, "Seats").click();
    await field(page, "Name in seat 2").fill("you");
    await expect(dialog(page).getByRole("alert")).toContainText("already means someone else");
    await field(page, "Name in seat 2").fill("Zoë");
    await button(page, "Apply").click();
    await button(page, "Seats").click();
    await field(page, "Name in seat 2").fill("Bo");
    await expect(group(dialog(page), "Zoë")).toContainText("1,110");
    await menu(page, "Seat 5").selectOption("A friend");
    await field(page, "Name in seat 5").fill("ZOË");
    await button(page, "Apply").click();
    for (const [name, chips] of [
      ["Bo", "1,000"],
      ["ZOË", "1,110"],
    ]) {
      await plate(page, name).click();
      await expect(page.getByRole("status", { name })).toHaveText(chips);
    }
  });

  test("an open Seats dialog follows another tab", async ({ page, context }) => {
    const other = await context.newPage();
    for (const tab of [page, other]) {
      await open(tab);
      await button(tab, "Seats").click();
    }
    await inStep([page, other]);
    await menu(other, "Seat 2").selectOption("A friend");
    await button(other, "Apply").click();
    await expect(chosen(menu(page, "Seat 2"))).toHaveText("A friend");
  });
});

test.describe("the drills", () => {
  async function countCards(page, pace) {
    await page.clock.install();
    await open(page, "#/blackjack/train");
    await choice(page, "Running count").check();
    await menu(page, "Pace").selectOption(pace);
    await press(page, "Enter", "Start");
    await drawn(page);
  }

  test("a timed deck is not fooled by the clock, and does not count a dialog", async ({ page }) => {
    await countCards(page, "Timed deck");
    await page.clock.runFor(100_000);
    await page.clock.setSystemTime(Date.now() - 3_600_000);
    await button(page, "Settings").click();
    await page.clock.runFor(500_000);
    await button(page, "Close").click();
    await drawn(page);
    await main(page).focus();
    while (await button(page, "Next").isVisible()) {
      await page.keyboard.press("Enter");
      await drawn(page);
    }
    await page
      .getByRole("button", { name: /^[−+]?\d+$/ })
      .first()
      .click();
    await expect(main(page)).toContainText(/ 1\d\d\.\d s/);
  });

  test("cards stop turning behind a dialog", async ({ page }) => {
    await countCards(page, "1.5 s a card");
    await button(page, "Settings").click();
    const progress = main(page).getByText(/Card \d+ of/);
    await drawn(page);
    const before = await progress.textContent();
    await page.clock.runFor(6000);
    await expect(progress).toHaveText(before);
  });

  test("pairs are not offered where nothing splits", async ({ page }) => {
    await open(page);
    await button(page, "Rules").click();
    await page.getByRole("radio", { name: "Classic" }).check();
    await button(page, "Apply").click();
    await open(page, "#/blackjack/train");
    const kinds = menu(page, "Hands").getByRole("option");
    await expect(kinds).toHaveText(["All hands", "Hard totals", "Soft totals"]);
  });
});

test.describe("Dobon", () => {
  test("the rules show the number of rounds in force", async ({ page }) => {
    await open(page, "#/dobon?rounds=3");
    await button(page, "Rules").click();
    await expect(chosen(menu(page, "Rounds"))).toHaveText("3");
  });

  test.describe("at the normal pace", () => {
    test.use({ settings: {} });

    test("the match's scores wait for the table", async ({ page }) => {
      await page.clock.install();
      await open(
        page,
        "#/dobon?stack=KH,AC,AS,3C,4S,9H,QC,QS,QD,JC,TC,TS,TD,6C,6S,7C,7S,7D,5C,5S,7H",
      );
      await button(page, "King of hearts").click();
      await expect(button(page, "Dobon!")).toBeVisible();
      await page.clock.pauseAt(Date.now() + 60_000);
      await button(page, "Dobon!").click();
      await button(page, "Game").click();
      await expect(dialog(page).getByRole("row", { name: "Total" })).toHaveText("Total0000");
    });
  });
});
