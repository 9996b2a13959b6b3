// Writes a contact sheet of the build in dist: every view at every size, in English and in Russian,
// the longest language. Usage: node contact-sheet.js FOLDER [PART_OF_A_VIEW'S_NAME]
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { holdPayouts } from "./helpers/determinism.js";
import { prepare } from "./helpers/fixtures.js";
import { launch } from "./launch.js";
import { serve } from "./server.js";
import { SIZES, take, viewsOf, WALKS } from "./views/index.js";

const LOCALES = ["en-GB", "ru-RU"];
/** How far into a payout its picture is taken. */
const PAID_MS = 950;

const [folder, filter = ""] = process.argv.slice(2);
const names = (walk) => viewsOf(walk).filter((it) => it.includes(filter));
const slug = (name) => name.toLowerCase().replace(/\W+/g, "-");
const file = (name, locale, size) => `frames/${slug(name)}-${locale}-${size.join("x")}.png`;

/** Stops the page this long after its result appeared. Runs in the page. */
function freeze(ms) {
  const all = document.getAnimations();
  const paid = document.querySelector(".stake:is(.won, .lost)")?.getAnimations()[0]?.startTime;
  for (const animation of paid ? all : []) {
    const time = paid + ms - (animation.startTime ?? document.timeline.currentTime);
    animation.pause();
    animation.currentTime = Math.max(time, 0);
  }
}

async function shoot(page, walk, name, locale) {
  const focused = await page.evaluateHandle(() => document.activeElement);
  await focused.evaluate((it) => it.blur());
  if (walk.paid) await page.evaluate(freeze, PAID_MS);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await focused.evaluate(async (it) => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 30)));
      for (const animation of document.getAnimations())
        if (animation.playState === "running") animation.finish();
      if (it.id === "results") it.scrollIntoView();
    });
    await page.screenshot({ path: resolve(folder, file(name, locale, [width, height])) });
  }
  await page.evaluate(() => document.getAnimations().map((it) => it.finish()));
}

const strip = (name, locale) =>
  `<div>${SIZES.map((size) => `<img src="${file(name, locale, size)}" width="${size[0]}" title="${size.join("×")}">`).join("")}</div>`;

mkdirSync(folder, { recursive: true });
const [site, browser] = [await serve(), await launch()];
const walks = WALKS.filter((walk) => names(walk).length > 0);
await Promise.all(
  LOCALES.map(async (locale) => {
    const context = await browser.newContext({ locale, hasTouch: true, serviceWorkers: "block" });
    await prepare(context);
    await context.addInitScript(holdPayouts);
    for (const walk of walks) {
      const look = (page, name) => names(walk).includes(name) && shoot(page, walk, name, locale);
      await take(walk, context, site, look, walk.paid ? "normal" : "instant");
    }
  }),
);
await browser.close();
site.close();

const sections = walks
  .flatMap(names)
  .map((name) => `<h2>${name}</h2>${LOCALES.map((locale) => strip(name, locale)).join("")}`);
const look =
  "body{background:#555;color:#fff;font:32px sans-serif;zoom:.4}div{display:flex;gap:12px;align-items:start;margin:12px}";
const sheet = resolve(folder, "index.html");
writeFileSync(
  sheet,
  `<!doctype html><meta charset="utf-8"><title>Baize</title><style>${look}</style>${sections.join("\n")}`,
);
console.log(pathToFileURL(sheet).href);
