// Prints what a first visit to each area downloads before play, and what offline play downloads in
// all, gzipped. It fails if any is over its budget. The worker is no part of a first load.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** In KB. The games and their dailies have tighter budgets than the other pages. */
const BUDGETS = {
  blackjack: 425,
  "rouge-et-noir": 500,
  dobon: 500,
  daily: 500,
  tournament: 500,
  "blackjack-live": 500,
  "dobon-live": 505,
};
const OTHER_BUDGET = 750;
const OFFLINE_BUDGET = 3750;

const dist = process.env.BAIZE_DIST ?? fileURLToPath(new URL("../dist", import.meta.url));
const isFile = (name) => statSync(join(dist, name), { throwIfNoEntry: false })?.isFile();
const weigh = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length / 1000, 0);

function report(name, budget, parts) {
  const total = Object.values(parts).reduce((sum, part) => sum + part);
  const shares = Object.entries(parts).map(([part, size]) => `${part} ${size.toFixed(1)}`);
  console.log(`${name}: ${total.toFixed(1)} KB of ${budget} (${shares.join(", ")})`);
  if (total > budget) process.exitCode = 1;
}

const areas = new Map();
const page = readFileSync(join(dist, "index.html"), "utf8");
for (const [, attributes, links] of page.matchAll(/<template (.*?)>(.*?)<\/template>/gs)) {
  const attribute = (name) => attributes.match(`${name}=(?:"(.*?)"|(\\S+))`)?.slice(1).join("");
  areas.set(attribute("data-area"), {
    program: attribute("data-program"),
    uses: attribute("data-uses")?.split(" ") ?? [],
    styles: links.match(/styles\/[\w/-]+\.css/g) ?? [],
  });
}
for (const name of Object.keys(BUDGETS)) {
  if (!areas.get(name)?.program) throw new Error(`dist/index.html has no area named ${name}`);
}

for (const [name, { program, uses }] of areas) {
  if (!program) continue;
  const folders = [...uses, name];
  const texts = ["locales/en.ftl", ...folders.map((folder) => `locales/${folder}/en.ftl`)];
  report(name, BUDGETS[name] ?? OTHER_BUDGET, {
    wasm: weigh([`${program}_bg.wasm`]),
    script: weigh([`${program}.js`]),
    page: weigh(["index.html", "icon.svg", "release.txt"]),
    styles: weigh(folders.flatMap((folder) => areas.get(folder).styles)),
    texts: weigh(texts.filter(isFile)),
  });
}

const files = readdirSync(dist, { recursive: true }).filter(isFile);
report("offline play", OFFLINE_BUDGET, {
  wasm: weigh(files.filter((name) => name.endsWith(".wasm"))),
  other: weigh(files.filter((name) => !name.endsWith(".wasm"))),
});
