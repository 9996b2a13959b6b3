// What a player sees of all that unfinished.js leaves, in a form that can be recorded and compared.
import { playBlackjack, standThrough } from "./blackjack.js";
import { dataJson } from "./data.js";
import { playDobon } from "./dobon.js";
import { dismiss, expect, open } from "./fixtures.js";
import { button, cards, dialog, figure, group, main, menu } from "./locators.js";
import { settled } from "./waiting.js";

/** The address of a link to a Dobon match against Hard rivals. */
export const CHALLENGE = dataJson("second-release/challenge").path;

const lessonsDone = (page) => main(page).getByRole("link", { name: /^Done: / });
const shown = (page) => cards(main(page));
const texts = (locator) => locator.allTextContents();
const place = (page) =>
  main(page)
    .getByText(/^\d+ \/ \d+$/)
    .textContent();

/** For each address: what shows once it is ready, and what to read there. It makes no move. */
const READINGS = {
  blackjack: [
    (page) => button(page, "Stand"),
    async (page) => {
      const seen = [await shown(page), await texts(main(page).locator("output"))];
      await button(page, "Rules").click();
      await expect(dialog(page).getByRole("radio", { name: /^Kitchen/ })).toBeAttached();
      await dismiss(page);
      return seen;
    },
  ],
  stats: [(page) => figure(page, "Rounds").first(), (page) => texts(figure(page, "Rounds"))],
  "blackjack/train": [(page) => figure(page, "Right"), (page) => texts(figure(page, "Right"))],
  "blackjack/learn": [
    (page) => lessonsDone(page).first(),
    (page) => lessonsDone(page).evaluateAll((all) => all.map((it) => it.hash)),
  ],
  "blackjack/learn?lesson=stiffs": [
    (page) => button(page, "Stand"),
    async (page) => [await place(page), await shown(page)],
  ],
  "blackjack/learn?lesson=placement": [
    (page) => main(page).getByText(/^\d+ \/ \d+$/),
    async (page) => Number.parseInt(await place(page), 10),
  ],
  "blackjack/indices": [
    (page) => page.getByRole("checkbox", { name: /Hard 12 against 3/, checked: true }),
    async (page) => [
      await texts(menu(page, "Counting system").getByRole("option", { selected: true })),
      await page.getByRole("checkbox", { checked: true }).count(),
    ],
  ],
  "blackjack/lab": [
    (page) => button(page, "Open Weekend"),
    (page) => texts(figure(page, /^(Win an hour|Average hourly result)$/)),
  ],
  "blackjack/count": [(page) => button(page, "Stand"), shown],
  "rouge-et-noir": [
    (page) => button(page, "Redo"),
    async (page) => [await shown(page), await texts(figure(page, "Moves"))],
  ],
  dobon: [(page) => group(page, "Your hand"), shown],
  today: [
    (page) => main(page).getByText("Streak: 1 day"),
    (page) => texts(page.getByText(/of 10/)),
  ],
  "blackjack/challenge?set=7": [(page) => button(page, "Stand"), shown],
  "rouge-et-noir/daily": [(page) => button(page, "Undo"), shown],
  "dobon/daily": [(page) => group(page, "Your hand"), shown],
  [CHALLENGE]: [(page) => group(page, "Your hand"), shown],
  "blackjack/party": [(page) => button(page, "Stand"), shown],
  "dobon/party": [
    (page) => button(page, "Show my cards"),
    async (page) => {
      await button(page, "Show my cards").click();
      await expect(group(page, "Your hand").getByRole("img").first()).toBeVisible();
      return shown(page);
    },
  ],
};

export async function describeEverything(page) {
  const seen = {};
  for (const [path, [ready, read]] of Object.entries(READINGS)) {
    await open(page, `#/${path}`);
    await expect(ready(page), path).toBeEnabled();
    await settled(page);
    seen[path.split("?c=")[0]] = await read(page);
    await expect(page.getByRole("alert"), path).toHaveCount(0);
  }
  return seen;
}

/** Plays on in each game, to show that the cards still to come are the same. */
export async function playOn(page) {
  const seen = {};
  await open(page, "#/blackjack");
  await playBlackjack(page, "Deal");
  await standThrough(page);
  seen.blackjack = [await shown(page), await texts(main(page).locator("output"))];
  await open(page, "#/rouge-et-noir");
  await button(page, "Redo").click();
  await button(page, "Stock").click();
  await settled(page);
  seen["rouge-et-noir"] = await shown(page);
  await open(page, "#/dobon");
  await playDobon(page, button(page, "Next round"));
  seen.dobon = await shown(page);
  return seen;
}
