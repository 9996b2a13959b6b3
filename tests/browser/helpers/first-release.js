// What a player sees at an address, or of their saves, in a form that can be recorded and compared.
import { bet, firstReady } from "./blackjack.js";
import { expect, open } from "./fixtures.js";
import { bankroll, betField, button, cards, dialog, main, plate } from "./locators.js";
import { settled } from "./waiting.js";

/** The value of every list, switch and chosen option, by its name. */
const choices = (scope) =>
  scope
    .locator("select, input[role=switch], input:checked")
    .evaluateAll((all) =>
      Object.fromEntries(
        all.map((it) =>
          it.matches(".radio input")
            ? [it.closest("[role=radiogroup]").ariaLabel, it.ariaLabel]
            : [
                it.ariaLabel ?? it.labels[0].querySelector("strong, span").textContent,
                it.selectedOptions?.[0].textContent ?? it.checked,
              ],
        ),
      ),
    );

/** Every figure and every row of a table, after its name. */
const figures = (scope) =>
  scope.locator("dt, tbody th").evaluateAll((all) =>
    all.map((name) =>
      [...name.parentElement.children]
        .map((it) => it.textContent)
        .join(" | ")
        // The first release wrote a soft hand as its total.
        .replace(/^A,(\d|A\*) /, (_, card) => `${11 + (Number(card) || 1)} `),
    ),
  );

/** The chart's cells, with a merged line once for each of its rows. */
const cellsByRow = (page) =>
  page.locator(".grid tbody tr").evaluateAll((all) =>
    all.flatMap((line) => {
      const [name, ...cells] = [...line.children].map((it) => it.textContent);
      const [first, last = first] = name.split("–").map((it) => Number(it.split(",").pop()));
      return Array(last - first + 1 || 1).fill(cells.join(" "));
    }),
  );

async function inDialog(page, name, read = choices) {
  await button(page, name).click();
  await expect(dialog(page)).toBeVisible();
  await settled(page);
  const seen = await read(dialog(page));
  await button(dialog(page), "Close").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  return seen;
}

/** The face-up cards of each hand, column or pile that has a name. */
const layout = (page) =>
  main(page)
    .getByRole("group")
    .filter({ hasNotText: "Coached" })
    .evaluateAll((all) =>
      all.map((it) =>
        [
          it.ariaLabel,
          ...[...it.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
        ].join(" "),
      ),
    );

const TURNS = ["Deal", "Stand", "Decline"];

const PAGES = {
  async Blackjack(page, seeded) {
    const seen = { rules: await inDialog(page, "Rules"), bet: await bet(page) };
    if (!seeded) return { ...seen, bankroll: await bankroll(page).textContent() };
    if ((await firstReady(page, TURNS)) === "Deal") await button(page, "Deal").click();
    await firstReady(page, TURNS);
    const shoe = await page.getByRole("img", { name: /^Shoe/ }).getAttribute("aria-label");
    const chips = await main(page).locator("output").textContent();
    return { ...seen, layout: await layout(page), shoe, chips };
  },
  async "Rouge et Noir"(page, seeded) {
    await expect(page.getByRole("group", { name: "Column 10" })).toBeVisible();
    return { rules: await inDialog(page, "Rules"), layout: seeded && (await layout(page)) };
  },
  async Dobon(page) {
    await expect(button(page, "Hint")).toBeEnabled();
    const round = await main(page).getByRole("status").first().textContent();
    return { rules: await inDialog(page, "Rules"), cards: await cards(main(page)), round };
  },
  async Strategy(page) {
    const cells = page.getByRole("button", { name: / against / });
    await expect(cells.first()).toBeVisible();
    return { chart: (await cellsByRow(page)).join(" ") };
  },
};

/** `seeded` says that the address or a save decides the cards. */
export async function describeAddress(page, hash, seeded = /[?]/.test(hash)) {
  await page.goto("about:blank");
  await open(page, hash);
  await settled(page);
  const title = await page.getByRole("heading", { level: 1 }).first().textContent();
  return { title, ...(await PAGES[title]?.(page, seeded)) };
}

/** All that was stored. It ends the round of blackjack, to show that the shoe goes on as it would. */
export async function describeSaves(page) {
  await open(page, "#/stats");
  await expect(page.getByText(/^Mistakes cost/).first()).toBeVisible();
  await button(page, "Show more").click();
  const rounds = page.getByRole("listitem").filter({ hasText: "Replay" });
  const mistakes = page.getByRole("button", { name: /Mistakes: [1-9]/ });
  await expect(mistakes.first()).toBeVisible();
  await settled(page);
  const seen = {
    statistics: await figures(main(page)),
    results: await rounds.locator("strong").allTextContents(),
    mistakes: await mistakes.evaluateAll((all) => all.map((it) => it.ariaLabel)),
  };
  await open(page, "#/blackjack/train");
  await expect(page.getByRole("combobox", { name: "Hands" })).toBeVisible();
  seen.drills = { figures: await figures(main(page)), choices: await choices(main(page)) };

  seen.dobon = await describeAddress(page, "#/dobon");
  seen.match = await inDialog(page, "Game", figures);
  seen.patience = await describeAddress(page, "#/rouge-et-noir", true);
  await button(page, "Redo").click();
  await expect.poll(() => layout(page)).not.toEqual(seen.patience.layout);
  seen.redone = await layout(page);

  seen.blackjack = await describeAddress(page, "#/blackjack", true);
  seen.settings = await inDialog(page, "Settings");
  await button(page, "Seats").click();
  await expect(page.getByRole("textbox", { name: "Name in seat 2" })).toBeVisible();
  seen.seats = await choices(dialog(page));
  await button(page, "Close").click();
  while ((await firstReady(page, TURNS)) !== "Deal")
    await button(page, await firstReady(page, TURNS)).click();
  seen.ending = await layout(page);
  for (const name of ["Zoë", "You"]) {
    await plate(page, name).click();
    const owner = page.getByRole("status", { name: name === "You" ? "Bankroll" : name });
    seen[name] = [await owner.textContent(), await betField(page).inputValue()];
  }
  return seen;
}
