// Links and saves from release 9bfcf27 open as they did there. data/first-release/ has what it showed.
import { dataJson, dataText } from "./helpers/data.js";
import { importBackup } from "./helpers/files.js";
import { describeAddress, describeSaves } from "./helpers/first-release.js";
import { expect, open, openWithOnly, saved, test } from "./helpers/fixtures.js";

const recorded = (name) => dataJson(`first-release/${name}`);
const ADDRESSES = recorded("addresses");

test("every address opens what it opened", async ({ page }) => {
  test.slow();
  for (const [hash, then] of Object.entries(ADDRESSES)) {
    expect(await describeAddress(page, hash), hash).toMatchObject(then);
  }
});

test("a whole browser's storage opens with nothing missing", async ({ page }) => {
  const storage = recorded("storage");
  await openWithOnly(page, storage, "#/stats");
  expect(await describeSaves(page)).toMatchObject(recorded("shown"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  const { seconds } = JSON.parse(storage["rouge-et-noir"]).data.game;
  expect((await saved(page, "rouge-et-noir")).game.seconds).toBeGreaterThanOrEqual(seconds);
});

test("a backup opens with nothing missing", async ({ page }) => {
  await open(page, "#/stats");
  await importBackup(page, dataText("first-release/backup"));
  expect(await describeSaves(page)).toMatchObject(recorded("shown"));
});
