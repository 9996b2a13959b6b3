import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import {
  button,
  dismiss,
  expect,
  offScreen,
  open,
  openWith,
  PHONE,
  speak,
  startOver,
  stored,
  test,
} from "./fixtures.js";
import { settled } from "./waiting.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const AXE_OPTIONS = {
  resultTypes: ["violations"],
  rules: { "label-content-name-mismatch": { enabled: true } },
};
const BACKUP = readFileSync(new URL("../data/saves/v1-backup.json", import.meta.url), "utf8");
const SAVES = Object.fromEntries(
  JSON.parse(BACKUP)
    .saves.filter(([key]) => key !== "settings")
    .map(([key, data]) => [key, JSON.stringify({ version: 1, revision: 1, data })]),
);

/** Each page: what shows once it is ready, and the icons of the buttons that open its dialogs. */
const PAGES = {
  home: [".standing"],
  blackjack: [".coach-figures", "seats", "rules", "help", "settings"],
  "rouge-et-noir": [".board", "rules", "help", "game"],
  dobon: [".own-hand.choosing", "rules", "help", "game"],
  "blackjack/strategy": [".grid"],
  "blackjack/strategy?charlie=5": [".longer"],
  "blackjack/calculator?hand=8,8&up=A&early=all": [".best-move + .best-move"],
  "blackjack?rules=macau&pairs=5&ladies=0": [".side-spot", "rules", "help"],
  "blackjack/train": [".answers"],
  "blackjack/lab?rounds=100000": [".steps"],
  "blackjack/indices": [".ranking"],
  "blackjack/count": [".rungs"],
  "blackjack/learn": [".standing-words h2"],
  "blackjack/learn?lesson=values": [".asks"],
  "blackjack/review": [".hero"],
  today: [".days"],
  "blackjack/daily": [".occasion", "help"],
  "blackjack/party": [".roster", "help"],
  "dobon/party": [".roster", "help"],
  records: [".medals"],
  stats: [".grid"],
  nowhere: [".dead-end"],
};

/** Calls `look` on every page and on every dialog that a page's buttons open. */
async function tour(page, look) {
  // What is folded away has no layout to measure, and axe passes over it.
  const check = async (place) => {
    await page.locator("details").evaluateAll((all) => {
      for (const fold of all) fold.open = true;
    });
    await settled(page);
    await look(place);
  };
  await openWith(page, SAVES);
  for (const [path, [ready, ...icons]] of Object.entries(PAGES)) {
    await open(page, `#/${path}`);
    await expect(page.locator(ready).first()).toBeVisible();
    await check(path);
    for (const icon of icons) {
      await page.locator(`button:has([href="#icon-${icon}"])`).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await check(`${path}, ${icon}`);
      await dismiss(page);
    }
  }
}

async function expectAccessible(page, place) {
  await page.waitForFunction(() =>
    document.getAnimations().every((it) => it.playState !== "running"),
  );
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async (options) => (await axe.run({ exclude: ["body > [hidden]"] }, options)).violations,
    AXE_OPTIONS,
  );
  expect
    .soft(
      violations.flatMap((it) => it.nodes.map((node) => `${it.id}: ${node.html.slice(0, 90)}`)),
      place,
    )
    .toEqual([]);
}

test.use({ settings: { pace: "instant", coach: "always", coach_figures: true, show_count: true } });

test("axe finds no violation on any page or dialog", async ({ page }) => {
  test.slow();
  await tour(page, (place) => expectAccessible(page, place));
  await open(page, "#/blackjack?seed=5&seats=you,friend,computer");
  await button(page, "Seats").click();
  await expectAccessible(page, "seats");
  await open(page, "#/dobon?stack=9H,2C,2S,3C,2D,QC,QS,QD,QH,5D,KD,KS,KC,KH,TC,AS,AD,AC,AH,5H,JH");
  await button(page, "Nine of hearts").click();
  await expect(page.locator(".reckoning")).toBeVisible();
  await page.locator(".celebration").evaluateAll((all) => all.map((it) => it.remove()));
  await expectAccessible(page, "a round's result");
});

test("the focus is never lost when its control goes away", async ({ page }) => {
  await open(page, "#/blackjack?stack=TS,9H,TD,9C");
  for (const name of ["Deal", "Stand"]) {
    await expect(button(page, name)).toBeEnabled();
    await button(page, name).press("Enter");
    await expect(page.locator("main")).toBeFocused();
  }
});

for (const [locale, tag, bankroll] of [
  ["ja-JP", "ja", "1,000"],
  ["ru-RU", "ru", "1 000"],
  ["pt-PT", "pt-BR", "1.000"],
]) {
  test.describe(`a ${locale} phone`, () => {
    test.use({ ...PHONE, locale });

    test("gets its language and numbers", async ({ page }) => {
      await open(page, "#/blackjack?seed=1");
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page.locator("#bankroll")).toHaveText(bankroll);
    });
  });
}

test.describe(() => {
  test.use(PHONE);

  test("no translated label spills over on a phone", async ({ page }) => {
    test.slow();
    await tour(page, async (place) => {
      for (const language of ["ja", "ru", "pt-BR"]) {
        await speak(page, language);
        const spilling = await page
          .locator(".button, .status, .dialog-body, main")
          .evaluateAll((all) =>
            all
              .filter((it) => it.scrollWidth > it.clientWidth + 1)
              .map((it) => it.textContent.slice(0, 30)),
          );
        const outside = await offScreen(page, ".dock button, .header button");
        expect.soft([...spilling, ...outside], `${place}, ${language}`).toEqual([]);
      }
    });
  });
});

test("a backup goes to another browser, which asks first and refuses a bad file", async ({
  page,
}) => {
  await openWith(page, SAVES);
  await button(page, "Settings").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  await startOver(page, {});
  await button(page, "Settings").click();
  const choose = (buffer) =>
    page
      .getByLabel("Import")
      .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await choose(Buffer.from(text.slice(0, 200)));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await choose(Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2)}`, "utf16le"));
  await expect(page.locator("#import")).toContainText("1,015");
  await expect(page.locator("#bankroll")).toHaveText("1,000");
  await button(page, "Replace everything").click();
  await expect(page.getByRole("status", { name: "Zoë" })).toBeVisible();
  expect(JSON.parse(await stored(page, "blackjack")).data.bankroll).toBe(101_500);
});
