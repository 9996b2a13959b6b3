// A press meant for one person, or one step, never acts for the next.
import { expect, open, PHONE, press, stacked, test } from "./helpers/fixtures.js";
import {
  button,
  choice,
  expectCards,
  field,
  figure,
  group,
  main,
  menu,
} from "./helpers/locators.js";
import { startParty } from "./helpers/social.js";

test.use(PHONE);
test.beforeEach(({ page }) => page.clock.install());

/** Waits for a control, and stops the clock. Gives a tap on that spot, so long after the last. */
async function aimAt(target) {
  const page = target.page();
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  return async (gap = 2000) => {
    await page.clock.runFor(gap);
    await page.evaluate(`window.nextGap = ${gap}`);
    const clicks = () => page.evaluate(() => pending.clicks);
    const before = await clicks();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    // A tap's click comes a moment later, and the clock must not move first.
    await expect.poll(clicks, { intervals: [10] }).toBeGreaterThan(before);
  };
}

async function tapTwice(target, gap) {
  const tap = await aimAt(target);
  await tap();
  await tap(gap);
  await target.page().clock.resume();
}

const FRIENDS = "&seats=you,friend,friend";
const DOBON =
  "#/dobon?people=3&players=3&seed=1&stack=9H,6H,KS,KD,KC,7H,9S,QS,QD,QC,AC,AD,2C,2D,4C,5H";

test("a second tap on Stand or Decline does not answer for a friend", async ({ page }) => {
  await stacked(page, "2S,3S,4S,AH,2D,3D,4D,8C,5C", FRIENDS);
  await button(page, "Deal").tap();
  await tapTwice(button(page, "Decline"), 800);
  await button(page, "Decline").tap();
  await button(page, "Decline").tap();
  await tapTwice(button(page, "Stand"), 320);
  await button(page, "Hit").tap();
  await expectCards(group(page, "Hand 2"), "3S 3D 5C");
});

test("a key after a bust does not play a friend's hand, nor deal the next round", async ({
  page,
}) => {
  await stacked(page, "TS,3S,9H,6D,3D,8C,KC,5C", "&seats=you,friend");
  await button(page, "Deal").tap();
  await aimAt(button(page, "Hit"));
  await page.keyboard.press("h");
  await expectCards(group(page, "Hand 2"), "3S 3D");
  await expect(button(page, "Stand")).toBeDisabled();
  await page.keyboard.press("s");
  await page.clock.resume();
  await press(page, "h", "Hit");
  await expectCards(group(page, "Hand 2"), "3S 3D 5C");
  await tapTwice(button(page, "Stand"), 800);
  await expect(button(page, "Deal")).toBeEnabled();
  await expectCards(group(page, "Dealer"), "9H 8C");
});

test("one person with several seats never waits", async ({ page }) => {
  await stacked(page, "2S,3S,9H,2D,3D,8C", "&seats=you,you");
  await button(page, "Deal").tap();
  await tapTwice(button(page, "Stand"), 320);
  await expect(button(page, "Deal")).toBeEnabled();
});

test("in a party nobody's bet is skipped, but a typed one goes at once", async ({ page }) => {
  await open(page, "#/blackjack/party");
  await startParty(page, ["Ana", "Bo", "Cy"]);
  const tap = await aimAt(button(page, "Place bet"));
  await tap();
  await tap(400);
  await page.keyboard.press("Enter");
  await expect(button(page, "Place bet")).toBeDisabled();
  await expect(main(page)).toContainText("Bo, place your bet");
  await field(page, "Bet").fill("70");
  await page.keyboard.press("Enter");
  await expect(main(page)).toContainText("Cy, place your bet");
});

test("in a Dobon party the cover waits for the next person, and so do their cards", async ({
  page,
}) => {
  await open(page, DOBON);
  const show = button(page, "Show my cards");
  await tapTwice(show, 800);
  await expect(group(page, "Your hand").getByRole("button")).toHaveCount(5);
  const nine = button(page, "Nine of hearts");
  await (await aimAt(nine))();
  await page.clock.runFor(800);
  await expect(show).toBeDisabled();
  await show.tap({ force: true });
  await page.clock.resume();
  await expect(show).toBeEnabled();
  await show.tap();
  await expect(button(page, "Nine of spades")).toBeEnabled();
});

test("steady tapping through a timed deck gives no answer", async ({ page }) => {
  await open(page, "#/blackjack/train");
  await choice(page, "Running count").check();
  await menu(page, "Pace").selectOption("Timed deck");
  const tap = await aimAt(button(page, "Start"));
  for (let taps = 0; taps < 52 + 5; taps++) await tap(350);
  await expect(main(page)).toContainText("What is the running count?");
  await expect(figure(page, "Right")).toHaveText("0 / 0");
  await page.clock.resume();
  await button(page, "0").tap();
  await expect(figure(page, "Right")).toHaveText(/\/ 1$/);
});

test("a drag in the solitaire starts no fling, which would use up the next tap", async ({
  page,
}) => {
  await open(page, "#/rouge-et-noir?deal=1");
  await page.evaluate(() =>
    addEventListener("touchmove", (move) => {
      window.isPrevented = move.defaultPrevented;
    }),
  );
  const card = group(page, "Column 5").getByRole("img", { name: "Eight of hearts" });
  await card.tap({ trial: true });
  const { x, y } = await card.boundingBox();
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 10, y: y + 10 });
  for (const down of [60, 120, 180]) await touch("touchMove", { x: x + 10, y: y + down });
  await touch("touchEnd");
  await expect.poll(() => page.evaluate(() => window.isPrevented)).toBe(true);
  await button(page, "Stock").tap();
  await expect(figure(page, "Moves")).toHaveText("1");
});
