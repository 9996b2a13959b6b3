// Plays dailies, challenges and party games by keyboard.
import { readFileSync } from "node:fs";
import { firstReady } from "./blackjack.js";
import { button, choice, expect, field, group } from "./fixtures.js";
import { settled } from "./waiting.js";

export const known = (name) =>
  JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url), "utf8"));

export const heading = (page, name) => page.getByRole("heading", { name });

/** Declines insurance and presses `key` at each other decision, until `last` is ready. */
export async function playBlackjack(page, last, key = "s") {
  const keys = { Deal: "Enter", Decline: "n", Stand: key };
  for (;;) {
    const name = await firstReady(page, [last, ...Object.keys(keys)]);
    if (name === last) return;
    await page.keyboard.press(keys[name]);
  }
}

/** Plays the first card that fits, or else presses the main button, until `done` shows. */
export async function playDobon(page, done, look = async () => {}) {
  const playable = group(page, "Your hand").getByRole("button", { disabled: false });
  const show = button(page, "Show my cards");
  const ready = playable.or(page.locator(".main:not([aria-disabled])")).or(show).or(done).first();
  for (;;) {
    await expect(ready).toBeVisible();
    await settled(page);
    if (!(await ready.isVisible())) continue;
    if (await done.isVisible()) return;
    await look();
    if (await show.isVisible()) await page.keyboard.press("s");
    else await page.keyboard.press((await playable.count()) > 0 ? "1" : "Enter");
  }
}

/** Types moves such as `3>F` and `D`. */
export const playPatience = (page, moves) =>
  page.keyboard.type(moves.flatMap((it) => it.split(">").map((part) => part.at(-1))).join(""));

export async function startParty(page, names) {
  await choice(page.getByRole("radiogroup", { name: "People" }), `${names.length}`).check();
  for (const [seat, name] of names.entries()) await field(page, `Name ${seat + 1}`).fill(name);
  await button(page, "Start").click();
}
