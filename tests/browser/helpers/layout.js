// Measures whether a page fits its screen, or its paper.
import { expect, resize, SCREENS } from "./fixtures.js";

/** What sticks out of the window, among the elements that a selector finds. */
export const offScreen = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );

export const scrolls = (page) =>
  page
    .locator("html, main")
    .evaluateAll((all) =>
      all.some((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth),
    );

/** At each of these sizes, nothing scrolls and all that a selector finds is in the window. */
export async function expectToFit(page, selector, sizes = SCREENS) {
  for (const [width, height] of sizes) {
    await resize(page, width, height);
    expect(await offScreen(page, selector), `${width}×${height}`).toEqual([]);
    expect(await scrolls(page), `${width}×${height}`).toBe(false);
  }
}

/** The pairs of elements, one of each, that lie on one another. */
export async function overlaps(over, under) {
  const boxes = (all) =>
    all.evaluateAll((it) => it.map((one) => one.getBoundingClientRect().toJSON()));
  const [above, below] = [await boxes(over), await boxes(under)];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return above.flatMap((a) => below.filter((b) => meet(a, b)));
}

export async function expectOnePrintedPage(page, options) {
  for (const format of ["A4", "Letter"]) {
    const printed = await page.pdf({ format, ...options });
    expect(printed.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
}
