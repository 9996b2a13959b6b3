// Writes the deck sprite and the app icon to static/art. Run with `node art/draw.js`.

import { mkdirSync, writeFileSync } from "node:fs";
import { aces } from "./aces.js";
import { back } from "./back.js";
import { courts } from "./courts/figures.js";
import { icon } from "./icon.js";
import { layouts } from "./layouts.js";
import { ranks } from "./ranks.js";
import { suits } from "./suits.js";
import { minify, tag } from "./svg.js";

const deck = tag(
  "svg",
  { xmlns: "http://www.w3.org/2000/svg", width: 0, height: 0, "aria-hidden": "true" },
  tag("defs", {}, [ranks(), suits(), aces(), back(), courts(), layouts()].join("\n")),
);

const folder = new URL("../static/art/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("deck.svg", folder), `${minify(deck)}\n`);
writeFileSync(new URL("icon.svg", folder), `${minify(icon())}\n`);
