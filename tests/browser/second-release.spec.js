// Saves from release 11726f9 open as they did there. data/second-release/ has what it showed.
import { dataJson, dataText } from "./helpers/data.js";
import { importBackup } from "./helpers/files.js";
import { expect, open, openWithOnly, test } from "./helpers/fixtures.js";
import { describeEverything, playOn } from "./helpers/second-release.js";

const SHOWN = dataJson("second-release/shown");

async function expectNothingMissing(page) {
  expect(await describeEverything(page)).toEqual(SHOWN.left);
  expect(await playOn(page)).toEqual(SHOWN.playedOn);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("set-aside");
}

test("a whole storage from the middle of everything opens, and plays on alike", async ({
  page,
}) => {
  await openWithOnly(page, dataJson("second-release/storage"), "#/home");
  await expectNothingMissing(page);
});

test("a backup from the middle of everything opens, and plays on alike", async ({ page }) => {
  await open(page, "#/home");
  await importBackup(page, dataText("second-release/backup"));
  await expectNothingMissing(page);
});
