// Plays Dobon by keyboard.
import { group } from "./locators.js";
import { settled } from "./waiting.js";

const NEXT_STEPS = /^(Show my cards|Hide my cards|Draw|Dobon!|Next round)$/;

/** Runs in the page. Gives the key for the first of these to do: look, play a card, go on. */
function keyFor(buttons) {
  if (buttons.some((it) => it.textContent.startsWith("Show my cards"))) return "s";
  if (buttons.some((it) => it.closest('[aria-label="Your hand"]'))) return "1";
  return buttons.length > 0 ? "Enter" : undefined;
}

/** Plays the first card that fits, or else presses the main button, until `done` shows. */
export async function playDobon(page, done, look = async () => {}) {
  const ready = group(page, "Your hand")
    .getByRole("button", { disabled: false })
    .or(page.getByRole("button", { name: NEXT_STEPS, disabled: false }));
  for (;;) {
    await settled(page);
    const key = await ready.evaluateAll(keyFor);
    if (await done.isVisible()) return;
    if (key) {
      await look();
      await page.keyboard.press(key);
    } else await ready.or(done).first().waitFor();
  }
}
