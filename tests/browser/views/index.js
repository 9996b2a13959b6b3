// Every page, dialog and big moment, and how to reach it in any language. The test of legibility
// and the contact sheet both walk this list.
import { skipTurnPauses } from "../helpers/determinism.js";
import { BLACKJACK_WALKS } from "./blackjack.js";
import { DOBON_WALKS } from "./dobon.js";
import { FAIR_WALKS } from "./fair.js";
import { HOME_WALKS } from "./home.js";
import { LIVE_WALKS } from "./live.js";
import { MOMENT_WALKS } from "./moments.js";
import { SOCIAL_WALKS } from "./social.js";
import { SOLITAIRE_WALKS } from "./solitaire.js";
import { STUDY_WALKS } from "./study.js";
import { TOURNAMENT_WALKS } from "./tournament.js";
import { TRIP_WALKS } from "./trip.js";
import { VARIANT_WALKS } from "./variants.js";

export const SIZES = [
  [320, 568],
  [360, 640],
  [375, 553],
  [390, 664],
  [390, 844],
  [740, 340],
  [844, 390],
  [768, 1024],
  [1440, 900],
];

/**
 * Each walk opens an address, and takes steps. A string among them names what is then in view.
 * In a `paid` walk the contact sheet catches the chips on their way.
 */
export const WALKS = [
  ...HOME_WALKS,
  ...BLACKJACK_WALKS,
  ...MOMENT_WALKS,
  ...STUDY_WALKS,
  ...FAIR_WALKS,
  ...SOLITAIRE_WALKS,
  ...DOBON_WALKS,
  ...SOCIAL_WALKS,
  ...TOURNAMENT_WALKS,
  ...VARIANT_WALKS,
  ...TRIP_WALKS,
  ...LIVE_WALKS,
];

export const viewsOf = (walk) => walk.steps.filter((step) => typeof step === "string");

/** Takes a walk in a new tab of this context, and calls `look` at each view with the tab and its name. */
export async function take(walk, context, site, look, pace = "instant") {
  const page = await context.newPage();
  const settings = JSON.stringify({ version: 1, revision: 1, data: { pace, ...walk.settings } });
  await page.addInitScript(
    (saves) => {
      localStorage.clear();
      for (const [key, text] of Object.entries(saves)) localStorage[`baize:${key}`] = text;
    },
    { ...walk.saves, settings },
  );
  await page.addInitScript(skipTurnPauses);
  // So that its shuffles do not depend on the walks before it.
  await context.clearCookies();
  await page.goto(`${site.url}#/${walk.path}`);
  for (const step of walk.steps) await (typeof step === "string" ? look(page, step) : step(page));
  await page.close();
}
