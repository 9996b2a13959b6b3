// People at a live table, each in a browser profile of their own. It works in any language.
import { prepare } from "./fixtures.js";

let profiles = 0;

/** A first visit, but for the pace. `errors` collects what the page throws. */
export async function newPerson(browser, { errors = [], pace = "instant", ...options } = {}) {
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  context.on("weberror", (error) => errors.push(error.error().message));
  await context.addInitScript(
    (data) => {
      if (location.protocol !== "http:") return;
      localStorage["baize:settings"] ??= JSON.stringify({ version: 1, revision: 1, data });
    },
    { pace },
  );
  await prepare(context, { seed: 100_000 * ++profiles });
  return context.newPage();
}

/** Opens a table, and gives its link. */
export async function invite(page, address, name) {
  await page.goto(address);
  await page.locator(".person input[type=text]").fill(name);
  await page.locator(".start-bar .primary").click();
  return page.locator(".invitation-card input").inputValue();
}

export async function join(page, link, name) {
  await page.goto(link);
  await page.locator(".person input[type=text]").fill(name);
  await page.locator(".start-bar .primary").click();
  await page.locator(".lobby, .live-table").waitFor();
}

/** Runs in the page: presses on through a game until `end` shows, standing on every hand. */
export async function playUntil(end) {
  const controls = [
    '[aria-keyshortcuts="S"], [aria-keyshortcuts="N"], .dock [aria-keyshortcuts="Enter"]',
    "dialog .actions button",
    ".own-hand button:not([aria-pressed])",
    ".dobon .main",
  ].map((it) => `:is(${it}):not([aria-disabled])`);
  while (!document.querySelector(end)) {
    controls
      .map((it) => document.querySelector(it))
      .find(Boolean)
      ?.click();
    await new Promise((next) => setTimeout(next, window.thinking ?? 30));
  }
}

/** The end of a tournament, or of a match of Dobon. */
export const END = ".finale, .round-result:has(.scores)";

/** Runs in the page: locks or wakes the phone, as far as a page can tell. */
export function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}
