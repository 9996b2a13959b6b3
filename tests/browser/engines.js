// Plays a round of each game in Chromium, Firefox and WebKitGTK, and checks that seeds deal the
// same cards as they do natively. A browser that is not installed is skipped.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { launch } from "./launch.js";
import { serve } from "./server.js";

const data = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url)));
const onPath = (...names) =>
  names
    .map((name) => spawnSync("which", [name], { encoding: "utf8" }).stdout?.trim())
    .find(Boolean);

/** Runs in the page. */
async function play(solution) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cards = (selector) => all(`${selector} [data-card]`).map((it) => it.dataset.card);
  const until = async (test) => {
    for (const start = Date.now(); !test(); await new Promise((next) => setTimeout(next))) {
      if (Date.now() - start > 30_000) throw new Error(`never came: ${test}`);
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
  localStorage["baize:settings"] =
    '{"version":1,"revision":9,"data":{"pace":"quick","coach":"always","muted":true}}';
  dispatchEvent(new Event("storage"));

  await visit("#/blackjack?seed=42", ".practice");
  key("Enter");
  await shows('.advised[aria-keyshortcuts="D"]');
  key("d");
  await shows(".result");
  seen.blackjack = [cards(".seat"), cards(".dealer-row"), all("#bankroll")[0].textContent];

  await visit("#/rouge-et-noir?deal=1", '[data-pile="c0"] [data-card="6H"]');
  seen.patience = cards(".columns");
  for (const move of solution) for (const part of move.split(">")) key(part.slice(-1));
  await shows(".plaque");

  await visit("#/dobon?seed=0", ".own-hand .card");
  seen.dobon = cards(".own-hand").sort();
  const ready = ".own-hand button:not([aria-disabled]), .main:not([aria-disabled])";
  for (await shows(ready); all(".reckoning").length === 0; await shows(ready)) {
    all(ready)[0].click();
    await new Promise((next) => setTimeout(next));
  }
  seen.scores = all(".reckoning li > strong").map((it) => it.textContent);
  return seen;
}

async function inPage(browser, url, solution) {
  try {
    const page = await browser.newPage();
    await page.goto(url);
    return await page.evaluate(play, solution);
  } finally {
    await browser.close();
  }
}

async function inWebKit(url, solution) {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", listening));
  const { port } = probe.address();
  probe.close();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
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
      if (Date.now() - start > 30_000) throw new Error("the driver did not start");
      await new Promise((next) => setTimeout(next, 100));
    }
    const session = `/session/${(await ask("POST", "/session", { capabilities: {} })).sessionId}`;
    await ask("POST", `${session}/timeouts`, { script: 170_000 });
    await ask("POST", `${session}/url`, { url });
    const script = `(${play})(arguments[0]).then(arguments[1], (it) => arguments[1]({ error: "play", message: String(it) }))`;
    return await ask("POST", `${session}/execute/async`, { script, args: [solution] });
  } finally {
    process.kill(-driver.pid);
  }
}

const site = await serve();
const solution = data("saves/v1-rouge-et-noir").data.game.moves.split(" ");
const firefox = onPath("firefox-esr", "firefox");
const engines = {
  Chromium: async () => inPage(await launch(), site.url, solution),
  Firefox:
    firefox &&
    (async () =>
      inPage(
        await puppeteer.launch({ browser: "firefox", executablePath: firefox }),
        site.url,
        solution,
      )),
  WebKitGTK:
    onPath("WebKitWebDriver") && onPath("xvfb-run") && (() => inWebKit(site.url, solution)),
};

const golden = data("golden-deals").deals.map((deal) => deal.cards.split(","));
const [player, up, second, hole, third] = golden[2];
const expected = {
  blackjack: [[player, second, third], [up, hole], "1,020"],
  patience: data("rouge-et-noir-deals")[0].columns.flatMap((column) => column.slice(-1)),
  dobon: golden[0].slice(0, 5).sort(),
};
for (const [name, run] of Object.entries(engines)) {
  if (!run) {
    console.log(`${name}: skipped, because it is not installed`);
    continue;
  }
  const seen = await run();
  expected.scores ??= seen.scores;
  assert.deepEqual(seen, expected, name);
  console.log(`${name}: played all three games, with the same cards`);
}
site.close();
