// Times the page in Chromium: the first load, presses, a round, motion, a drag and changes of area.
// After `trunk build --release`: node benches/browser/page.mjs [ANOTHER_DIST [RUNS]]
// The two builds take turns, so that a machine's changing speed falls on both.
import { launch } from "../../tests/browser/launch.js";
import { DIST, serve } from "../../tests/browser/server.js";

const [baseline, runs = 5] = process.argv.slice(2);
const ROUND = { stack: "2S,9H,3D,8C,2C,2D,2H,3C", keys: "Enter h h h h s" };
const SLOW_NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

const browser = await launch();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page. Every time runs to the end of the next frame. */
function keepTimes() {
  window.painted = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  window.ready = new Promise((done) => addEventListener("baize:ready", done)).then(painted);
  window.presses = [];
  addEventListener("keydown", async ({ timeStamp }) => presses.push((await painted()) - timeStamp));
}

async function phone(slowdown, serviceWorkers = "block") {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(keepTimes);
  return [page, devtools];
}

async function loadAndPlay(site) {
  const [page, devtools] = await phone(4);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_NETWORK });
  await page.goto(`${site.url}#/blackjack?stack=${ROUND.stack},${ROUND.stack}`);
  const ready = await page.evaluate(() => ready);
  for (const key of `${ROUND.keys} ${ROUND.keys}`.split(" ")) {
    await page.locator(".controls .primary:not([aria-disabled])").first().waitFor();
    await page.waitForTimeout(600);
    await page.keyboard.press(key);
    await page.waitForTimeout(300);
  }
  const presses = await page.evaluate(() => presses);
  await page.close();
  return {
    "Deal is ready, ms": ready,
    "The first deal, ms": presses[0],
    "The median press, ms": median(presses),
    "The slowest press, ms": Math.max(...presses),
  };
}

/** From the first Deal to the sixth, by keys pressed as soon as they work. The dealer draws twice. */
async function quickRounds(site) {
  const [page] = await phone(4);
  const settings = { version: 1, revision: 1, data: { pace: "quick" } };
  await page.addInitScript(
    (it) => localStorage.setItem("baize:settings", JSON.stringify(it)),
    settings,
  );
  await page.goto(`${site.url}#/blackjack?stack=${Array(5).fill("TS,4H,3D,2C,7S,5C,8D")}`);
  await page.evaluate(() => ready);
  await page.waitForTimeout(1500);
  const time = await page.evaluate(async () => {
    const works = async (key) => {
      while (!document.querySelector(`[aria-keyshortcuts="${key}"]:not([aria-disabled])`))
        await painted();
    };
    const start = performance.now();
    for (const key of Array(5).fill(["Enter", "H", "S"]).flat()) {
      await works(key);
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await painted();
    }
    await works("Enter");
    return performance.now() - start;
  });
  await page.close();
  return { "A round at the quick pace, ms": time / 5 };
}

/** Of the frames in which something moves, how many the compositor shows. */
async function frameRate(page, key, ms) {
  await browser.startTracing(page, {
    categories: ["disabled-by-default-devtools.timeline.frame"],
  });
  await page.keyboard.press(key);
  await page.waitForTimeout(ms);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const reports = traceEvents.filter((it) => it.name === "PipelineReporter" && it.ph === "b");
  const frames = new Map();
  for (const { args } of reports) {
    const {
      frame_sequence: frame,
      state,
      affects_smoothness,
    } = args.frame_reporter ?? args.chrome_frame_reporter;
    if (state.includes("PRESENTED")) frames.set(frame, true);
    else if (state === "STATE_DROPPED" && affects_smoothness && !frames.has(frame))
      frames.set(frame, false);
  }
  return (60 * [...frames.values()].filter(Boolean).length) / frames.size;
}

/** The first round also compiles the code that it meets, and is not counted. */
async function motion(site) {
  const [page] = await phone(4);
  await page.goto(`${site.url}#/blackjack?bet=500&stack=${Array(2).fill("6S,5H,5D,TC,9D,8C")}`);
  await page.evaluate(() => ready);
  const round = async () => ({
    "A deal, frames a second": await frameRate(page, "Enter", 2000),
    "A won double, frames a second": await frameRate(page, "d", 4500),
  });
  await round();
  const figures = await round();
  await page.close();
  return figures;
}

/** Each hand is 20, and the dealer has 17. */
async function threeHands(site) {
  const [page] = await phone(4);
  const stack = Array(2).fill("TS,JH,QD,7C,KS,QH,TD,KC");
  await page.goto(`${site.url}#/blackjack?seats=you,you,you&stack=${stack}`);
  await page.evaluate(() => ready);
  const round = async () => {
    const dealt = await frameRate(page, "Enter", 4000);
    for (const key of "ss") await frameRate(page, key, 1200);
    const paid = await frameRate(page, "s", 5000);
    return {
      "Three hands being dealt, frames a second": dealt,
      "Three hands being paid, frames a second": paid,
    };
  };
  await round();
  const figures = await round();
  await page.close();
  return figures;
}

async function drag(site) {
  const [page] = await phone(4);
  await page.goto(`${site.url}#/rouge-et-noir?deal=1`);
  await page.evaluate(() => ready);
  await page.waitForTimeout(1500);
  const { x, y } = await page.locator('[data-card="7D"]').boundingBox();
  await page.mouse.move(x + 9, y + 9);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 30);
  const frames = page.evaluate(async () => {
    const start = await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 179; frame++) await new Promise(requestAnimationFrame);
    return 180_000 / ((await new Promise(requestAnimationFrame)) - start);
  });
  for (let step = 0; step < 180; step++) await page.mouse.move(40 + step, 300 + step);
  const figures = { "A drag, frames a second": await frames };
  await page.close();
  return figures;
}

/** Runs in the page. */
async function goTo([hash, selector]) {
  const start = performance.now();
  location.hash = hash;
  while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next));
  return (await painted()) - start;
}

/** From the service worker's cache, with the processor not slowed. */
async function changeArea(site) {
  const [page] = await phone(1, "allow");
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const figures = {};
  for (const [name, ...target] of [
    ["To Dobon, ms", "#/dobon", ".dobon .card"],
    ["To the solitaire, ms", "#/rouge-et-noir?deal=1", ".board .card"],
    ["To the drills, ms", "#/blackjack/train", "main select"],
    ["To the statistics, ms", "#/stats", "main h2"],
    ["Back to blackjack, ms", "#/blackjack", ".betting"],
  ]) {
    await page.waitForTimeout(1000);
    figures[name] = await page.evaluate(goTo, target);
  }
  await page.close();
  return figures;
}

const builds = [];
for (const folder of [DIST, baseline].filter(Boolean)) builds.push(await serve(folder));
for (const measure of [loadAndPlay, quickRounds, motion, threeHands, drag, changeArea]) {
  if (!measure.name.includes(process.env.BAIZE_ONLY ?? "")) continue;
  const results = builds.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [place, site] of builds.entries()) results[place].push(await measure(site));
  }
  for (const name of Object.keys(results[0][0])) {
    const values = results.map((all) => all.map((it) => Math.round(it[name])));
    const told = values.map((it) => `${median(it)} (${Math.min(...it)} to ${Math.max(...it)})`);
    const ratio = baseline ? `: ${(median(values[0]) / median(values[1])).toFixed(2)}` : "";
    console.log(`${name}: ${told.join(" beside ")}${ratio}`);
  }
}
await browser.close();
for (const site of builds) site.close();
