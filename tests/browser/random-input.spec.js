// Random taps, drags, keys, resizes, reloads and route changes, in two tabs.
// BAIZE_INPUTS sets the actions for each game, of which another page gets a third,
// and BAIZE_SEED another sequence.
import { generator } from "./helpers/faults.js";
import { expect, open, SCREENS, test } from "./helpers/fixtures.js";
import { OTHER_CHECKS, TABLE_CHECKS } from "./helpers/invariants.js";
import { drawn } from "./helpers/waiting.js";

const ACTIONS = Number(process.env.BAIZE_INPUTS ?? 150);
const CHECKS = { ...TABLE_CHECKS, ...OTHER_CHECKS };
const CHECK_EVERY = 50;
const PACES = ["quick", "instant", "normal", "instant"];
const KEYS =
  "Enter Enter Enter h s d p r y n o c f 1 2 3 4 5 6 7 8 9 0 ? Escape Tab ArrowUp ArrowLeft Control+z Control+y".split(
    " ",
  );
const ROUTES = [
  ...Object.keys(CHECKS),
  "home",
  "today",
  "records",
  "stats",
  "blackjack/learn",
  "blackjack/review",
  "blackjack/indices",
  "blackjack/strategy",
  "blackjack?rules=macau&charlie=5&pairs=5&poker=1&ladies=0",
  "blackjack?seats=you,friend,computer",
];
const TARGETS =
  "main :is(button, .card, .option), .header button, dialog button:not(:has-text('Export')):not(:has-text('Erase')), dialog .option";

async function act(tab, game, below) {
  const pick = (items) => items[below(items.length)];
  const point = () =>
    tab.locator(TARGETS).evaluateAll((all, share) => {
      const open = all.filter((it) => it.closest("dialog"));
      const among = open.length ? open : all;
      const box = among[Math.floor(share * among.length)]?.getBoundingClientRect();
      return box ? [box.x + box.width / 2, box.y + Math.min(box.height / 2, 8)] : [0, 0];
    }, below(1000) / 1000);
  const kind = below(100);
  if (kind < 52) return tab.keyboard.press(pick(KEYS));
  if (kind < 82) return tab.mouse.click(...(await point()), { clickCount: 1 + below(2) });
  if (kind < 94) {
    await tab.mouse.move(...(await point()));
    await tab.mouse.down();
    await tab.mouse.move(...(await point()));
    return tab.mouse.up();
  }
  if (kind < 96) {
    const [width, height] = pick(SCREENS);
    return tab.setViewportSize({ width, height });
  }
  if (kind < 97) return tab.reload();
  return open(tab, `#/${below(3) ? game : pick(ROUTES)}`);
}

/** Checks a tab as the input left it, and again once it has loaded its save at another pace. */
async function check(tab, game, pace) {
  await tab.bringToFront();
  await open(tab, `#/${game}`);
  while (await tab.locator("dialog").count()) {
    await tab.keyboard.press("Escape");
    await drawn(tab);
  }
  await CHECKS[game](tab);
  await tab.evaluate((pace) => {
    const settings = JSON.parse(localStorage["baize:settings"]);
    localStorage["baize:settings"] = JSON.stringify({
      ...settings,
      data: { ...settings.data, pace },
    });
  }, pace);
  await tab.reload();
  await drawn(tab);
  await CHECKS[game](tab);
  // A save that did not replay to the same cards and chips would have been set aside.
  expect(await tab.evaluate(() => Object.keys(localStorage).join())).not.toContain("set-aside");
}

// As on a slow phone, an input may come before the last one is drawn.
test.use({ clockStep: 16 });

for (const game of Object.keys(CHECKS)) {
  const actions = game in TABLE_CHECKS ? ACTIONS : ACTIONS / 3;
  test(`${game} survives random input`, async ({ page, context }) => {
    test.setTimeout(240_000 + actions * 1000);
    const below = generator();
    const tabs = [page, await context.newPage()];
    for (const tab of tabs) await open(tab, `#/${game}`);
    let tab = page;
    for (let done = 1; done <= actions; done++) {
      if (below(12) === 0) tab = tabs[below(2)];
      await act(tab, game, below);
      if (done % CHECK_EVERY === 0)
        await check(tab, game, PACES[(done / CHECK_EVERY - 1) % PACES.length]);
    }
  });
}
