// The page in other languages.
import { expect, open, PHONE, press, setLanguage, stacked, test } from "./helpers/fixtures.js";
import { offScreen } from "./helpers/layout.js";
import { group, main } from "./helpers/locators.js";
import { EVERY_AID, tour } from "./helpers/tour.js";

for (const [locale, tag, thousand] of [
  ["ja-JP", "ja", "1,000"],
  ["ru-RU", "ru", "1 000"],
  ["pt-PT", "pt-BR", "1.000"],
]) {
  test.describe(`a ${locale} phone`, () => {
    test.use({ ...PHONE, locale });

    test("gets its language and numbers", async ({ page }) => {
      await open(page, "#/blackjack?seed=1");
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page.locator("#bankroll")).toHaveText(thousand);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, settings: EVERY_AID });

  test("no translated label spills over", async ({ page }) => {
    test.slow();
    const languages = ["ja", "ru", "pt-BR"];
    await tour(page, async (place) => {
      // Each place begins in the language that the last one ended in.
      for (const language of languages.reverse()) {
        await setLanguage(page, language);
        const spilling = await page
          .locator(".button, .status, .dialog-body, main")
          .evaluateAll((all) =>
            all
              .filter((it) => it.scrollWidth > it.clientWidth + 1)
              .map((it) => it.textContent.slice(0, 30)),
          );
        const outside = await offScreen(page, ".dock button, .header button");
        expect.soft([...spilling, ...outside], `${place}, ${language}`).toEqual([]);
      }
    });
  });
});

test("figures stay live on a page that the browser has translated", async ({ page }) => {
  const translate = () =>
    main(page).evaluate((root) => {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((it) => it.data && !it.parentElement.closest("font"))) {
        const font = document.createElement("font");
        font.textContent = text.data.replace("Bankroll", "Guthaben");
        text.replaceWith(font);
      }
    });
  await stacked(page, "TS,6H,TD,TC,2C");
  await translate();
  await press(page, "Enter", "Deal");
  await translate();
  await press(page, "s", "Stand");
  await expect(page.getByRole("status", { name: "Guthaben" })).toHaveText("1,010");
  await expect(group(page, "Dealer")).toHaveText("18");
});
