// Saves and a link from release 11726f9 open as they did there. data/second-release/ has what it showed.
import { readFileSync } from "node:fs";
import { heading, known, playDobon } from "./company.js";
import { button, dialog, expect, group, open, startOver, test } from "./fixtures.js";
import { CHALLENGE, describeEverything, playOn } from "./second-release.js";

const SHOWN = known("second-release/shown");

async function expectNothingMissing(page) {
  expect(await describeEverything(page)).toEqual(SHOWN.left);
  expect(await playOn(page)).toEqual(SHOWN.playedOn);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("set-aside");
}

test("a whole storage from the middle of everything opens, and plays on alike", async ({
  page,
}) => {
  await startOver(page, known("second-release/storage"), "#/home");
  await expectNothingMissing(page);
});

test("a backup from the middle of everything opens, and plays on alike", async ({ page }) => {
  await open(page, "#/home");
  await button(page, "Settings").click();
  const buffer = readFileSync(new URL("../data/second-release/backup.json", import.meta.url));
  await page
    .getByLabel("Import")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await button(page, "Replace everything").click();
  await expect(dialog(page)).toHaveCount(0);
  await expectNothingMissing(page);
});

test("a challenge against Hard rivals gives its sender's score, and the same play ties", async ({
  page,
}) => {
  await open(page, `#/${CHALLENGE}`);
  await button(page, "Play").press("Enter");
  await playDobon(page, button(page, "See the result"));
  await page.keyboard.press("Enter");
  await expect(heading(page, "It is a tie")).toBeVisible();
  await expect(group(page, "Bo")).toContainText(known("second-release/challenge").score);
});
