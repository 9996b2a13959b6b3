// Every view at every size: no text is clipped, tiny or covered, and no main target is small.
import { holdPayouts } from "./determinism.js";
import { expect, open, speak, test } from "./fixtures.js";
import { illegible, withAllSolid } from "./legibility.js";
import { SIZES, take, WALKS } from "./views.js";

const SMALLEST = SIZES.filter(([width, height]) => width === 320 || height === 340);
/** The longest language and English at every size, and the others where room is tightest. */
const LANGUAGES = { ru: SIZES, "pt-BR": SMALLEST, ja: SMALLEST, en: SIZES };

test.describe(() => {
  test.use({ hasTouch: true });

  for (const walk of WALKS) {
    const title = walk.steps.find((it) => typeof it === "string");
    test(title, async ({ context, site }) => {
      test.slow();
      await context.addInitScript(holdPayouts);
      const faults = [];
      const check = async (page, name) => {
        for (const [language, sizes] of Object.entries(LANGUAGES)) {
          await speak(page, language);
          for (const [width, height] of sizes) {
            await page.setViewportSize({ width, height });
            const place = `${name}, ${language}, ${width}×${height}`;
            faults.push(...(await illegible(page)).map((it) => `${place}: ${it}`));
          }
        }
      };
      await take(walk, context, site, (page, name) => withAllSolid(page, () => check(page, name)));
      expect(faults).toEqual([]);
    });
  }
});

test("each kind of fault is found where it is planted", async ({ page }) => {
  await open(page);
  await page.addStyleTag({
    content: `.invitation { font-size: 11px !important }
      .purse output { width: 20px; overflow: hidden; white-space: nowrap }
      .text-button { height: 30px !important }
      .table-bar { top: -40px !important; left: 120px !important; position: fixed !important; height: 100px }`,
  });
  const found = (await withAllSolid(page, () => illegible(page))).join("\n");
  expect(found).toContain("“Place your bet, then deal” is set at 11.0 px");
  expect(found).toContain("“1,000” is cut by <output");
  expect(found).toContain("“All in” is a target of");
  expect(found).toContain('“Baize” is under <div class="table-bar">');
});
