// Writes the deck sprite, the badges and the app icon to static/art. Run with `node art/draw.js`.

import { mkdirSync, writeFileSync } from "node:fs";
import { aces } from "./aces.js";
import { back } from "./back.js";
import { badges } from "./badges.js";
import { cloths } from "./courts/cloths.js";
import { courts } from "./courts/figures.js";
import { dealer } from "./dealer.js";
import { icon } from "./icon.js";
import { columnLayouts, crop, layouts } from "./layouts.js";
import { portraits } from "./portraits.js";
import { props } from "./props.js";
import { ranks } from "./ranks.js";
import { suits } from "./suits.js";
import { minify, tag } from "./svg.js";

/** @type {(...parts: string[]) => string} */
const sprite = (...parts) =>
  tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", width: 0, height: 0, "aria-hidden": "true" },
    tag("defs", {}, parts.join("\n")),
  );
/** @type {(markup: string) => string} */
const image = (markup) => `url('data:image/svg+xml,${markup.replaceAll("#", "%23")}')`;
const files = {
  "deck.svg": sprite(ranks(), suits(), aces(), courts(), layouts(), portraits(), dealer(), props()),
  // Only the solitaire needs these, so they come in its program.
  "column-faces.svg": sprite(columnLayouts()),
  // Apart, because the page hides the deck, and a hidden pattern or clip does not work.
  "deck-patterns.svg": sprite(cloths(), crop()),
  // A background, since every card has a back, and an image costs the page no elements.
  "back.css": `.card-back {
  background-image: ${image(back())},
    linear-gradient(currentColor, currentColor);
}`,
  // Styles, so that they come with Home's area and with no other.
  "badges.css": badges()
    .map(([name, markup]) => `.medal-${name} { background-image: ${image(markup)}; }`)
    .join("\n"),
  "icon.svg": icon(),
};

const folder = new URL("../static/art/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, markup] of Object.entries(files)) {
  writeFileSync(new URL(name, folder), `${minify(markup)}\n`);
}
