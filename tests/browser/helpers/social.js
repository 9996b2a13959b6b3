// Starts party games, and sends challenges.
import { dismiss, expect } from "./fixtures.js";
import { button, choice, dialog, field, heading } from "./locators.js";
import { settled } from "./waiting.js";

export async function startParty(page, names) {
  await choice(page.getByRole("radiogroup", { name: "People" }), `${names.length}`).check();
  for (const [seat, name] of names.entries()) await field(page, `Name ${seat + 1}`).fill(name);
  await button(page, "Start").click();
}

/** The link that this button's dialog gives, signed with `name` if there is one. */
export async function linkFrom(page, label, name) {
  await button(page, label).press("Enter");
  await expect(heading(dialog(page), label)).toBeVisible();
  if (name) await field(dialog(page), "Your name").fill(name);
  await settled(page);
  const address = await field(dialog(page), "Link").inputValue();
  await dismiss(page);
  expect(address.length).toBeLessThan(500);
  return address;
}
