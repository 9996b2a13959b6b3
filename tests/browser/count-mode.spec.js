// Count mode, in which the player keeps the count through a whole shoe.
import { expect, open, PHONE, stored, test } from "./helpers/fixtures.js";
import { hasEnded } from "./helpers/lab.js";
import { button, dialog, field, figure, menu } from "./helpers/locators.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("count mode hides the count, survives a reload, and shows where the count went wrong", async ({
    page,
  }) => {
    await open(page, "#/blackjack/lab?decks=1&shuffle=25&players=1&rounds=10000");
    await hasEnded(page, "10,000");
    await field(page, "Plan name").fill("Short");
    await button(page, "Save plan").tap();
    await open(page, "#/blackjack/count");
    await menu(page, "Pace").selectOption({ index: 3 });
    await menu(page, "Other players").selectOption("6");
    await button(page, "Start a shoe").tap();
    await button(page, "Deal").tap();
    await expect(page.locator(".seat:not(.own) [data-card]").first()).toBeVisible();
    await expect(page.locator(".seat:not(.own) .hands").first()).toHaveCSS("opacity", "1");
    await expect(figure(page, "Running")).toHaveCount(0);
    await button(page, "Pause").tap();
    await button(page, "End the shoe").tap({ force: true });
    await expect(dialog(page)).toContainText("Finish this round first.");
    await page.reload();
    const [grade, move] = [
      button(page, "Grade the shoe"),
      '[aria-keyshortcuts="S"], [aria-keyshortcuts="N"]',
    ];
    const ready = page.locator(`:is(${move}):not([aria-disabled])`);
    for (;;) {
      await grade.or(ready).waitFor();
      if (await grade.isVisible()) break;
      const before = await stored(page, "rehearsal");
      await ready.tap();
      await expect.poll(() => stored(page, "rehearsal")).not.toBe(before);
    }

    // No round of seven hands has moved the count this far.
    for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("status", { name: "Running count" })).toHaveText("+20");
    await grade.tap();
    await expect(
      page.getByRole("heading", { name: "Round 1: where your count first went wrong" }),
    ).toBeVisible();
    expect(await page.locator(".tagged [data-card]").count()).toBeGreaterThanOrEqual(16);
    await open(page, "#/home");
    await page.getByRole("heading", { name: "Card counting" }).click();
    await expect(page.getByRole("link", { name: /Count mode/ })).toContainText(
      /in your last shoe At casino speed/,
    );
  });
});
