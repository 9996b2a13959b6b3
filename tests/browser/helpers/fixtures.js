// The `test` that every spec uses, and the ways to open a page and act on it.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { DIST, serve } from "../server.js";
import { fixEntropy, NOW, stampPresses, stopClock, trackPending } from "./determinism.js";
import { button, dialog } from "./locators.js";
import { drawn, settled } from "./waiting.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SCREENS = [
  [360, 640],
  [740, 360],
  [390, 844],
  [768, 1024],
  [1440, 900],
];

/** Where tests cover sizes, languages or moves in pairs or by sample, this asks for them all. */
export const EXHAUSTIVE = Boolean(process.env.BAIZE_EXHAUSTIVE);

const SEED = Number(process.env.BAIZE_SEED ?? 1);

/** Makes every tab of a context repeatable, and lets a test wait for it. */
export async function prepare(context, { seed = SEED, clockStep } = {}) {
  await context.addInitScript(stopClock, { now: NOW, step: clockStep });
  await context.addInitScript(fixEntropy, seed);
  await context.addInitScript(stampPresses);
  await context.addInitScript(trackPending);
  // A browser that may erase the saves brings a reminder, which only its own tests want.
  await context.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => true;
  });
}

/** Starts a context with these settings stored. The result collects the errors of its tabs. */
async function start(context, settings, options) {
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  await context.addInitScript((data) => {
    if (location.protocol !== "http:") return;
    localStorage["baize:settings"] ??= JSON.stringify({ version: 1, revision: 1, data });
  }, settings);
  await prepare(context, options);
  return errors;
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
  /** See `stopClock`. */
  clockStep: [undefined, { option: true }],
  context: async ({ context, settings, errorsAllowed, clockStep }, use) => {
    const errors = await start(context, settings, { clockStep });
    await use(context);
    if (!errorsAllowed) expect(errors).toEqual([]);
  },
  /** A page in a browser profile that has never seen Baize. */
  friend: async ({ browser }, use) => {
    const context = await browser.newContext();
    const errors = await start(context, { pace: "instant" }, { seed: SEED + 500 });
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});

export async function open(page, hash = "") {
  await page.goto(`./${hash}`);
  // If only the hash has changed, the page before it is still in view.
  await drawn(page);
  await expect(page.locator("main:not(:has(.arriving))")).toBeVisible();
  await drawn(page);
}

/** Closes the dialog by Escape. */
export async function dismiss(page) {
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
}

/** Opens a folded section of the dialog. */
export const unfold = (page, name) => dialog(page).getByText(name, { exact: true }).click();

export async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await settled(page);
}

export const stacked = (page, stack, more = "") => open(page, `#/blackjack?stack=${stack}${more}`);

/** Presses a key once the button that it stands for is ready. */
export async function press(page, key, name) {
  await expect(button(page, name)).toBeEnabled();
  await page.keyboard.press(key);
}

export const stored = (page, key) => page.evaluate((it) => localStorage[`baize:${it}`], key);

export const saved = async (page, key) => JSON.parse((await stored(page, key)) ?? "{}").data;

/** A file of the build. A route that fetched it could outlive its test. */
export const built = (name) => readFileSync(`${DIST}/${name}`, "utf8");

/** Goes to an empty page of the site's origin, where storage can be changed with no game running. */
async function leave(page) {
  const body = '<link rel="icon" href="data:,">';
  await page.route("/empty", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/empty");
  await page.unroute("/empty");
}

/** Stores texts under keys, then opens the page on them. */
export async function openWith(page, texts, hash = "") {
  await leave(page);
  await page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage[`baize:${key}`] = text;
  }, texts);
  await open(page, hash);
}

/** Like `openWith`, with nothing else stored. */
export async function openWithOnly(page, texts, hash) {
  await leave(page);
  await page.evaluate(() => localStorage.clear());
  await openWith(page, texts, hash);
}

/** Changes the language as another tab would, so that the page stays as it is. */
export async function setLanguage(page, language) {
  await page.evaluate(async (tag) => {
    if (document.documentElement.lang === tag) return;
    const settings = JSON.parse(localStorage["baize:settings"]);
    settings.revision++;
    settings.data.language = tag;
    localStorage["baize:settings"] = JSON.stringify(settings);
    dispatchEvent(new Event("storage"));
    do await pending.untilEmpty(pending.tasks);
    while (document.documentElement.lang !== tag);
  }, language);
}
