// A link opens however it was passed on, and what is shared holds nothing of the sender's.
import { dataJson } from "./helpers/data.js";
import { expect, open, test, unfold } from "./helpers/fixtures.js";
import { button, dialog, field, heading, main } from "./helpers/locators.js";
import { DIST, serve } from "./server.js";

const [TEN, DEAL, MATCH] = dataJson("challenges").map(
  ([game, code]) => `#/${game}/challenge?c=${code}`,
);
const invitation = (page) => heading(page, "Zoë challenges you");
const PASTE = "A friend’s link, or a table’s code";

test("an invitation opens with unknown parameters, and names its rules and level", async ({
  page,
}) => {
  const terms = {
    [TEN]: ["Casino rules", "From easy to hard"],
    [DEAL]: ["Rules: Classic"],
    [MATCH]: ["Opponents: Normal", "Players: 4"],
  };
  for (const [hash, words] of Object.entries(terms)) {
    await open(page, `${hash}&from=singlemessage&shared_by=app`);
    await expect(main(page).getByRole("listitem")).toContainText(words);
    await expect(invitation(page)).toBeVisible();
  }
});

test("a practice table opens with an unknown parameter, and names it", async ({ page }) => {
  await open(page, "#/blackjack?seed=1&penetration=50");
  await expect(page.getByText("no parameter called “penetration”").first()).toBeVisible();
  await expect(button(page, "Deal")).toBeEnabled();
});

test("a shared link leaves out the query by which its sender came", async ({ page, site }) => {
  await open(page, "?fbclid=X#/rouge-et-noir?deal=7");
  await button(page, "Game").click();
  await unfold(page, "Advanced");
  await expect(field(dialog(page), "Link")).toHaveValue(
    `${site.url}#/rouge-et-noir?deal=7&rules=classic`,
  );
});

test("Home opens the link in a pasted message, or says that there is none", async ({ page }) => {
  await open(page, "#/home");
  await field(page, PASTE).fill("See you at eight");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("no Baize link");
  await field(page, PASTE).fill(
    `Can you do better?\nhttps://example.com/baize/${MATCH}\nGood luck`,
  );
  await field(page, PASTE).press("Enter");
  await expect(invitation(page)).toBeVisible();
});

test.describe("an address that has no file", () => {
  // The browser reports each 404.
  test.use({ errorsAllowed: true });

  for (const subPath of ["/", "/baize/", "/a/much/deeper/one/"]) {
    test(`leads into a site at ${subPath}`, async ({ page }) => {
      const site = await serve(DIST, subPath);
      for (const path of [
        TEN.replace("#", "%23"),
        encodeURIComponent(TEN),
        TEN.slice(2),
        `x/y/${TEN}`,
      ]) {
        await page.goto(site.url + path);
        await expect(invitation(page)).toBeVisible();
        expect(new URL(page.url()).pathname).toBe(subPath);
      }
      await page.goto(`${site.url}no/such/page`);
      await expect(page.getByRole("alert")).toContainText("no page called “/no/such/page”");
      site.close();
    });
  }

  test("stops if the site's own page is missing", async ({ page, site }) => {
    await page.route(site.url, (route) => route.fulfill({ status: 404, path: `${DIST}/404.html` }));
    await page.goto(`${site.url}%23/home`);
    await expect(page.getByText("There is no page at this address.")).toBeVisible();
    await expect(page).toHaveURL(`${site.url}#/home`);
  });
});
