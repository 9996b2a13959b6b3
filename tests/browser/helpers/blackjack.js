// Plays blackjack by keyboard.
import { expect, press, stored } from "./fixtures.js";
import { betField } from "./locators.js";
import { settled } from "./waiting.js";

/** The name of the first of these buttons that can be pressed, once one can. */
export async function firstReady(page, names) {
  const pattern = new RegExp(`^(${names.join("|")})$`);
  const ready = page.getByRole("button", { name: pattern, disabled: false });
  await settled(page);
  const text = await ready.first().textContent();
  return names.find((name) => text.startsWith(name));
}

/** During a hand the bet is in its circle; between hands, in its field. */
export const bet = (page) =>
  betField(page)
    .or(page.locator(".playing"))
    .evaluate((it) => it.value ?? document.querySelector(".circle .amount").textContent);

/** Stands on every hand of one round. */
export async function standThrough(page) {
  await press(page, "Enter", "Deal");
  for (;;) {
    const name = await firstReady(page, ["Deal", "Stand", "Decline"]);
    if (name === "Deal") return;
    await page.keyboard.press(name === "Stand" ? "s" : "n");
  }
}

/** Waits until the coach's grade of every finished round is saved. */
export const graded = (page) =>
  expect.poll(() => stored(page, "blackjack")).toContain('"unreviewed":[]');

/** Declines insurance and presses `key` at each other decision, until `last` is ready. */
export async function playBlackjack(page, last, key = "s") {
  const keys = { Deal: "Enter", Decline: "n", Stand: key };
  for (;;) {
    const name = await firstReady(page, [last, ...Object.keys(keys)]);
    if (name === last) return;
    await page.keyboard.press(keys[name]);
  }
}
