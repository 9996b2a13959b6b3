// Exporting, importing and erasing every save.
import { playBlackjack } from "./helpers/blackjack.js";
import { sample } from "./helpers/data.js";
import { chooseBackup, downloaded } from "./helpers/files.js";
import { expect, open, openWith, openWithOnly, saved, stored, test } from "./helpers/fixtures.js";
import { bankroll, button, dialog, expectCards, group } from "./helpers/locators.js";
import { TOUR_SAVES } from "./helpers/tour.js";
import { settled } from "./helpers/waiting.js";

// In the middle of a round, with 990 chips in hand.
const BLACKJACK = sample("v1-blackjack");

const NEWER = '{"version":99,"shape":"new"}';
const keys = (page) => page.evaluate(() => Object.keys(localStorage).sort());

async function erase(page) {
  await button(page, "Erase everything").click();
  await button(page, "Yes, erase").click();
  await expect(page.getByText("Everything has been erased.")).toBeVisible();
}

test("a backup brings back newer, damaged and unknown saves too", async ({ page }) => {
  const odd = { dobon: NEWER, poker: "unknown", "set-aside:training:1": "{{{" };
  await openWith(page, { blackjack: BLACKJACK, ...odd }, "#/blackjack");
  await button(page, "Settings").click();
  const file = await downloaded(page, "Export");
  await erase(page);
  await button(page, "Settings").click();
  await chooseBackup(page, file);
  await expect(dialog(page)).toContainText("3 saves in it are damaged or from a newer version");
  await button(page, "Replace everything").click();
  await expect(bankroll(page)).toHaveText("990");
  for (const [key, text] of Object.entries(odd)) expect(await stored(page, key)).toBe(text);
});

test("an import says what it erases and what it leaves alone", async ({ page }) => {
  await openWith(
    page,
    { dobon: NEWER, "rouge-et-noir": sample("v1-rouge-et-noir") },
    "#/blackjack",
  );
  await button(page, "Settings").click();
  const saves = [["blackjack", JSON.parse(BLACKJACK).data]];
  await chooseBackup(page, JSON.stringify({ app: "baize", version: 1, saves }));
  await expect(dialog(page)).toContainText("will be erased: Rouge et Noir");
  await expect(dialog(page)).toContainText("stays as it is: Dobon");
  await button(page, "Replace everything").click();
  await expect(bankroll(page)).toHaveText("990");
  expect(await stored(page, "dobon")).toBe(NEWER);
});

test("a file of over 5 MB imports, and one of over 50 is refused for its size", async ({
  page,
}) => {
  await open(page, "#/blackjack");
  await button(page, "Settings").click();
  await page.getByLabel("Import").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(50_000_001)], "a.json"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText("over 50 MB");
  await chooseBackup(page, sample("v1-backup").replace("[", `[${" ".repeat(6_000_000)}`));
  await expect(button(page, "Replace everything")).toBeVisible();
});

test("erasing asks first, offers a backup, and holds in another tab", async ({ page, context }) => {
  await openWith(page, { blackjack: BLACKJACK, dobon: NEWER }, "#/blackjack");
  await page.evaluate(() => localStorage.setItem("neighbour", "stays"));
  const other = await context.newPage();
  await open(other, "#/blackjack");
  await expect(bankroll(other)).toHaveText("990");
  await button(page, "Settings").click();
  await button(page, "Erase everything").click();
  expect(await downloaded(page, "Export a backup first")).toContain('"bankroll":99000');
  await button(page, "Cancel").click();
  expect((await saved(page, "blackjack")).bankroll).toBe(99_000);
  await erase(page);
  for (const tab of [page, other]) {
    await expect(bankroll(tab)).toHaveText("1,000");
    await expect(tab.getByRole("alert")).toHaveCount(0);
    await expect.poll(() => keys(tab)).toEqual(["neighbour"]);
  }
});

test("a second tap on the same spot erases nothing", async ({ page }) => {
  await openWith(page, { blackjack: BLACKJACK }, "#/blackjack");
  await button(page, "Settings").click();
  const ask = button(page, "Erase everything");
  await ask.hover();
  const { x, y, width, height } = await ask.boundingBox();
  const tap = () => page.mouse.click(x + 0.75 * width, y + height / 2);
  await tap();
  await expect(button(page, "Yes, erase")).toBeInViewport();
  await tap();
  await settled(page);
  expect((await saved(page, "blackjack"))?.bankroll).toBe(99_000);
});

test("clearing the site's data holds, unless the player restores it", async ({ page, context }) => {
  await openWith(page, { blackjack: BLACKJACK }, "#/blackjack");
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
  await expect(page.getByRole("alert")).toContainText("were cleared");
  await expect(bankroll(page)).toHaveText("1,000");
  expect(await keys(page)).toEqual([]);
  await button(page, "Restore").click();
  await expect(bankroll(page)).toHaveText("990");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a file that the share sheet refuses can be copied, downloaded or tried again", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Object.assign(navigator, { standalone: true, share: refuse });
    navigator.clipboard.writeText = refuse;
  });
  await openWith(page, { blackjack: BLACKJACK }, "#/blackjack");
  await button(page, "Settings").click();
  await button(page, "Export").click();
  const failure = page.getByRole("dialog", { name: "The file was not saved" });
  await button(failure, "Copy text").click();
  await expect(failure).toContainText("could not be copied either");
  expect(await downloaded(page, "Download")).toContain('"bankroll":99000');
  await page.evaluate(() => {
    navigator.share = async ({ files }) => Object.assign(window, { shared: await files[0].text() });
  });
  await button(failure, "Try again").click();
  await expect(failure).toHaveCount(0);
  await expect.poll(() => page.evaluate("window.shared")).toContain('"bankroll":99000');
});

test.describe("in a browser that may erase the saves", () => {
  const PROGRESS = JSON.stringify({ ...JSON.parse(BLACKJACK), revision: 99 });
  const reminder = (page) => page.getByText("may erase your progress");
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      navigator.storage.persist = async () => false;
    }),
  );

  test("a daily that is only opened is no progress, and one that is finished is", async ({
    page,
  }) => {
    await open(page, "#/blackjack/daily");
    await expect(button(page, "Deal")).toBeEnabled();
    await open(page, "#/blackjack/party");
    await open(page, "#/blackjack/daily");
    await expect(reminder(page)).toHaveCount(0);
    await playBlackjack(page, "See the result");
    await open(page, "#/today");
    await expect(reminder(page)).toBeVisible();
  });

  test("in Safari, Settings says how to move to the Home Screen", async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
    );
    await open(page);
    await button(page, "Settings").click();
    await expect(dialog(page)).toContainText("seven days");
  });

  test("a backup is offered once, with a new page and not during play", async ({ page }) => {
    await openWith(page, { blackjack: PROGRESS }, "#/blackjack");
    await button(page, "Stand").click();
    await expect(bankroll(page)).toHaveText("1,010");
    await expect(reminder(page)).toHaveCount(0);
    await page.reload();
    await expect(reminder(page)).toBeVisible();
    await button(page, "Show me how").click();
    await expect(button(page, "Export")).toBeInViewport();
    await page.reload();
    await expect(bankroll(page)).toHaveText("1,010");
    await expect(reminder(page)).toHaveCount(0);
  });
});

test("on an iPhone's Home Screen a backup goes to the share sheet", async ({ page }) => {
  await page.addInitScript(() => {
    const share = async ({ files }) => Object.assign(window, { shared: await files[0].text() });
    Object.assign(navigator, { standalone: true, share });
  });
  await openWith(page, { blackjack: BLACKJACK });
  await button(page, "Settings").click();
  await expect(dialog(page)).not.toContainText("seven days");
  await button(page, "Export").click();
  await expect.poll(() => page.evaluate("window.shared")).toContain('"bankroll":99000');
});

test("an empty backup is refused, and a broken one is named by line and column", async ({
  page,
}) => {
  await open(page);
  await button(page, "Settings").click();
  await chooseBackup(page, '{"app":"baize","version":1,"saves":[]}');
  await expect(page.getByRole("alert")).toContainText("empty");
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await chooseBackup(page, `${'{"app":"baize",'.padEnd(4223)}!}`);
  await expect(page.getByRole("alert")).toContainText("line 1, column 4,224");
});

test("an import wins over a tab that is playing", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "#/rouge-et-noir?deal=1");
  await button(other, "Stock").click();
  await open(other, "#/blackjack");
  await open(page, "#/stats");
  const saves = [["blackjack", JSON.parse(BLACKJACK).data]];
  await button(page, "Settings").click();
  await chooseBackup(page, JSON.stringify({ app: "baize", version: 1, saves }));
  await other.evaluate(() => {
    const keys = ["ArrowUp", "ArrowDown"];
    const change = () => dispatchEvent(new KeyboardEvent("keydown", { key: keys.reverse()[0] }));
    setInterval(change, 1);
  });
  await button(page, "Replace everything").click();
  await expectCards(group(other, "Hand 1"), "6H 4H 9S");
  await expect.poll(() => stored(page, "rouge-et-noir")).toBeUndefined();
  await other.reload();
  await expectCards(group(other, "Hand 1"), "6H 4H 9S");
});

test("a backup goes to another browser, which asks first and refuses a bad file", async ({
  page,
}) => {
  await openWith(page, TOUR_SAVES);
  await button(page, "Settings").click();
  const text = await downloaded(page, "Export");
  await openWithOnly(page, {});
  await button(page, "Settings").click();
  await chooseBackup(page, text.slice(0, 200));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await chooseBackup(
    page,
    Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2)}`, "utf16le"),
  );
  await expect(page.locator("#import")).toContainText("1,015");
  await expect(page.locator("#bankroll")).toHaveText("1,000");
  await button(page, "Replace everything").click();
  await expect(page.getByRole("status", { name: "Zoë" })).toBeVisible();
  expect(JSON.parse(await stored(page, "blackjack")).data.bankroll).toBe(101_500);
});
