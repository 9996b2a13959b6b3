// Times a live table of four through two relays that are 100 ms from every phone, each way.
// After `trunk build --release`: node benches/browser/live.mjs
import { invite, join, playUntil, setHidden } from "../../tests/browser/helpers/live.js";
import { startRelay } from "../../tests/browser/helpers/relay.js";
import { launch } from "../../tests/browser/launch.js";
import { serve } from "../../tests/browser/server.js";

const NAMES = ["Maya", "Ana", "Bo", "Chen"];
const THINKING_MS = 900;
const [site, browser] = [await serve(), await launch()];

/** Runs in the page: notes the time of each press, and of the frame that shows each move. */
function watch() {
  const now = () => performance.timeOrigin + performance.now();
  window.notes = { presses: [], changes: [] };
  addEventListener("click", () => notes.presses.push(now()), true);
  let last;
  const look = () => {
    const parts =
      ".own-hand, .discard-pile, .draw-pile, .seats .circle, .seats .plate.due, .seats .hand";
    const state = [...document.querySelectorAll(parts)].map((it) => it.innerHTML).join();
    if (state !== last) requestAnimationFrame(() => notes.changes.push(now()));
    last = state;
  };
  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
  });
}

function report(name, times) {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  console.log(
    `${name}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms of ${sorted.length}`,
  );
}

async function measure(game, end) {
  const relays = [await startRelay({ delay: 100 }), await startRelay({ delay: 100 })];
  const people = [];
  for (const _ of NAMES) {
    const context = await browser.newContext({
      viewport: { width: 390, height: 664 },
      serviceWorkers: "block",
    });
    // With no pauses, whatever changes after a press is its effect.
    await context.addInitScript(() => {
      localStorage["baize:settings"] ??= '{"version":1,"revision":1,"data":{"pace":"instant"}}';
    });
    people.push(await context.newPage());
  }
  const [host, ...guests] = people;
  const link = await invite(
    host,
    `${site.url}#/${game}/live?relay=${relays.map((it) => it.url)}`,
    NAMES[0],
  );
  const joins = [];
  for (const [place, guest] of guests.entries()) {
    const start = Date.now();
    await join(guest, link, NAMES[place + 1]);
    joins.push(Date.now() - start);
  }
  report(`${game}, from a first visit to a seat`, joins);
  await host.locator(".start-bar .primary").click();
  for (const page of people) await page.locator(".live-table").waitFor();

  const wakes = [];
  for (const page of [...people, ...people]) {
    const other = page === host ? guests[0] : host;
    await page.evaluate(setHidden, true);
    await other.locator(".live-notice:not(.visually-hidden)").waitFor();
    const start = Date.now();
    await page.evaluate(setHidden, false);
    for (const one of [other, page])
      await one.waitForFunction(() => document.querySelector(".live-notice.visually-hidden"));
    wakes.push(Date.now() - start);
  }
  report(`${game}, from waking to being back`, wakes);

  const [own, others] = [[], []];
  const MOVE =
    '[aria-keyshortcuts="S"], [aria-keyshortcuts="N"], .betting .primary, .own-hand button, .dobon .main';
  const pressable = `:is(${MOVE}):not([aria-disabled])`;
  for (const page of people) await page.evaluate(watch);
  while (own.length < 30) {
    await host.waitForTimeout(THINKING_MS);
    if (await host.locator(end).count()) {
      await Promise.all(people.map((page) => page.evaluate(playUntil, `main:not(:has(${end}))`)));
      continue;
    }
    for (const page of people)
      await page.evaluate(() => Object.assign(notes, { presses: [], changes: [] }));
    for (const page of people) {
      if (
        await page.evaluate(
          (it) => document.querySelector(it)?.click() ?? notes.presses.length,
          pressable,
        )
      )
        break;
    }
    await host.waitForTimeout(THINKING_MS);
    const notes = await Promise.all(people.map((page) => page.evaluate(() => window.notes)));
    const [pressed] = notes.flatMap((it) => it.presses);
    for (const { presses, changes } of pressed ? notes : []) {
      if (changes.length > 0) (presses.length > 0 ? own : others).push(changes[0] - pressed);
    }
  }
  report(`${game}, a press on its own phone`, own);
  report(`${game}, a move on the other phones`, others);
  for (const page of people) await page.context().close();
  for (const relay of relays) relay.stop();
}

await measure("blackjack", ".deal-check");
await measure("dobon", ".round-result");
await browser.close();
site.close();
