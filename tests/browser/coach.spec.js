import {
  bankroll,
  built,
  button,
  expect,
  expectCards,
  group,
  offScreen,
  open,
  press,
  resize,
  scrolls,
  stacked,
  test,
} from "./fixtures.js";
import { settled } from "./waiting.js";

const coach = (page) => page.getByRole("complementary", { name: "Coach" });

test("on request, the coach values each move and sees no hidden card", async ({ page }) => {
  const advice = [];
  for (const hidden of ["7C,2S,3S", "KC,9S,9D"]) {
    await stacked(page, `TS,TH,6D,${hidden}`, "&rules=classic&bet=100");
    await press(page, "Enter", "Deal");
    await expect(coach(page).getByRole("listitem")).toHaveCount(0);
    await press(page, "?", "Coach");
    await expect(coach(page)).toContainText("Hit. Standing on 16 wins only 23% of the time");
    // Once opened, the figures stay open.
    if (advice.length === 0) await button(page, "Figures").click();
    // The reference figures for 10 and 6 against a 10 in one deck.
    await expect(coach(page).getByRole("listitem")).toHaveText(["Hit−50.69", "Stand−54.30"]);
    await expect(coach(page).getByRole("img", { name: "The dealer ends on" })).toBeVisible();
    await settled(page);
    advice.push(await coach(page).innerText());
  }
  expect(advice[0]).toBe(advice[1]);
  await page.keyboard.press("s");
  await expect(coach(page)).toContainText(
    "Stand on 16 cost 3.60 chips on average. Hit was better.",
  );
});

test.describe("always on, grading by the shoe and warning first", () => {
  test.use({ settings: { pace: "instant", coach: "always", standard: "shoe", warn_first: true } });

  test("a mistake asks first, even if it is the chart's move", async ({ page }) => {
    await stacked(page, "TS,4H,2D,9C,KD", "&bet=100");
    await press(page, "Enter", "Deal");
    await expect(coach(page)).toContainText("Hit. Stand is usual with 12 against the dealer’s 4");
    await page.keyboard.press("r");
    await button(page, "Cancel").click();
    await press(page, "s", "Stand");
    await button(page, "Go ahead").click();
    await expect(coach(page)).toContainText("Stand on 12 cost 0.08 chips on average.");
    await expect(bankroll(page)).toHaveText("1,100");
    await page.reload();
    await press(page, "Enter", "Deal");
    await press(page, "d", "Double");
    await button(page, "Go ahead").click();
    await expectCards(group(page, "Hand 1"), "TS 2D KD");
  });

  test("five moves and their figures fit the smallest screens", async ({ page }) => {
    await stacked(page, "8S,TH,8D,9C");
    await press(page, "Enter", "Deal");
    await button(page, "Figures").click();
    await expect(coach(page).getByRole("listitem")).toHaveCount(5);
    for (const [width, height] of [
      [360, 640],
      [740, 360],
    ]) {
      await resize(page, width, height);
      expect(await offScreen(page, ".coach, .card, button")).toEqual([]);
      expect(await scrolls(page)).toBe(false);
    }
  });

  test.describe("without its worker", () => {
    test.use({ errorsAllowed: true });

    const faults = {
      "fails to load": (route) => route.abort(),
      "is from another build": (route) =>
        route.fulfill({ contentType: "text/javascript", body: "postMessage('old')" }),
      dies: (route) => {
        const body = `${built("worker-loader.js")}; addEventListener("message", (it) => { it.stopImmediatePropagation(); throw 1; });`;
        return route.fulfill({ contentType: "text/javascript", body });
      },
    };
    for (const [fault, handle] of Object.entries(faults)) {
      test(`the game goes on when the worker ${fault}`, async ({ page, context }) => {
        await context.route("**/worker-loader.js*", handle);
        await stacked(page, "TS,9H,TD,9C");
        await press(page, "Enter", "Deal");
        await expect(coach(page)).toContainText("unavailable");
        await press(page, "s", "Stand");
        await expect(page.getByRole("dialog")).toContainText("has not checked Stand");
        await button(page, "Go ahead").click();
        await expect(bankroll(page)).toHaveText("1,010");
      });
    }
  });
});

test("the rules dialog shows the edge, and leads to a chart that prints on one page", async ({
  page,
}) => {
  await open(page);
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("House edge: 0.33%");
  await page.getByRole("combobox", { name: "Dealer on soft 17" }).selectOption("Hits");
  await expect(page.getByRole("dialog")).toContainText("House edge: 0.53%");
  await page.getByRole("link", { name: "Strategy chart" }).click();
  await expect(button(page, "Hard 11 against A: Double, else Hit, Dh")).toHaveText("Dh");
  for (const format of ["A4", "Letter"]) {
    for (const landscape of [false, true]) {
      const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
      const printed = await page.pdf({ format, landscape, margin });
      expect(printed.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  }

  await open(page, "#/blackjack/strategy?rules=casino");
  await button(page, "Hard 11 against 10: Double, else Hit, Dh").focus();
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "Hard 11 against A: Hit, H")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(4);
});
