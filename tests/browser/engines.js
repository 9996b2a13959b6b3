// Plays a round of each game in Chromium, Firefox and WebKitGTK, and checks that seeds and dailies
// deal the same cards as they do natively. The browsers share out a month of dailies, unless
// BAIZE_EXHAUSTIVE is set. A browser that is not installed is skipped.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { dataJson } from "./helpers/data.js";
import { NOW, stopClock } from "./helpers/determinism.js";
import { EXHAUSTIVE } from "./helpers/fixtures.js";
import { launch } from "./launch.js";
import { serve } from "./server.js";

const onPath = (...names) =>
  names
    .map((name) => spawnSync("which", [name], { encoding: "utf8" }).stdout?.trim())
    .find(Boolean);

/** Runs in the page. */
async function play({ solution, dates, played }) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cards = (selector) => all(`${selector} [data-card]`).map((it) => it.dataset.card);
  const until = async (test) => {
    for (const start = performance.now(); !test(); await new Promise((next) => setTimeout(next))) {
      if (performance.now() - start > 120_000) throw new Error(`never came: ${test}`);
    }
  };
  const shows = (selector) => until(() => all(selector).length > 0);
  const key = (key) =>
    document
      .querySelector("main")
      .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const visit = (hash, selector) => {
    location.hash = hash;
    return shows(selector);
  };
  const seen = {};
  await shows(".dock");
  const setPace = (pace, revision) => {
    const data = { pace, coach: "always", muted: true };
    localStorage["baize:settings"] = JSON.stringify({ version: 1, revision, data });
    dispatchEvent(new Event("storage"));
  };
  setPace("quick", 9);

  await visit("#/blackjack?seed=42", ".practice");
  key("Enter");
  await shows('.advised[aria-keyshortcuts="D"]');
  key("d");
  await shows(".result");
  seen.blackjack = [cards(".seat"), cards(".dealer-row"), all("#bankroll")[0].textContent];

  await visit("#/rouge-et-noir?deal=1", '[data-pile="c0"] [data-card="6H"]');
  seen.solitaire = cards(".columns");
  for (const move of solution) for (const part of move.split(">")) key(part.slice(-1));
  await shows(".plaque");

  await visit("#/dobon?seed=0", ".own-hand .card");
  seen.dobon = cards(".own-hand").sort();
  const ready = ".own-hand button:not([aria-disabled]), .main:not([aria-disabled])";
  const playUntil = async (end) => {
    for (await shows(ready); all(end).length === 0; await shows(`${ready}, ${end}`)) {
      all(ready)[0].click();
      await new Promise((next) => setTimeout(next));
    }
  };
  await playUntil(".round-result");
  seen.scores = all(".round-result li > strong").map((it) => it.textContent);

  setPace("instant", 99);
  const saved = (key) => JSON.parse(localStorage[`baize:${key}`] ?? "{}").data;
  const begun = async (game, date) => {
    location.hash = `#/${game}/daily?date=${date}`;
    const latest = () => saved(`${game}-attempts`)?.attempts[0];
    await until(() => latest()?.occasion.day === date);
    return latest().game;
  };
  seen.dailies = dates.map((date) => ({ date }));
  for (const day of seen.dailies) day.blackjack = (await begun("blackjack", day.date)).rounds;
  for (const day of seen.dailies)
    [, day["rouge-et-noir"]] = (await begun("rouge-et-noir", day.date)).game.link.match(
      /deal=(\d+)/,
    );
  for (const [place, day] of seen.dailies.entries()) {
    await begun("dobon", day.date);
    await shows(".choosing");
    day.dobon = { hand: cards(".own-hand").sort().join(" ") };
    if (place >= played) continue;
    await playUntil(".outcome");
    day.dobon.points = saved("calendar").done.at(-1).score.rounds;
  }
  return seen;
}

async function inPage(browser, url, task) {
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await page.evaluate(stopClock, { now: NOW });
    return await page.evaluate(play, task);
  } finally {
    await browser.close();
  }
}

async function inWebKit(url, task) {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", listening));
  const { port } = probe.address();
  probe.close();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // With no graphics card WebKit would draw through Mesa's software driver, which can crash it.
    env: {
      ...process.env,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    },
  });
  const ask = async (method, path, body) => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (const start = Date.now(); !(await ask("GET", "/status").catch(() => false)); ) {
      if (Date.now() - start > 120_000) throw new Error("the driver did not start");
      await new Promise((next) => setTimeout(next, 100));
    }
    const session = `/session/${(await ask("POST", "/session", { capabilities: {} })).sessionId}`;
    await ask("POST", `${session}/timeouts`, { script: 900_000 });
    await ask("POST", `${session}/url`, { url });
    const script = `(${stopClock})({ now: ${NOW} }); (${play})(arguments[0]).then(arguments[1], (it) => arguments[1]({ error: "play", message: String(it) }))`;
    return await ask("POST", `${session}/execute/async`, { script, args: [task] });
  } finally {
    process.kill(-driver.pid);
  }
}

const site = await serve();
const firefox = onPath("firefox-esr", "firefox");
const engines = {
  Chromium: async (task) => inPage(await launch(), site.url, task),
  Firefox:
    firefox &&
    (async (task) =>
      inPage(
        await puppeteer.launch({
          browser: "firefox",
          executablePath: firefox,
          protocolTimeout: 900_000,
        }),
        site.url,
        task,
      )),
  WebKitGTK:
    onPath("WebKitWebDriver") && onPath("xvfb-run") && ((task) => inWebKit(site.url, task)),
};

const golden = dataJson("golden-deals").deals.map((deal) => deal.cards.split(","));
const [player, up, second, hole, third] = golden[2];
const expected = {
  blackjack: [[player, second, third], [up, hole], "1,020"],
  solitaire: dataJson("rouge-et-noir-deals")[0].columns.flatMap((column) => column.slice(-1)),
  dobon: golden[0].slice(0, 5).sort(),
};
const solution = dataJson("saves/v1-rouge-et-noir").data.game.moves.split(" ");
const installed = Object.keys(engines).filter((name) => engines[name]);
/** How many of the month's Dobon matches are played out. */
const MATCHES = 3;
const month = dataJson("dailies");
for (const day of month.slice(MATCHES)) delete day.dobon.points;

for (const [name, run] of Object.entries(engines)) {
  if (!run) {
    console.log(`${name}: skipped, because it is not installed`);
    continue;
  }
  const dailies = month.filter(
    (_, day) => EXHAUSTIVE || installed[day % installed.length] === name,
  );
  const dates = dailies.map((day) => day.date);
  const played = dailies.filter((day) => day.dobon.points).length;
  try {
    const seen = await run({ solution, dates, played });
    expected.scores ??= seen.scores;
    assert.deepEqual(seen, { ...expected, dailies });
    console.log(`${name}: played all three games, with the same cards and dailies`);
  } catch (error) {
    console.error(`${name}: failed`, error);
    process.exitCode = 1;
  }
}
site.close();
