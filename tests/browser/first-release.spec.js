// Links and saves from release 9bfcf27 open as they did there. data/first-release/ has what it showed.
import { dataJson, dataText } from "./helpers/data.js";
import { importBackup } from "./helpers/files.js";
import { describeAddress, describeSaves } from "./helpers/first-release.js";
import { expect, open, openWithOnly, saved, test } from "./helpers/fixtures.js";

/** Labels that have been reworded since: what a recorded string matches, and what it reads now. */
const REWORDED = [
  ["PySol", "Red on black"],
  ["Remove runs by hand", "Move finished runs myself"],
  ["Any deal, unproved", "Random deal"],
  ['(Won|Best time) unaided ([^"]*)', "$1 without help $2"],
  ["A call can be countered", "Dobon can be countered"],
  ["Draw one card only", "Draw only one card"],
  ["An 8 names a suit", "A wild card chooses the suit"],
  ["2s add: 2, 4, 6, 8", "Stacked penalties add up instead of doubling"],
  ["Two cards also call by (−, × or ÷)", "Two cards can also make Dobon with $1"],
  [
    'Welcome to Dobon. Play a card [^"]*',
    "Welcome to Dobon. Match the top card’s suit or rank. The card you can play is highlighted.",
  ],
  ["Double after a split", "Double after split"],
  ["Shuffle", "Penetration"],
  ["Every round", "Shuffle every round"],
  ["At (\\d+)%", "$1% dealt"],
  ["To (\\d) hands", "Up to $1 hands"],
  ["As the browser", "Automatic"],
  ["Four-colour suits", "Four-color deck"],
  ["Large indices", "Large card numbers"],
  ["This very shoe", "Cards remaining"],
  ["Spot checks of my count", "Quiz me on the count"],
];
const reword = (text, [then, now]) => text.replace(new RegExp(`"${then}"`, "g"), `"${now}"`);
const recorded = (name) => dataJson(`first-release/${name}`);
/** Dobon's level was a radio button, and is now chosen from a list. */
const relist = (text) =>
  text.replace(/"(Easy|Normal|Hard)":true,"Players"/g, '"Opponents":"$1","Players"');
const shown = (name) => JSON.parse(relist(REWORDED.reduce(reword, JSON.stringify(recorded(name)))));
const ADDRESSES = shown("addresses");

test("every address opens what it opened", async ({ page }) => {
  test.slow();
  for (const [hash, then] of Object.entries(ADDRESSES)) {
    expect(await describeAddress(page, hash), hash).toMatchObject(then);
  }
});

test("a whole browser's storage opens with nothing missing", async ({ page }) => {
  const storage = recorded("storage");
  await openWithOnly(page, storage, "#/stats");
  expect(await describeSaves(page)).toMatchObject(shown("shown"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  const { seconds } = JSON.parse(storage["rouge-et-noir"]).data.game;
  expect((await saved(page, "rouge-et-noir")).game.seconds).toBeGreaterThanOrEqual(seconds);
});

test("a backup opens with nothing missing", async ({ page }) => {
  await open(page, "#/stats");
  await importBackup(page, dataText("first-release/backup"));
  expect(await describeSaves(page)).toMatchObject(shown("shown"));
});
