// A real upgrade, from the build of the last release in BAIZE_RELEASED. scripts/test-upgrade runs it.
import { expect, open, test } from "./helpers/fixtures.js";
import { button } from "./helpers/locators.js";
import { CHALLENGE, describeEverything } from "./helpers/second-release.js";
import { leaveEverythingUnfinished } from "./helpers/unfinished.js";
import { inStep } from "./helpers/waiting.js";
import { DIST, serve } from "./server.js";

const release = (page) => page.locator("meta[name=release]");

const upgrade = test.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const site = await serve(process.env.BAIZE_RELEASED);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
});

upgrade.use({ serviceWorkers: "allow" });

upgrade(
  "all that is unfinished outlasts an update, an old tab and the loss of the server",
  async ({ page, context, site }) => {
    test.slow();
    await open(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await leaveEverythingUnfinished(page);
    const [before, last] = [
      await describeEverything(page),
      await release(page).getAttribute("content"),
    ];
    const old = await context.newPage();
    await open(old, "#/home");

    site.folder = DIST;
    await page.reload();
    await button(page, "Update").click();
    await expect(release(page)).not.toHaveAttribute("content", last);
    expect(await describeEverything(page)).toEqual(before);

    // The old tab still loads its own release's pages, and its visits do no harm.
    await open(page, "#/home");
    for (const path of ["blackjack", "blackjack/learn", "blackjack/lab", "today", CHALLENGE]) {
      await open(old, `#/${path}`);
      await inStep([page, old]);
    }
    await expect(release(old)).toHaveAttribute("content", last);
    await old.close();

    site.close();
    await page.reload();
    expect(await describeEverything(page)).toEqual(before);
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("set-aside");
  },
);
