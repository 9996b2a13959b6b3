// The way from a blank page to a running one, and what can go wrong on it.
import { readFileSync } from "node:fs";
import { built, expect, press, stacked, test } from "./helpers/fixtures.js";
import { bankroll, button } from "./helpers/locators.js";
import { holdRequests } from "./helpers/waiting.js";
import { DIST } from "./server.js";

test.use({ errorsAllowed: true });

test("a cached page of an earlier release is fetched again, once and in silence", async ({
  page,
  baseURL,
}) => {
  const body = built("index.html").replace(/(name="release" content=")\w+/, "$1earlier");
  await page.route(baseURL, (route) => route.fulfill({ contentType: "text/html", body }), {
    times: 1,
  });
  await page.goto("./#/blackjack?bankroll=77", { waitUntil: "commit" });
  await expect(bankroll(page)).toHaveText("77");
  await expect(page.locator("meta[name=release]")).not.toHaveAttribute("content", "earlier");

  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  await page.route("**/*.wasm*", (route) => route.abort());
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("alert")).toContainText("could not load");
  expect(loads).toBe(2);
});

test("the first message of an area's texts is read like any other", async ({ page }) => {
  await page.route("**/locales/dobon/en.ftl*", (route) =>
    route.fulfill({ body: `settings = First\n${built("locales/dobon/en.ftl")}` }),
  );
  await page.goto("./#/dobon");
  await expect(button(page, "First")).toBeVisible();
});

test("a worker of another build is refused", async ({ page, context }) => {
  // An empty custom section makes it another file, which would run just as well.
  const body = Buffer.concat([readFileSync(`${DIST}/worker_bg.wasm`), Buffer.from([0, 1, 0])]);
  await context.route("**/worker_bg.wasm*", (route) =>
    route.fulfill({ contentType: "application/wasm", body }),
  );
  let workers = 0;
  page.on("worker", () => workers++);
  await stacked(page, "TS,5S,7C,9S,6D,TC,9D", "&seats=computer,you");
  await press(page, "Enter", "Deal");
  await expect(button(page, "Have it play like the dealer")).toBeVisible();
  await expect.poll(() => workers).toBeGreaterThan(2);
  await context.unroute("**/worker_bg.wasm*");
  await expect(button(page, "Stand")).toBeEnabled();
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the splash is in Japanese, and so is a failure", async ({ page }) => {
    await page.route("**/*.wasm*", () => {});
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByText("カードをシャッフル中")).toBeVisible();
    await page.route("**/*.wasm*", (route) => route.abort());
    await page.reload({ waitUntil: "commit" });
    await expect(page.getByRole("alert")).toContainText("読み込めませんでした");
  });

  test("English stands in for messages that are late, until they come", async ({ page }) => {
    const release = await holdRequests(page, "**/ja.ftl*");
    await page.goto("./");
    await expect(button(page, "Deal")).toBeEnabled();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    release("continue");
    await expect(button(page, "設定")).toBeVisible();
  });

  test.describe("with Russian chosen", () => {
    test.use({ settings: { language: "ru" } });

    test("the splash follows the choice", async ({ page }) => {
      await page.route("**/*.wasm*", () => {});
      await page.goto("./", { waitUntil: "commit" });
      await expect(page.getByText("Тасуем карты")).toBeVisible();
    });
  });
});

test("no text depends on paint-order, which Chrome before 123 ignores", async ({ page }) => {
  await stacked(page, "AS,9H,KD,7C");
  await press(page, "Enter", "Deal");
  await expect(bankroll(page)).toHaveText("1,015");
  const stroked = await page.evaluate(() =>
    [...document.querySelectorAll("body *")]
      .filter((it) => getComputedStyle(it).webkitTextStrokeWidth !== "0px")
      .map((it) => it.outerHTML.slice(0, 120)),
  );
  expect(stroked).toEqual([]);
});
