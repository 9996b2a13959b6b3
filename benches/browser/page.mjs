// Measures the release build in Chromium: first load, presses, a drag, and 1,000 rounds.
// After `trunk build --release`: node benches/browser/page.mjs
import { launch } from "../../tests/browser/launch.js";
import { serve } from "../../tests/browser/server.js";

const site = await serve();
const browser = await launch();
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1].toFixed(0);

async function phone(slowdown) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return [page, devtools];
}

const [page, devtools] = await phone(4);
await devtools.send("Network.enable");
await devtools.send("Network.emulateNetworkConditions", {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
});
await page.addInitScript(() => {
  addEventListener("baize:ready", () =>
    requestAnimationFrame(() =>
      setTimeout(() => {
        window.ready = performance.now();
      }),
    ),
  );
  window.presses = [];
  // From the key to the end of the next frame.
  addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => presses.push(performance.now() - timeStamp))),
  );
});
await page.goto(
  `${site.url}#/blackjack?stack=${["2S,9H,3D,8C,2C,2D,2H,3C"].concat("2S,9H,3D,8C,2C,2D,2H,3C").join()}`,
);
console.log(
  `Deal is ready after ${(await (await page.waitForFunction(() => window.ready)).jsonValue()).toFixed(0)} ms`,
);

for (const key of "Enter h h h h s Enter h h h h s".split(" ")) {
  await page.locator(".controls .primary:not([aria-disabled])").first().waitFor();
  await page.waitForTimeout(600);
  await page.keyboard.press(key);
}
const presses = await page.evaluate(() => presses);
console.log(
  `A press shows after ${median(presses)} ms, the slowest after ${presses.at(-1).toFixed(0)} ms`,
);

await page.goto(`${site.url}#/rouge-et-noir?deal=1`);
const { x, y } = await page.locator('[data-card="7D"]').boundingBox();
await page.waitForTimeout(1500);
await page.mouse.move(x + 9, y + 9);
await page.mouse.down();
await page.mouse.move(x + 20, y + 30);
const frames = page.evaluate(async () => {
  const start = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 179; frame++) await new Promise(requestAnimationFrame);
  return 180_000 / ((await new Promise(requestAnimationFrame)) - start);
});
for (let step = 0; step < 180; step++) await page.mouse.move(40 + step, 300 + step);
console.log(`A drag draws ${(await frames).toFixed(0)} frames a second`);
await page.close();

const [long, heap] = await phone(1);
await long.addInitScript(() => {
  localStorage["baize:settings"] =
    '{"version":1,"revision":1,"data":{"pace":"instant","muted":true}}';
  const { setTimeout: later } = window;
  // Only the rest between rounds is cut short.
  window.setTimeout = (work, ms) => later(work, ms < 1000 ? 0 : ms);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    window.memory = made.instance.exports.memory;
    return made;
  };
});
await long.goto(site.url);
await long.locator(".dock").waitFor();
for (const rounds of [100, 1000]) {
  const figures = await long.evaluate(async (rounds) => {
    const moves = [];
    while (!(JSON.parse(localStorage["baize:blackjack"] ?? "{}").data?.totals.rounds >= rounds)) {
      const [start, press] = [
        performance.now(),
        [...document.querySelectorAll(".controls .primary")].at(-1),
      ];
      const live = !press.ariaDisabled;
      if (document.querySelector(".betting") && document.querySelector("#bet").value !== "1") {
        for (const selector of [".betting .button", ".chip-button"])
          document.querySelector(selector).click();
      } else press.click();
      if (live) moves.push(performance.now() - start);
      await new Promise((next) => setTimeout(next));
    }
    const move = moves.slice(-100).reduce((sum, ms) => sum + ms) / 100;
    const saved = JSON.stringify(localStorage).length;
    return `${document.querySelectorAll("#app *").length} elements, wasm ${memory.buffer.byteLength >> 10} KB, saves ${saved >> 10} KB, a move and its save ${move.toFixed(2)} ms`;
  }, rounds);
  await heap.send("HeapProfiler.collectGarbage");
  console.log(
    `After ${rounds} rounds: ${figures}, heap ${(await heap.send("Runtime.getHeapUsage")).usedSize >> 10} KB`,
  );
}
await browser.close();
site.close();
