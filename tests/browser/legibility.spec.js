// Every view at every size: no text is clipped, tiny or covered, and no main target is small.
import { holdPayouts } from "./helpers/determinism.js";
import { EXHAUSTIVE, expect, open, setLanguage, test } from "./helpers/fixtures.js";
import { illegible, withAllSolid } from "./helpers/legibility.js";
import { SIZES, take, viewsOf, WALKS } from "./views/index.js";

const LANGUAGES = ["en", "ru", "pt-BR", "ja"];
const VIEWS = WALKS.flatMap(viewsOf);

/**
 * The sizes at which a view is seen in each language. The languages share out the sizes, and move
 * round from one view to the next, so every two of view, size and language meet. The last size is
 * the largest, at which the walk goes on, and the last language is the next view's first.
 */
function pairings(view) {
  const count = LANGUAGES.length;
  return LANGUAGES.map((_, share) => {
    const language = LANGUAGES[(VIEWS.indexOf(view) * (count - 1) + share) % count];
    const isShared = (index) => (SIZES.length - index + share) % count === 0;
    // The longest language is always seen on the narrowest screen.
    const isWorst = (index) => language === "ru" && index === 0;
    return [language, SIZES.filter((_, index) => EXHAUSTIVE || isShared(index) || isWorst(index))];
  });
}

async function faultsOf(page, view) {
  const faults = [];
  for (const [language, sizes] of pairings(view)) {
    await setLanguage(page, language);
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      const place = `${view}, ${language}, ${width}×${height}`;
      faults.push(...(await illegible(page)).map((it) => `${place}: ${it}`));
    }
  }
  return faults;
}

test.describe(() => {
  test.use({ hasTouch: true });

  for (const walk of WALKS) {
    test(viewsOf(walk)[0], async ({ context, site }) => {
      test.slow();
      await context.addInitScript(holdPayouts);
      const faults = [];
      await take(walk, context, site, async (page, view) => {
        faults.push(...(await withAllSolid(page, () => faultsOf(page, view))));
      });
      expect(faults).toEqual([]);
    });
  }
});

test("every two of view, size and language meet", () => {
  const pairs = VIEWS.flatMap((view) =>
    pairings(view).flatMap(([language, sizes]) =>
      sizes.flatMap((size) => [`${view} ${size}`, `${view} ${language}`, `${size} ${language}`]),
    ),
  );
  const withViews = VIEWS.length * (SIZES.length + LANGUAGES.length);
  expect(new Set(pairs).size).toBe(withViews + SIZES.length * LANGUAGES.length);
});

test("each kind of fault is found where it is planted", async ({ page }) => {
  await open(page);
  await page.addStyleTag({
    content: `.invitation { font-size: 11px !important }
      .bankroll output { width: 20px; overflow: hidden; white-space: nowrap }
      .text-button { height: 30px !important }
      .table-bar { top: -40px !important; left: 120px !important; position: fixed !important; height: 100px }`,
  });
  const found = (await withAllSolid(page, () => illegible(page))).join("\n");
  expect(found).toContain("“Place your bet, then deal” is set at 11.0 px");
  expect(found).toContain("“1,000” is cut by <output");
  expect(found).toContain("“All in” is a target of");
  expect(found).toContain('“Baize” is under <div class="table-bar">');
});
