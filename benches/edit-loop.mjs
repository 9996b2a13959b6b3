// Times the edit loop: node benches/edit-loop.mjs [CHECKOUT] [RUNS]
//
// It starts `trunk serve` in a checkout of this or an earlier release, with the tools on PATH, and
// waits for the first build. It then edits a text, a view and a rule, each so many times (3 unless
// given). An edit is timed from the write of the file to Trunk's report of success, which is when
// Trunk tells the browser to reload. Each edit changes a number to one not used before, and every
// file is put back at the end. The first build is a full one only if `target` is empty.
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [checkout = ".", runs = 3] = process.argv.slice(2);

/** Of each edit's files, the one that the checkout has is used. */
const EDITS = [
  {
    name: "a text",
    files: ["static/locales/en.ftl"],
    before: "\nsettings = ",
    after: (run) => `\nsettings = ${run} `,
  },
  {
    name: "a view",
    files: ["src/shared/shell/app.rs", "src/ui/shell/app.rs"],
    before: 'tabindex="-1"',
    after: (run) => `tabindex="-${1 + run}"`,
  },
  {
    name: "a rule",
    files: ["crates/baize/src/blackjack/rules.rs", "src/blackjack/rules.rs"],
    before: "total.best() < 17",
    after: (run) => `total.best() < ${17 - run}`,
  },
];

const options = ["--address", "127.0.0.1", "--port", "0", "--color", "never"];
const trunk = spawn("trunk", ["serve", ...options], {
  cwd: checkout,
  stdio: ["ignore", "pipe", "ignore"],
});
const log = createInterface(trunk.stdout)[Symbol.asyncIterator]();

/** Resolves to the seconds until the next build has succeeded. */
async function nextBuild() {
  const start = performance.now();
  for (;;) {
    const { value: line, done } = await log.next();
    if (done || line.includes("ERROR")) throw new Error(`trunk serve failed: ${line}`);
    if (line.endsWith("success")) return (performance.now() - start) / 1000;
  }
}

const originals = new Map();
process.on("SIGINT", () => process.exit(1));
process.on("exit", () => {
  trunk.kill();
  for (const [file, text] of originals) writeFileSync(file, text);
});

console.log(`the first build: ${(await nextBuild()).toFixed(1)} s`);
for (const { name, files, before, after } of EDITS) {
  const file = files.map((path) => join(checkout, path)).find(existsSync);
  const original = readFileSync(file, "utf8");
  if (!original.includes(before)) throw new Error(`${file} no longer has ${before}`);
  originals.set(file, original);
  const times = [];
  for (let run = 1; run <= runs; run++) {
    // Lets Trunk's server start, and its watcher settle.
    await sleep(1000);
    writeFileSync(file, original.replace(before, after(run)));
    times.push(await nextBuild());
  }
  const median = times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
  console.log(`${name}: ${median.toFixed(1)} s (${times.map((it) => it.toFixed(1)).join(", ")})`);
}
process.exit();
