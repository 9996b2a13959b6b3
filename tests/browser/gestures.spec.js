// One gesture is one action, on the thing that was under it when it began.
import { firstReady } from "./helpers/blackjack.js";
import { sample } from "./helpers/data.js";
import { generator } from "./helpers/faults.js";
import {
  dismiss,
  expect,
  open,
  openWithOnly,
  PHONE,
  press,
  saved,
  stacked,
  test,
  unfold,
} from "./helpers/fixtures.js";
import {
  bankroll,
  betField,
  button,
  cards,
  choice,
  dialog,
  expectCards,
  figure,
  group,
  main,
  menu,
} from "./helpers/locators.js";
import { column, drag, expectMoves, openAfter, SOLUTION, topCard } from "./helpers/solitaire.js";
import { inStep, settled } from "./helpers/waiting.js";

const DEAL = "#/rouge-et-noir?deal=1";

/** Stamps the next press so many milliseconds after the last. */
const hurry = (page, gap) => page.evaluate(`window.nextGap = ${gap}`);

async function middle(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps where a control is, and again so many milliseconds later, whatever is there by then. */
async function doubleTap(target, gap = 120) {
  const page = target.page();
  await target.click({ trial: true });
  const point = await middle(target);
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = () => (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  await tap();
  await hurry(page, gap);
  await tap();
}

for (const [device, options] of Object.entries({ mouse: {}, finger: PHONE })) {
  test.describe(`a double tap by ${device}`, () => {
    test.use(options);

    test("deals, hits and stands once, but adds two chips", async ({ page }) => {
      await stacked(page, "2S,9H,3D,8C,2C,2D,2H");
      for (const name of ["Add 5", "Deal", "Hit", "Stand"]) await doubleTap(button(page, name));
      await expect(button(page, "Deal")).toBeEnabled();
      await expectCards(group(page, "Hand 1"), "2S 3D 2C");
      await expect(bankroll(page)).toHaveText("980");
    });

    test("plays one card of Dobon", async ({ page }) => {
      await open(
        page,
        "#/dobon?stack=5H,9H,KH,QH,TH,JH,KS,QS,TS,9S,KD,QD,TD,9D,7D,3C,4C,6C,7C,9C,6H&seed=1",
      );
      const held = group(page, "Your hand").getByRole("button");
      const ten = button(page, "Ten of hearts");
      const point = await middle(ten);
      await ten.click();
      await expect(button(page, "Hint")).toBeEnabled();
      await hurry(page, 120);
      await (options.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
      await expect(held).toHaveCount(4);
    });

    test("on a dialog's button does not reach the board", async ({ page }) => {
      await page.setViewportSize(PHONE.viewport);
      await openAfter(page, SOLUTION.slice(0, 30));
      await button(page, "Game").click();
      await doubleTap(button(page, "Can I still win?"));
      await expect(page.getByText("can still be won")).toBeVisible();
      await expectMoves(page, 30);
      await expect(page.getByRole("button", { name: "Move to" })).toHaveCount(0);
      await expect(page.getByText("can move")).toHaveCount(0);
    });
  });
}

test("drumming on Next in a timed deck gives no answer", async ({ page }) => {
  await open(page, "#/blackjack/train");
  await choice(page, "Running count").check();
  await menu(page, "Pace").selectOption("Timed deck");
  const [x, y] = await middle(button(page, "Start"));
  const tap = async () => {
    await hurry(page, 200);
    await page.mouse.click(x + 20, y - 10);
  };
  const question = main(page).getByText("What is the running count?");
  while (!(await question.isVisible())) await tap();
  for (let more = 0; more < 3; more++) await tap();
  await expect(figure(page, "Right")).toHaveText("0 / 0");
});

test("bare felt plays nothing, unless a card is picked up", async ({ page }) => {
  await open(page, DEAL);
  const tapFelt = async (number) => {
    const { x, y, width, height } = await column(page, number).boundingBox();
    await page.mouse.click(x + width / 2, y + height - 10);
  };
  await button(page, "Stock").click();
  await button(page, "Undo").click();
  for (let number = 1; number <= 10; number++) await tapFelt(number);
  await expect(button(page, "Redo")).toBeEnabled();
  await expectMoves(page, 0);
  await page.keyboard.press("5");
  await tapFelt(6);
  await expectMoves(page, 1);
});

test("a dragged card goes back when its release never comes", async ({ page, context }) => {
  await open(page, DEAL);
  const card = topCard(page, 5);
  const home = await card.boundingBox();
  await drag(page, card, column(page, 6), { drop: false });
  await expect.poll(() => card.boundingBox()).not.toEqual(home);
  const input = await context.newCDPSession(page);
  await input.send("Input.dispatchMouseEvent", { type: "mouseMoved", x: 300, y: 400, buttons: 0 });
  await expect.poll(() => card.boundingBox()).toEqual(home);
  await expectMoves(page, 0);
});

test("Enter plays a hint, wherever the focus was", async ({ page }) => {
  await open(page, DEAL);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("h");
  await expect(button(page, "Dismiss")).toBeVisible();
  await page.keyboard.press("Enter");
  await expectMoves(page, 1);

  await open(page, "#/dobon?seed=3");
  await button(page, "Help").press("Enter");
  await dismiss(page);
  await settled(page);
  const before = await cards(group(page, "Your hand"));
  await press(page, "h", "Hint");
  await expect(main(page).getByRole("status")).toContainText(":");
  await page.keyboard.press("Enter");
  await expect.poll(() => cards(group(page, "Your hand"))).not.toBe(before);
});

test("Back closes a dialog, and otherwise leaves as it always did", async ({ page }) => {
  await open(page, "#/stats");
  await open(page, "#/dobon");
  await button(page, "Help").click();
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expect(page).toHaveURL(/#\/dobon$/);
  await button(page, "Rules").click();
  await button(page, "Close").click();
  await page.goBack();
  await expect(page).toHaveURL(/#\/stats$/);

  await open(page, DEAL);
  await button(page, "Rules").click();
  await unfold(page, "Advanced");
  await page.getByRole("textbox", { name: "Deal number" }).fill("2");
  await button(page, "New game").click();
  await expect(page).toHaveURL(/noir$/);
  await page.goBack();
  await expect(page).toHaveURL(/#\/stats$/);
  expect((await saved(page, "rouge-et-noir")).game.link).toContain("deal=2");
});

test("the arrows and the chips start from the bet that is typed", async ({ page }) => {
  await open(page, "#/blackjack?bet=55");
  await betField(page).fill("200");
  await page.keyboard.press("ArrowUp");
  await expect(betField(page)).toHaveValue("300");
});

test.describe("at the normal pace", () => {
  test.use({ settings: {} });

  test("Undo during Finish stops where the cards are", async ({ page }) => {
    await page.clock.install();
    await openAfter(page, SOLUTION.slice(0, -6));
    await expect(button(page, "Finish")).toBeVisible();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, "Finish").click();
    await page.keyboard.press("Control+z");
    await page.clock.resume();
    await expect(button(page, "Finish")).toBeVisible();
    await expectMoves(page, SOLUTION.length - 5);
  });
});

/** Every move changes this, even a declined insurance. */
const picture = async (tab) =>
  `${await cards(tab)} ${await tab.getByRole("main").getByRole("button").count()}`;

/** Reads every tab afresh each time, since any of them may be the one that is behind. */
async function showSameMove(tabs, earlier) {
  const pictures = async () => [...new Set(await Promise.all(tabs.map(picture)))];
  await expect.poll(pictures).not.toContain(earlier);
  await expect.poll(pictures).toHaveLength(1);
}

/** For each game: its save, something to tap, a key that also moves, and a count of the moves. */
const GAMES = {
  blackjack: {
    save: sample("v1-blackjack"),
    async next(tab) {
      const name = await firstReady(tab, ["Deal", "Stand", "Decline"]);
      return [button(tab, name), { Deal: "Enter", Stand: "s", Decline: "n" }[name]];
    },
    moves: ({ game }) => `${game.shuffled_at} ${game.dealt} ${game.moves}`,
  },
  "rouge-et-noir": {
    save: sample("v1-rouge-et-noir").replace(/"moves":".*?","undone":12/, '"moves":"","undone":0'),
    async next(tab) {
      const dealt = (await figure(tab, "Moves").textContent()) === "7";
      return dealt ? [] : [button(tab, "Stock"), "d"];
    },
    moves: ({ game }) => game.moves.length - game.undone,
  },
};

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name} takes one action from each gesture, whatever interrupts it`, async ({
    page,
    context,
  }) => {
    test.slow();
    const below = generator();
    const position = async () => game.moves(await saved(page, name));
    const GESTURES = [
      ([target]) => doubleTap(target, below(250)),
      // A key moves while the pointer is down, in this tab or the other, so the release is void.
      async ([target, key], mover) => {
        const [before, shown] = [await position(), await picture(target.page())];
        await target.hover();
        await target.page().mouse.down();
        await mover.keyboard.press(key);
        await expect.poll(position).not.toBe(before);
        await showSameMove([target.page(), mover], shown);
        await game.next(target.page());
        await inStep([...new Set([target.page(), mover])]);
        await target.page().mouse.up();
      },
    ];
    async function play(tabs, gesture) {
      const positions = [];
      for (let turn = 0; turn < 14; turn++) {
        const tab = tabs[below(tabs.length)];
        for (const each of tabs) await game.next(each);
        await inStep(tabs);
        const next = await game.next(tab);
        if (next.length === 0) break;
        const shown = await picture(tab);
        await gesture(next, tabs[below(tabs.length)]);
        await game.next(tab);
        await showSameMove(tabs, shown);
        await inStep(tabs);
        positions.push(await position());
      }
      return positions;
    }
    const start = () => openWithOnly(page, { [name]: game.save }, `#/${name}`);
    await start();
    const plain = await play([page], ([target]) => target.click());
    await start();
    const other = await context.newPage();
    await open(other, `#/${name}`);
    const anyGesture = (...parts) => GESTURES[below(GESTURES.length)](...parts);
    expect(await play([page, other], anyGesture)).toEqual(plain);
  });
}
