// The players' portraits: each ace's suit and each court's bust, to be cut to a disc by the page.

import { BRASS } from "./palette.js";
import { at, define, discs, line, use } from "./svg.js";

/** @type {(rank: string, suit: string) => string} */
const sitter = (rank, suit) =>
  rank === "A"
    ? line(discs(42, [0, 0]), BRASS, 2) + use(`suit-${suit}`, "scale(.52)")
    : use(`deck-bust-${rank}${suit}`, at(0, 88, 0.9));

/** Numbered as `Portrait` in crates/app/src/shared/avatar.rs, around the origin in a 100 by 100 space. */
export const portraits = () =>
  [..."AJQK"]
    .flatMap((rank) => [..."SHDC"].map((suit) => sitter(rank, suit)))
    .map((art, number) => define(`portrait-${number}`, art))
    .join("\n");
