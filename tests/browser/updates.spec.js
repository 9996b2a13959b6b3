// A reload that the page starts loses nothing, and is offered only where it helps.
import { sample } from "./helpers/data.js";
import { allowFaults, setFaults } from "./helpers/faults.js";
import { expect, open, openWith, saved, stored, test } from "./helpers/fixtures.js";
import { bankroll, button } from "./helpers/locators.js";
import { serve } from "./server.js";

// Standing wins, and leaves 1,010 chips.
const BLACKJACK = sample("v1-blackjack");
const NEWER = '{"version":99}';
const notice = (page, words) => page.getByRole("alert").filter({ hasText: words });

const deploy = (page) => page.route("**/release.txt*", (route) => route.fulfill({ body: "next" }));

/** As static/offline.js does when a service worker is waiting. */
const offerUpdate = (page) =>
  page.evaluate(() => {
    document.documentElement.dataset.update = "offered";
    dispatchEvent(new Event("baize:update-ready"));
  });

test("what full storage would not take is carried across an update", async ({ page }) => {
  await openWith(page, { blackjack: BLACKJACK }, "#/blackjack");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await button(page, "Stand").click();
  await expect(bankroll(page)).toHaveText("1,010");
  expect((await saved(page, "blackjack")).bankroll).toBe(99_000);
  await offerUpdate(page);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(bankroll(page)).toHaveText("1,010");
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await saved(page, "blackjack")).bankroll).toBe(101_000);
});

test("no reload is started while a move can be neither saved nor carried", async ({
  page,
  context,
}) => {
  await allowFaults(context);
  await openWith(page, { blackjack: BLACKJACK }, "#/blackjack");
  await setFaults(page, { storage: "throws" });
  await button(page, "Stand").click();
  await expect(bankroll(page)).toHaveText("1,010");

  await deploy(page);
  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Try again").click();
  await expect(notice(page, "It will wait")).toBeVisible();
  await page.goBack();
  await expect(bankroll(page)).toHaveText("1,010");

  await offerUpdate(page);
  await expect(notice(page, "It will wait")).toBeVisible();
  await expect(button(page, "Update")).toHaveCount(0);
  await setFaults(page);
  await expect(button(page, "Update")).toBeVisible();
});

test("a newer save stops only its own game from being saved", async ({ page }) => {
  await openWith(page, { blackjack: BLACKJACK, dobon: NEWER }, "#/blackjack");
  await button(page, "Stand").click();
  await expect.poll(async () => (await saved(page, "blackjack")).bankroll).toBe(101_000);
  await expect(page.getByRole("alert")).toHaveCount(0);
  const looked = page.waitForResponse("**/release.txt");
  await open(page, "#/dobon");
  await button(page, "Skip").click();
  await expect(notice(page, "Your save for Dobon is from a newer version")).toBeVisible();
  await looked;
  await expect(button(page, "Update")).toHaveCount(0);
  expect(await stored(page, "dobon")).toBe(NEWER);
});

test("a newer save brings Update if the site has another release", async ({ page }) => {
  await open(page, "#/blackjack");
  await deploy(page);
  await page.evaluate((text) => {
    localStorage["baize:blackjack"] = text;
    dispatchEvent(new Event("storage"));
  }, NEWER);
  await expect(button(notice(page, "newer version"), "Update")).toBeVisible();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("an online visit refills a cache that was deleted", async ({ page }) => {
    const site = await serve();
    const cached = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const all = await cached();
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await expect.poll(cached).toBe(all);
    site.close();
    await page.goto(`${site.url}?again#/blackjack`);
    await expect(button(page, "Deal")).toBeEnabled();
  });
});
