// The deck's fixed colours. Suit ink is left to the page, as currentColor.

export const SUIT = "currentColor";
export const INK = "#1c1f26";
export const PAPER = "#fbf7ec";
export const CREAM = "#f1e5c6";
export const BRASS = "#d4af62";
export const BRONZE = "#a37b32";
export const CRIMSON = "#a51d2d";
export const NAVY = "#213a63";
export const BAIZE = "#0f4a35";

/** @typedef {{ base: string, shade: string }} Tone */

/** @type {Record<"fair" | "olive" | "brown", Tone>} */
export const SKIN = {
  fair: { base: "#f8dcc0", shade: "#ebb999" },
  olive: { base: "#e9bd90", shade: "#d39d6e" },
  brown: { base: "#bf8558", shade: "#a36a43" },
};

/** The shade of a hair tone draws its strands. */
export const HAIR = {
  silver: { base: "#e9e6df", shade: "#8b909b" },
  gold: { base: "#e2b659", shade: BRONZE },
  copper: { base: "#b5582b", shade: "#6b2e18" },
  chestnut: { base: "#633a24", shade: "#b07c4a" },
  raven: { base: "#262a36", shade: "#76809b" },
};
