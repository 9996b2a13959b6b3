// Steps of a walk. They find controls by icon, key or class, so that they work in any language.
import { settled } from "../helpers/waiting.js";

export const shows = (selector) => (page) => page.locator(selector).first().waitFor();
export const tap = (selector) => (page) => page.locator(selector).first().click();
export const types = (keys) => (page) => page.keyboard.type(keys);
export const scrollsTo = (selector) => (page) =>
  page
    .locator(selector)
    .first()
    .evaluate((it) => it.scrollIntoView());
export const goes = (path) => (page) => page.evaluate((it) => location.assign(`#/${it}`), path);
export const icon = (name) => tap(`button:has([href="#icon-${name}"])`);
export const opens = (name) => [icon(name), shows("dialog[open]")];
export const closes = [
  icon("close"),
  (page) => page.locator("dialog").waitFor({ state: "detached" }),
];
/** Presses each of blackjack's buttons, known by its key, once it is ready. */
export const plays = (...keys) =>
  keys.map((key) => tap(`[aria-keyshortcuts="${key}"]:not([aria-disabled])`));
/** Presses the first of these that is ready, again and again, until `end` shows. */
export const until = (end, controls) => async (page) => {
  const ready = page.locator(`:is(${controls}):not([aria-disabled]), ${end}`);
  for (;;) {
    await ready.first().waitFor();
    await settled(page);
    if (await page.locator(end).count()) return;
    await ready.evaluateAll((all) => all[0]?.click());
  }
};
export const STANDING = '[aria-keyshortcuts="S"], [aria-keyshortcuts="N"]';
export const ONWARD = '.dock [aria-keyshortcuts="Enter"]';
