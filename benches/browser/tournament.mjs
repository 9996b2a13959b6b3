// Times the worker over whole tournaments against experts, asking the coach at every turn.
// After `trunk build --release`: node benches/browser/tournament.mjs [TOURNAMENTS_OF_EACH_FORMAT]
import { skipTurnPauses } from "../../tests/browser/helpers/determinism.js";
import { launch } from "../../tests/browser/launch.js";
import { serve } from "../../tests/browser/server.js";

const [count = 5] = process.argv.slice(2);

/** Runs in the page. A request starts with its job's name, and an answer with the byte 1. */
function timeJobs() {
  localStorage["baize:settings"] = '{"version":1,"revision":1,"data":{"pace":"instant"}}';
  window.times = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (bytes, ...rest) {
    const job = new TextDecoder().decode(bytes.subarray(1, 1 + bytes[0]));
    const start = Date.now();
    const hear = ({ data }) => {
      if (data[0] !== 1) return;
      times.push([job, Date.now() - start]);
      this.removeEventListener("message", hear);
    };
    this.addEventListener("message", hear);
    postMessage.call(this, bytes, ...rest);
  };
}

/** Follows the coach wherever it has advice. */
async function play(page) {
  const ready = page.locator(".dock .primary:not([aria-disabled]), .look-back p + p").last();
  for (;;) {
    await ready.waitFor();
    if (await page.locator(".finale").count()) return;
    if (await page.locator(".ask").count()) {
      const isBet = (await page.locator(".betting").count()) > 0;
      await page.locator(".ask").dispatchEvent("click");
      await page.locator(".advice", { hasNotText: "…" }).waitFor();
      await page.locator(".advice .primary, .dialog-head button").last().dispatchEvent("click");
      await page.locator("dialog").waitFor({ state: "detached" });
      if (!isBet) continue;
    }
    await ready.dispatchEvent("click");
  }
}

const [site, browser] = [await serve(), await launch()];
for (const format of ["quick", "standard"]) {
  const times = [];
  for (let seed = 1; seed <= count; seed++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(timeJobs);
    await page.addInitScript(skipTurnPauses);
    await page.goto(`${site.url}#/blackjack/tournament?format=${format}&level=expert&seed=${seed}`);
    await play(page);
    times.push(...(await page.evaluate(() => times)));
    await page.close();
  }
  for (const job of new Set(times.map(([job]) => job))) {
    const all = times.filter((it) => it[0] === job).map((it) => Math.round(it[1]));
    all.sort((a, b) => a - b);
    console.log(
      `${format}, ${job}: ${all.length} times, median ${all[all.length >> 1]} ms, slowest ${all.at(-1)}`,
    );
  }
}
await browser.close();
site.close();
