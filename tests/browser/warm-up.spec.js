// The round that warms the code up leaves no trace.
import { expect, open, test } from "./helpers/fixtures.js";
import { button } from "./helpers/locators.js";

test("the warm-up round is not seen, heard, logged or saved", async ({ page }) => {
  await page.addInitScript(() => {
    window.scenes = [];
    new MutationObserver((changes) => {
      for (const added of changes.flatMap((it) => [...it.addedNodes])) {
        const cards = added.querySelectorAll?.(".warm-up [data-card]");
        if (cards?.length) scenes.push({ cards: cards.length, isInPage: added.isConnected });
      }
    }).observe(document, { subtree: true, childList: true });
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => sounds++;
  });
  await open(page);
  // The deal with its hole card down, a hit, and the dealer's turn.
  const scenes = [3, 4, 5].map((cards) => ({ cards, isInPage: false }));
  await expect.poll(() => page.evaluate("scenes")).toEqual(scenes);

  await expect(page.locator("[data-card]")).toHaveCount(0);
  await expect(page.getByRole("log")).toBeEmpty();
  expect(await page.evaluate("sounds")).toBe(0);
  expect(await page.evaluate("Object.keys(localStorage)")).toEqual(["baize:settings"]);

  await button(page, "Deal").click();
  await expect.poll(() => page.evaluate("sounds")).toBeGreaterThan(0);
});
