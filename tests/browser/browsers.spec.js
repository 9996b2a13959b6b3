// Browsers that lack something, or say something odd.
import { expect, open, test } from "./helpers/fixtures.js";
import { button, main } from "./helpers/locators.js";

for (const [lack, script, cause] of [
  ["WebAssembly", "delete window.WebAssembly", "needs WebAssembly"],
  ["SIMD", "WebAssembly.validate = () => false", "too old"],
  ["@property", "delete CSS.registerProperty", "too old"],
]) {
  test(`without ${lack} the page gives the cause`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(cause);
  });
}

for (const [tag, language] of [
  ["en-US@posix", "en"],
  ["en-", "en"],
  ["ja_JP.UTF-8", "ja"],
]) {
  test(`Today loads under the language tag ${tag}`, async ({ page }) => {
    await page.addInitScript((it) => {
      Object.defineProperty(navigator, "languages", { value: [it] });
    }, tag);
    await open(page, "#/today");
    await expect(main(page).getByRole("link").first()).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  });
}

test("Firefox, which would put the question to the player, is not asked to keep the saves", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "userAgent", { value: "Gecko/20100101 Firefox/140.0" });
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await open(page);
  expect(await page.evaluate("asked")).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  expect(await page.evaluate("asked")).toBe(1);
});

test("a change of area leaves no listener behind", async ({ page }) => {
  await page.addInitScript(() => {
    window.listeners = 0;
    for (const [name, step] of [
      ["addEventListener", 1],
      ["removeEventListener", -1],
    ]) {
      const real = EventTarget.prototype[name];
      EventTarget.prototype[name] = function (...parts) {
        // Workers come and go in their own time.
        if (!(this instanceof Worker)) window.listeners += step;
        return real.apply(this, parts);
      };
    }
  });
  const goRound = async () => {
    await open(page, "#/blackjack");
    await expect(button(page, "Deal")).toBeEnabled();
    await open(page, "#/home");
    await expect(main(page).getByRole("link").first()).toBeVisible();
  };
  await goRound();
  await goRound();
  const before = await page.evaluate("listeners");
  for (let times = 0; times < 3; times++) await goRound();
  await expect.poll(() => page.evaluate("listeners")).toBeLessThanOrEqual(before);
});
