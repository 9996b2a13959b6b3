// Each area loads alone, and a change of area loses nothing.
import { allowFaults, setFaults } from "./helpers/faults.js";
import { expect, open, test } from "./helpers/fixtures.js";
import { betField, button, figure } from "./helpers/locators.js";
import { settled } from "./helpers/waiting.js";

const tab = (page, name) => page.getByRole("link", { name, exact: true });

test("an area fetches only its own code, styles and texts", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await open(page, "#/dobon");
  await settled(page);
  expect(fetched.filter((it) => it.endsWith("dobon_bg.wasm"))).toHaveLength(1);
  expect(fetched.filter((it) => /blackjack|course|study|rouge|home/.test(it))).toEqual([]);
});

test("areas that share a program fetch it once, and each has only its own styles", async ({
  page,
}) => {
  const programs = [];
  page.on("request", (request) => programs.push(...(request.url().match(/study_bg/) ?? [])));
  const appliedStyles = () =>
    page
      .locator("link[rel=stylesheet][media=all]")
      .evaluateAll((links) => links.map((link) => new URL(link.href).pathname.split("/").at(-2)));
  for (const [path, styles] of [
    ["strategy", ["blackjack", "study", "social"]],
    ["learn", ["blackjack", "study", "course"]],
    ["lab", ["blackjack", "study", "lab"]],
    ["strategy", ["blackjack", "study", "social"]],
  ]) {
    await open(page, `#/blackjack/${path}`);
    expect(await appliedStyles()).toEqual(styles);
  }
  await expect(page.getByText("House edge: 0.33%")).toBeVisible();
  expect(programs).toHaveLength(1);
});

test("what is unsaved, and the sound, outlast a change of area", async ({ page, context }) => {
  await allowFaults(context);
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
  });
  await open(page);
  await setFaults(page, { storage: "throws" });
  await button(page, "Add 5").click();
  await expect.poll(() => page.evaluate("contexts.length")).toBe(1);
  await page.evaluate(() => {
    const root = document.documentElement;
    window.splashes = [];
    const note = () => root.dataset.boot !== "ready" && splashes.push(root.dataset.boot);
    new MutationObserver(note).observe(root, { attributes: true });
  });
  await tab(page, "Dobon").click();
  await button(page, "King of hearts").click();
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await expect.poll(() => page.evaluate("contexts.map((it) => it.state)")).toEqual(["running"]);
  await page.goBack();
  await expect(betField(page)).toHaveValue("15");
  expect(await page.evaluate("splashes")).toEqual([]);
});

test("one worker serves area after area", async ({ page }) => {
  let workers = 0;
  page.on("worker", () => workers++);
  for (let times = 0; times < 2; times++) {
    await open(page, "#/blackjack/strategy");
    await expect(button(page, "Hard 11 against A: Hit, H")).toBeVisible();
    await expect(page.getByText("House edge: 0.33%")).toBeVisible();
    // Only an idle worker is handed over.
    await settled(page);
    await open(page, "#/dobon");
    await expect(button(page, "King of hearts")).toBeEnabled();
    await settled(page);
  }
  expect(workers).toBe(1);
});

test("Back and Forward take one press for each page", async ({ page }) => {
  await open(page, "#/blackjack");
  const titled = (name) => expect(page).toHaveTitle(new RegExp(name));
  for (const name of ["Dobon", "Statistics"]) {
    await tab(page, "Home").click();
    await page.getByRole("main").getByRole("heading", { name, exact: true }).click();
    await titled(name);
    await expect(page.locator(".arriving")).toHaveCount(0);
  }
  for (const [way, name] of [
    ["back", "Home"],
    ["back", "Dobon"],
    ["back", "Home"],
    ["back", "Blackjack"],
    ["forward", "Home"],
    ["forward", "Dobon"],
  ]) {
    await page.evaluate(`history.${way}()`);
    await titled(name);
    await expect(page.locator(".arriving")).toHaveCount(0);
    await expect(page.getByRole("main")).toBeFocused();
  }
});

test.describe("with a bad connection", () => {
  test.use({ errorsAllowed: true });

  for (const file of ["dobon.js*", "dobon_bg.wasm*", "styles/dobon/*", "dobon/en.ftl*"]) {
    test(`an area without its ${file} says so, and can be tried again`, async ({ page }) => {
      await open(page);
      await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
      await tab(page, "Dobon").click();
      await expect(page.getByRole("alert")).toContainText("could not load");
      await button(page, "Try again").click();
      await expect(button(page, "King of hearts")).toBeEnabled();
    });
  }

  test("an area that arrives after the player has gone on stays out of the way", async ({
    page,
  }) => {
    await open(page);
    const held = [];
    await page.route("**/dobon_bg.wasm*", (route) => held.push(route));
    await tab(page, "Dobon").click();
    await expect.poll(() => held.length).toBe(1);
    await tab(page, "Rouge et Noir").click();
    await expect(page.getByRole("group", { name: "Column 10" })).toBeVisible();
    await Promise.all([page.waitForResponse("**/dobon_bg.wasm*"), held[0].continue()]);
    await button(page, "Stock").click();
    await expect(button(page, "Undo")).toBeEnabled();
  });
});

test.describe("at the normal pace", () => {
  test.use({ settings: {} });

  test("no card is measured while the solitaire's clock alone moves", async ({ page }) => {
    await open(page, "#/rouge-et-noir?deal=1");
    await button(page, "Stock").click();
    const seconds = async () => Number((await figure(page, "Time").textContent()).slice(-2));
    await expect.poll(seconds).toBeGreaterThan(0);
    await page.evaluate(() => {
      const measure = Element.prototype.getBoundingClientRect;
      window.measured = 0;
      Element.prototype.getBoundingClientRect = function () {
        measured += this.matches(".card");
        return measure.call(this);
      };
    });
    const start = await seconds();
    await expect.poll(seconds).toBeGreaterThan(start + 1);
    expect(await page.evaluate("measured")).toBe(0);
  });
});
