// Offline play, and how one release gives way to the next.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, open, test } from "./helpers/fixtures.js";
import { button, cards, expectCards, group } from "./helpers/locators.js";
import { DIST, serve } from "./server.js";

test.use({ serviceWorkers: "allow" });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page) => page.locator("meta[name=release]").getAttribute("content");

/** The same build with one message changed, finished as a release of its own. */
function nextRelease(folder, settings = "新しい設定") {
  cpSync(DIST, folder, { recursive: true });
  appendFileSync(`${folder}/locales/ja.ftl`, `\nsettings = ${settings}\n`);
  const finish = fileURLToPath(new URL("../../scripts/finish-build", import.meta.url));
  execFileSync("bash", [finish], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

async function chooseJapanese(page) {
  await button(page, "Settings").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("日本語");
}

test("after one visit every game, the worker and a language work with the server gone", async ({
  page,
  context,
}) => {
  const site = await serve();
  const origins = new Set();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(site.url);
  await controlled(page);
  site.close();

  await page.goto(`${site.url}?again#/blackjack/strategy`);
  await expect(page.getByText("House edge: 0.33%")).toBeVisible();
  await page.getByRole("link", { name: "Rouge et Noir" }).click();
  await expect(page.locator(".board .card")).toHaveCount(37);
  await expect(page.locator(".banner")).toContainText("New to this solitaire?");
  for (const [path, words] of [
    ["blackjack/learn", "from your first hand"],
    ["today", "The daily deal"],
    ["blackjack/daily", "10 rounds, from easy to hard"],
    ["dobon/party", "Computer opponents"],
  ]) {
    await page.goto(`${site.url}#/${path}`);
    await expect(page.getByRole("main")).toContainText(words);
  }
  await page.getByRole("link", { name: "Dobon" }).click();
  await expect(button(page, "King of hearts")).toBeEnabled();
  await chooseJapanese(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");

  origins.delete("null");
  expect([...origins]).toEqual([new URL(site.url).origin]);
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /^default-src 'self';/);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  expect(installabilityErrors.filter((it) => it.errorId !== "in-incognito")).toEqual([]);
});

test("a new release waits to be asked for, keeps the game, and never mixes with the old", async ({
  page,
  context,
}, info) => {
  const site = await serve();
  await page.goto(`${site.url}#/dobon`);
  await button(page, "Skip").click();
  await controlled(page);
  await expect(button(page, "Hint")).toBeEnabled();
  const [old, held] = [await release(page), await cards(group(page, "Your hand"))];

  site.folder = nextRelease(info.outputPath("next"));
  await page.reload();
  await expect(button(page, "Update")).toBeVisible();
  expect(await release(page)).toBe(old);
  const other = await context.newPage();
  await other.goto(`${site.url}#/stats`);
  await expect(other.getByRole("main")).toBeVisible();
  await button(page, "Update").click();
  await expect(page.locator("meta[name=release]")).not.toHaveAttribute("content", old);
  await expectCards(group(page, "Your hand"), held);

  await chooseJapanese(page);
  await expect(button(page, "新しい設定")).toBeAttached();
  await expect(button(other, "設定")).toBeVisible();
  site.close();
});

test("an update fetches only the files that changed, or whose copy is damaged", async ({
  page,
}, info) => {
  const site = await serve();
  await page.goto(`${site.url}#/blackjack`);
  await controlled(page);
  const old = await release(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put("dobon.js", new Response("damaged"));
  });

  // The site has nothing else, and a release is installed whole or not at all.
  const next = nextRelease(info.outputPath("next"));
  const changed = ["index.html", "release.txt", "service-worker.js", "locales/ja.ftl", "dobon.js"];
  site.folder = info.outputPath("changed");
  mkdirSync(`${site.folder}/locales`, { recursive: true });
  for (const name of changed) cpSync(`${next}/${name}`, `${site.folder}/${name}`);
  await page.reload();
  await button(page, "Update").click();
  await expect(page.locator("meta[name=release]")).not.toHaveAttribute("content", old);

  site.close();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.goto(`${site.url}?again#/dobon`);
  await expect(button(page, "King of hearts")).toBeEnabled();
  await chooseJapanese(page);
  await expect(button(page, "新しい設定")).toBeAttached();
});

test("a tab keeps its release's files through two deploys, and unused ones are deleted", async ({
  page,
  context,
}, info) => {
  const site = await serve();
  await page.goto(site.url);
  await controlled(page);
  const other = await context.newPage();
  await other.goto(`${site.url}#/stats`);
  for (const name of ["二番目", "三番目", "四番目"]) {
    const before = await release(other);
    site.folder = nextRelease(info.outputPath(name), name);
    await other.reload();
    await button(other, "Update").click();
    await expect(other.locator("meta[name=release]")).not.toHaveAttribute("content", before);
  }
  site.close();

  await chooseJapanese(page);
  await expect(button(page, "設定")).toBeAttached();
  await expect(button(other, "四番目")).toBeVisible();
  // The first tab's, the newest, and the one that the other tab ran as it updated.
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(3);
});

test("the page asks for its storage to be kept, and again once installed", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await open(page);
  expect(await page.evaluate(() => asked)).toBe(1);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  expect(await page.evaluate(() => asked)).toBe(2);
});
