import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SCREENS = [
  [360, 640],
  [740, 360],
  [390, 844],
  [768, 1024],
  [1440, 900],
];

/** A test taps faster than anyone can, so each press is stamped `nextGap` after the last. */
export function stampPresses() {
  let now = 0;
  const advance = () => {
    now += window.nextGap ?? 2000;
    window.nextGap = undefined;
  };
  addEventListener("pointerdown", advance, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

/** Keeps a payout on the table until a press, by dropping the page's long timers. */
export function holdPayouts() {
  const start = setTimeout;
  window.setTimeout = (ring, ms, ...rest) => (ms > 1500 ? 0 : start(ring, ms, ...rest));
}

/** Gives every run the same shuffles. */
export function fixEntropy() {
  let state = 1;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
  crypto.getRandomValues = (bytes) => Object.assign(bytes, bytes.map(next));
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  settings: [{ pace: "instant" }, { option: true }],
  errorsAllowed: [false, { option: true }],
  // Every test starts with its settings stored, and fails on any error in any tab.
  context: async ({ context, settings, errorsAllowed }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    await context.addInitScript((data) => {
      if (location.protocol !== "http:") return;
      localStorage["baize:settings"] ??= JSON.stringify({ version: 1, revision: 1, data });
    }, settings);
    await context.addInitScript(stampPresses);
    await use(context);
    if (!errorsAllowed) expect(errors).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const group = (scope, name) => scope.getByRole("group", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
export const choice = (scope, name) => scope.getByRole("radio", { name, exact: true });
/** A seat's plate, whose name goes on with its figures. */
export const plate = (page, name) =>
  page.locator(".plate", { has: page.getByText(name, { exact: true }) });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
/** The figure that stands under this name. */
export const figure = (page, name) =>
  page
    .getByRole("term")
    .and(page.getByText(name, { exact: true }))
    .locator("+ dd");
export const remark = (page) => page.locator(".remark");
export const bankroll = (page) => page.getByRole("status", { name: "Bankroll" });
export const betField = (page) => page.getByRole("textbox", { name: "Bet", exact: true });

export const cards = (scope) =>
  scope.locator("[data-card]").evaluateAll((all) => all.map((card) => card.dataset.card).join(" "));
export const expectCards = (scope, codes) => expect.poll(() => cards(scope)).toBe(codes);

export async function open(page, hash = "") {
  await page.goto(`./${hash}`);
  await expect(page.locator("main")).toBeVisible();
  await expect(page.locator(".arriving")).toHaveCount(0);
}

export const stacked = (page, stack, more = "") => open(page, `#/blackjack?stack=${stack}${more}`);

/** Presses a key once the button that it stands for is ready. */
export async function press(page, key, name) {
  await expect(button(page, name)).toBeEnabled();
  await page.keyboard.press(key);
}

/**
 * For reading the page once after an input. When a render runs long Yew yields by a timer, and
 * draws no input until that has fired.
 */
export const drawn = (page) => page.evaluate(() => new Promise((turn) => setTimeout(turn, 5)));

export const stored = (page, key) => page.evaluate((it) => localStorage[`baize:${it}`], key);

export const saved = async (page, key) => JSON.parse((await stored(page, key)) ?? "{}").data;

export const sample = (name) =>
  readFileSync(new URL(`../data/saves/${name}.json`, import.meta.url), "utf8");

/** Stores texts under keys, then opens the page on them. */
export async function openWith(page, texts, hash = "") {
  await open(page, "#/blackjack?seed=1");
  await page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage[`baize:${key}`] = text;
  }, texts);
  await page.goto("about:blank");
  await open(page, hash);
}

/** Like `openWith`, with nothing else stored. */
export async function startOver(page, texts, hash) {
  await open(page, "#/blackjack?seed=1");
  const { origin } = new URL(page.url());
  await page.goto("about:blank");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
  await openWith(page, texts, hash);
}

/** Changes the language as another tab would, so that one walk serves them all. */
export async function speak(page, language) {
  await page.evaluate((tag) => {
    const settings = JSON.parse(localStorage["baize:settings"]);
    settings.revision++;
    settings.data.language = tag;
    localStorage["baize:settings"] = JSON.stringify(settings);
    dispatchEvent(new Event("storage"));
  }, language);
  await page.waitForFunction((tag) => document.documentElement.lang === tag, language);
  await drawn(page);
}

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
