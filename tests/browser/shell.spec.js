// What every page has: the splash, sound and motion.
import { expect, open, press, stacked, test } from "./helpers/fixtures.js";
import { button } from "./helpers/locators.js";
import { drawn, holdRequests } from "./helpers/waiting.js";

test.describe("when things go wrong", () => {
  test.use({ errorsAllowed: true });

  for (const file of ["*.wasm*", "*.js*"]) {
    test(`a splash shows, and a failed load of ${file} offers a way on`, async ({ page }) => {
      const release = await holdRequests(page, `**/${file}`);
      await page.goto("./", { waitUntil: "commit" });
      await expect(page.getByText("Shuffling the cards")).toBeVisible();
      release("abort");
      await expect(page.getByRole("alert")).toContainText("could not load");
      await page.unroute(`**/${file}`);
      await button(page, "Reload").click();
      await expect(button(page, "Deal")).toBeEnabled();
    });
  }

  test("a panic shows a message and a way on", async ({ page }) => {
    await open(page);
    await page.evaluate(() => {
      crypto.getRandomValues = () => {
        throw new Error("no entropy");
      };
      location.hash = "#/blackjack?stack=AS";
    });
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    await button(page, "Reload").click();
    await expect(button(page, "Deal")).toBeEnabled();
  });
});

test("sound starts with a gesture, loops on request, and stops when hidden or muted", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.started = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const peak = this.buffer.getChannelData(0).reduce((most, it) => Math.max(most, Math.abs(it)));
      started.push({ loop: this.loop, peak });
      window.audio = this.context;
      start.call(this);
    };
  });
  const state = () => page.evaluate(() => window.audio?.state);
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await stacked(page, "AS,9H,KD,7C");
  expect(await state()).toBeUndefined();
  await press(page, "Enter", "Deal");
  await expect.poll(state).toBe("running");
  await expect.poll(state, "once it is quiet").toBe("suspended");
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Ambient music" }).check();
  await button(page, "Close").click();
  await drawn(page);
  const sounds = await page.evaluate(() => started);
  expect(sounds.map((it) => it.loop)).toEqual([false, false, false, true]);
  for (const { peak } of sounds) expect(peak > 0.01 && peak < 1).toBe(true);
  await hide(true);
  await expect.poll(state).toBe("suspended");
  await hide(false);
  await expect.poll(state).toBe("running");
  await button(page, "Mute").click();
  await expect.poll(state).toBe("suspended");
});

test.describe("at the normal pace", () => {
  test.use({ settings: {} });

  for (const [reducedMotion, travels] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    test(`cards ${travels ? "travel" : "stay still"} with reduced motion ${reducedMotion}`, async ({
      page,
    }) => {
      await page.emulateMedia({ reducedMotion });
      await page.addInitScript(() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, options) {
          window.travelled ||= "transform" in frames;
          return animate.call(this, frames, options);
        };
      });
      await stacked(page, "TS,9H,9D,7C");
      await press(page, "Enter", "Deal");
      await expect(button(page, "Stand")).toBeEnabled();
      expect(await page.evaluate(() => Boolean(window.travelled))).toBe(travels);
    });
  }
});
