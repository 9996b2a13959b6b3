// Files that the page saves or opens.
import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";
import { button, dialog } from "./locators.js";

/** The text of the file that this button downloads. */
export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

/** Gives this text or buffer to Import, in the open Settings. */
export const chooseBackup = (page, content) =>
  page
    .getByLabel("Import")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(content) });

export async function importBackup(page, content) {
  await button(page, "Settings").click();
  await chooseBackup(page, content);
  await button(page, "Replace everything").click();
  await expect(dialog(page)).toHaveCount(0);
}
