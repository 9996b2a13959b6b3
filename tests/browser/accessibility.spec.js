// What a screen reader and a keyboard need.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, open, test } from "./helpers/fixtures.js";
import { button, main } from "./helpers/locators.js";
import { EVERY_AID, tour } from "./helpers/tour.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const AXE_OPTIONS = {
  resultTypes: ["violations"],
  rules: { "label-content-name-mismatch": { enabled: true } },
};

async function expectAccessible(page, place) {
  await page.waitForFunction(() =>
    document.getAnimations().every((it) => it.playState !== "running"),
  );
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async (options) => (await axe.run({ exclude: ["body > [hidden]"] }, options)).violations,
    AXE_OPTIONS,
  );
  expect
    .soft(
      violations.flatMap((it) => it.nodes.map((node) => `${it.id}: ${node.html.slice(0, 90)}`)),
      place,
    )
    .toEqual([]);
}

test.use({ settings: EVERY_AID });

test("axe finds no violation on any page or dialog", async ({ page }) => {
  test.slow();
  await tour(page, (place) => expectAccessible(page, place));
  await open(page, "#/blackjack?seed=5&seats=you,friend,computer");
  await button(page, "Seats").click();
  await expectAccessible(page, "seats");
  await open(page, "#/dobon?stack=9H,2C,2S,3C,2D,QC,QS,QD,QH,5D,KD,KS,KC,KH,TC,AS,AD,AC,AH,5H,JH");
  await button(page, "Nine of hearts").click();
  await expect(page.locator(".round-result")).toBeVisible();
  await page.locator(".celebration").evaluateAll((all) => all.map((it) => it.remove()));
  await expectAccessible(page, "a round's result");
});

test("the focus is never lost when its control goes away", async ({ page }) => {
  await open(page, "#/blackjack?stack=TS,9H,TD,9C");
  for (const name of ["Deal", "Stand"]) {
    await expect(button(page, name)).toBeEnabled();
    await button(page, name).press("Enter");
    await expect(main(page)).toBeFocused();
  }
});
