// Playing blackjack by touch: a tap on the felt, a swipe across it, and chips dragged beside the bet.
import { dismiss, expect, PHONE, stacked, test, unfold } from "./helpers/fixtures.js";
import { bankroll, button, expectCards, group } from "./helpers/locators.js";
import { settled } from "./helpers/waiting.js";

test.use(PHONE);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("once chosen, a gesture is one move, and an illegal one says why", async ({
  page,
  context,
}) => {
  const input = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints });
  const felt = () => middleOf(group(page, "Dealer"));
  const tap = async ({ x, y }) => {
    await page.touchscreen.tap(x, y);
    await settled(page);
  };
  const dragChipTo = async (move) => {
    const from = await middleOf(bankroll(page));
    await touch("touchStart", from);
    await touch("touchMove", { x: from.x, y: from.y - 30 });
    const place = page.locator(`[data-move=${move}]`);
    await expect(place).toBeVisible();
    await touch("touchMove", await middleOf(place));
    await touch("touchEnd");
    await expect(place).toBeHidden();
  };

  await stacked(page, "8S,6H,8D,TC,2S,3H,9C,2D,4D,5S,KD");
  await button(page, "Deal").tap();
  await expect(button(page, "Hit")).toBeEnabled();
  await tap(await felt());
  await expectCards(group(page, "Hand 1"), "8S 8D");

  await button(page, "Settings").tap();
  await unfold(page, "Gestures and totals");
  await page.getByRole("switch", { name: "Play with gestures" }).check();
  await dismiss(page);

  await tap(await middleOf(page.locator(".seat.open .circle")));
  await dragChipTo("Split");
  await expectCards(group(page, "Hand 1"), "8S 2S");
  await dragChipTo("Split");
  await expect(page.locator(".toast")).toContainText("can be split");
  await dragChipTo("Double");
  await expectCards(group(page, "Hand 1"), "8S 2S 3H");
  await expectCards(group(page, "Hand 2"), "8D 9C");

  await tap(await felt());
  await expectCards(group(page, "Hand 2"), "8D 9C 2D");

  // A key comes between, so the finger that was already down means nothing.
  const { x, y } = await felt();
  await touch("touchStart", { x, y });
  await page.keyboard.press("p");
  await touch("touchEnd");
  await settled(page);
  await expectCards(group(page, "Hand 2"), "8D 9C 2D");

  await touch("touchStart", { x: x - 60, y });
  await touch("touchMove", { x: x + 60, y });
  await touch("touchEnd");
  await expectCards(group(page, "Dealer"), "6H TC 4D");
  await expectCards(group(page, "Hand 2"), "8D 9C 2D");
});
