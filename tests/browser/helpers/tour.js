// Visits every page, and every dialog that its buttons open.
import { sample } from "./data.js";
import { dismiss, expect, open, openWith } from "./fixtures.js";
import { settled } from "./waiting.js";

const BACKUP = sample("v1-backup");
export const TOUR_SAVES = Object.fromEntries(
  JSON.parse(BACKUP)
    .saves.filter(([key]) => key !== "settings")
    .map(([key, data]) => [key, JSON.stringify({ version: 1, revision: 1, data })]),
);

/** Settings that show as much as possible. */
export const EVERY_AID = {
  pace: "instant",
  coach: "always",
  coach_figures: true,
  show_count: true,
};

/** Each page: what shows once it is ready, and the icons of the buttons that open its dialogs. */
const PAGES = {
  home: [".tile-status"],
  blackjack: [".coach-figures", "seats", "rules", "help", "settings"],
  "rouge-et-noir": [".board", "rules", "help", "game"],
  dobon: [".own-hand.choosing", "rules", "help", "game"],
  "blackjack/strategy": [".grid"],
  "blackjack/strategy?charlie=5": [".longer"],
  "blackjack/calculator?hand=8,8&up=A&early=all": [".best-move + .best-move"],
  "blackjack?rules=macau&pairs=5&ladies=0": [".side-spot", "rules", "help"],
  "blackjack/train": [".answers"],
  "blackjack/lab?rounds=100000": [".bet-table"],
  "blackjack/indices": [".ranking"],
  "blackjack/count": [".ramp"],
  "blackjack/learn": [".hero-text h2"],
  "blackjack/learn?lesson=values": [".asks"],
  "blackjack/fair": [".ranges"],
  "blackjack/review": [".hero"],
  today: [".days"],
  "blackjack/daily": [".round-bar", "help"],
  "blackjack/party": [".roster", "help"],
  "blackjack/circuit": [".ladder", "help"],
  "blackjack/tournament?format=standard&seed=1": [".secretly", "seats", "coach", "help"],
  "dobon/party": [".roster", "help"],
  records: [".medals"],
  stats: [".grid"],
  nowhere: [".dead-end"],
};

/** Calls `look` on every page and on every dialog that a page's buttons open. */
export async function tour(page, look) {
  // What is folded away has no layout to measure, and axe passes over it.
  const check = async (place) => {
    await page.locator("details").evaluateAll((all) => {
      for (const fold of all) fold.open = true;
    });
    await settled(page);
    await look(place);
  };
  await openWith(page, TOUR_SAVES);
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
