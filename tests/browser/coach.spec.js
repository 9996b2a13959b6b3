// The coach, and the count that it can show.
import { standThrough } from "./helpers/blackjack.js";
import {
  built,
  expect,
  open,
  PHONE,
  press,
  resize,
  SCREENS,
  stacked,
  test,
  unfold,
} from "./helpers/fixtures.js";
import { expectToFit, offScreen, overlaps } from "./helpers/layout.js";
import {
  bankroll,
  button,
  choice,
  coach,
  dialog,
  expectCards,
  figure,
  group,
  log,
  main,
  remark,
} from "./helpers/locators.js";
import { settled } from "./helpers/waiting.js";

test("Play and Coached are one tap each, and only set the settings", async ({ page }) => {
  await stacked(page, "TS,6H,TD,9C");
  await expect(button(page, "Play")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Settings").click();
  await unfold(page, "Counting cards");
  await page.getByRole("switch", { name: "Show the count" }).check();
  await button(page, "Close").click();
  await expect(figure(page, "Decks left")).toHaveText("6.0");
  await button(page, "Coached").click();
  await expect(figure(page, "Running")).toHaveCount(0);
  await press(page, "Enter", "Deal");
  await expect(page.getByRole("complementary")).toContainText(
    "Stand on 10s against any card. Standing wins",
  );
  await press(page, "h", "Hit");
  await expect(dialog(page)).toContainText("any card. Hitting 20 would be a mistake.");
  await button(dialog(page), "Cancel").click();
  await button(page, "Settings").click();
  await unfold(page, "Coaching");
  await expect(choice(page, "Always")).toBeChecked();
  await page.getByRole("switch", { name: "Warn before a mistake" }).uncheck();
  await button(page, "Close").click();
  await expect(page.getByRole("button", { name: /^(Play|Coached)$/, pressed: true })).toHaveCount(
    0,
  );
});

test("on request, the coach values each move and sees no hidden card", async ({ page }) => {
  const advice = [];
  for (const hidden of ["7C,2S,3S", "KC,9S,9D"]) {
    await stacked(page, `TS,TH,6D,${hidden}`, "&rules=classic&bet=100");
    await press(page, "Enter", "Deal");
    await expect(coach(page).getByRole("listitem")).toHaveCount(0);
    await press(page, "?", "Coach");
    await expect(coach(page)).toContainText(
      "Hit hard 12 to 16 against a 7 through ace. Standing wins only 23% of the time",
    );
    // Once opened, the figures stay open.
    if (advice.length === 0) await button(page, "Figures").click();
    // The reference figures for 10 and 6 against a 10 in one deck.
    await expect(coach(page).getByRole("listitem")).toHaveText(["Hit−50.69", "Stand−54.30"]);
    await expect(coach(page).getByRole("img", { name: "Dealer’s final total" })).toBeVisible();
    await settled(page);
    advice.push(await coach(page).innerText());
  }
  expect(advice[0]).toBe(advice[1]);
  await page.keyboard.press("s");
  await expect(coach(page)).toContainText(
    "Standing on 16 cost 3.60 chips on average. Hit was better.",
  );
});

test.describe("always on, grading by the shoe and warning first", () => {
  test.use({ settings: { pace: "instant", coach: "always", standard: "shoe", warn_first: true } });

  test("a mistake asks first, even if it is the chart's move", async ({ page }) => {
    await stacked(page, "TS,4H,2D,9C,KD", "&bet=100");
    await press(page, "Enter", "Deal");
    await expect(coach(page)).toContainText(
      "Hit. Stand is the usual play, but the cards remaining",
    );
    await page.keyboard.press("r");
    await button(page, "Cancel").click();
    await press(page, "s", "Stand");
    await button(page, "Go ahead").click();
    await expect(coach(page)).toHaveText(/^Standing on 12 was a mistake\. Hit was better\.\s*$/);
    await button(page, "Figures").click();
    await expect(coach(page)).toContainText("Standing on 12 cost 0.08 chips on average.");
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
    await expectToFit(page, ".coach, .card, button", SCREENS.slice(0, 2));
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
        await expect(dialog(page)).toContainText("has not checked Stand");
        await button(page, "Go ahead").click();
        await expect(bankroll(page)).toHaveText("1,010");
      });
    }
  });
});

test("the coach says when the number of cards changes the move", async ({ page }) => {
  await stacked(page, "2S,6H,3D,TC,4C,3S,5D", "&charlie=5&moves=HH&coach=on");
  await expect(page.getByRole("complementary", { name: "Coach" })).toContainText(
    "Hit. With two cards the play is Stand, but you have 4",
  );
  await press(page, "h", "Hit");
  await expect(log(page)).toContainText("Hand 1: Charlie, +10.");
});

test.describe("with the count shown, playing by indices", () => {
  test.use({ settings: { pace: "instant", show_count: true, by_indices: true } });

  test("the true count is the one that the coach goes by", async ({ page }) => {
    await stacked(page, "9S,AH,8D,7C", "&seen=0,4,4,3,3,3,4,4,4,0&coach=on&moves=");
    await button(page, "Insurance").click();
    await expect(coach(page)).toContainText("The count is +2,");
    await expect(figure(page, "True")).toHaveText("+2");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("your mistake stays in view after a friend has moved", async ({ page }) => {
    await stacked(page, "TS,2H,7H,2D,3D,TC,4C", "&seats=you,friend&moves=SH&coach=on");
    await expect(coach(page)).toContainText("Earlier mistake: Standing on 12 (You)");
  });
});

test("Play mode keeps quiet about a mistake until the coach is asked", async ({ page }) => {
  await stacked(page, "TS,6H,3D,TC,2C", "&moves=H");
  await expectCards(group(page, "Hand 1"), "TS 3D 2C");
  await settled(page);
  await expect(coach(page)).toHaveText("");
  await expect(button(page, "Count")).toHaveCount(0);
  await press(page, "?", "Coach");
  await expect(coach(page)).toContainText("Hitting 13 was a mistake.");
  await expect(coach(page)).toContainText("Stand on hard 13 to 16 against a 2 to 6.");
});

test.describe("with the counter's aids on", () => {
  test.use({ settings: { pace: "instant", show_count: true, spot_checks: true, show_edge: true } });

  test("the count leaves out the hole card, and is checked every fourth round", async ({
    page,
  }) => {
    await stacked(page, "2S,TH,3S,TD,2H,TS,3H,TC,2D,KH,3D,KD,2C,KS,4C,9C");
    await expect(page.locator(".counts dd")).toHaveText(["0", "0", "6.0", "−0.33%"]);
    await press(page, "Enter", "Deal");
    await expect(page.locator(".counts dd").first()).toHaveText("+1");
    await press(page, "s", "Stand");
    for (let round = 0; round < 3; round++) {
      await press(page, "Enter", "Deal");
      await press(page, "s", "Stand");
    }
    await button(dialog(page), "+1").click();
    await expect(remark(page)).toHaveText("Right. The count is +1.");
  });
});

test("a mistake shows at once at every size, and with the result", async ({ page }) => {
  await stacked(page, "TS,6H,3D,TC,2C,2D", "&coach=on");
  await press(page, "Enter", "Deal");
  await press(page, "h", "Hit");
  const verdict = page.getByText("Hitting 13 was a mistake.");
  for (const [width, height] of [...SCREENS, [375, 553], [390, 664]]) {
    await resize(page, width, height);
    await expect(verdict).toBeInViewport({ ratio: 1 });
    expect(await offScreen(page, ".card, button")).toEqual([]);
  }
  await press(page, "s", "Stand");
  await expect(button(page, "Deal")).toBeEnabled();
  await expect(page.getByText("Earlier mistake: Hitting 13")).toBeVisible();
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
