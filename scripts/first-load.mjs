// Prints what a first visit to each area downloads before play, gzipped, and fails if any is over
// its budget. The worker is left out.
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const budgetKb = (area) => (area === "blackjack" ? 400 : 500);

const file = (name) => new URL(`../dist/${name}`, import.meta.url);
const weigh = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(file(name))).length / 1000, 0);

const areas = new Map();
const page = readFileSync(file("index.html"), "utf8");
for (const [, attributes, links] of page.matchAll(/<template (.*?)>(.*?)<\/template>/gs)) {
  const attribute = (name) => attributes.match(`${name}=(?:"(.*?)"|(\\S+))`)?.slice(1).join("");
  areas.set(attribute("data-area"), {
    uses: attribute("data-uses")?.split(" ") ?? [],
    hasPages: attributes.includes("data-paths"),
    styles: links.match(/styles\/[\w/-]+\.css/g) ?? [],
  });
}

for (const [name, { uses, hasPages }] of areas) {
  if (!hasPages) continue;
  const folders = [...uses, name];
  const texts = ["locales/en.ftl", ...folders.map((it) => `locales/${it}/en.ftl`)];
  const parts = {
    wasm: weigh([`${name}_bg.wasm`]),
    script: weigh([`${name}.js`]),
    page: weigh(["index.html", "icon.svg", "release.txt"]),
    styles: weigh(folders.flatMap((it) => areas.get(it).styles)),
    texts: weigh(texts.filter((it) => existsSync(file(it)))),
  };
  const total = Object.values(parts).reduce((sum, part) => sum + part);
  const shares = Object.entries(parts).map(([part, size]) => `${part} ${size.toFixed(1)}`);
  console.log(`${name}: ${total.toFixed(1)} KB of ${budgetKb(name)} (${shares.join(", ")})`);
  if (!(total <= budgetKb(name))) process.exitCode = 1;
}
