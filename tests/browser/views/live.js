// Live tables, as the host sees them with one computer player.
import { startRelay } from "../helpers/relay.js";
import { goes, shows, tap } from "./steps.js";

const FRIENDS = ".live-table .icon-button:has(path)";

const walk = (game, title) => {
  let relay;
  const arrives = async (page) => {
    relay = await startRelay();
    page.once("close", relay.stop);
    await goes(`${game}/live?relay=${relay.url}`)(page);
    await page.locator(".door .more", { hasText: relay.url }).waitFor();
  };
  return {
    path: `${game}/live`,
    steps: [
      shows(".door"),
      `${title}, the door`,
      arrives,
      tap(".start-bar .primary"),
      tap(":is([name=computers], [name=rivals]):not(:checked)"),
      `${title}, the lobby`,
      tap(".start-bar .primary"),
      shows(".live-table .dock"),
      `${title}, the table`,
      tap(FRIENDS),
      shows(".reaction-buttons"),
      `${title}, the friends`,
      tap("dialog .stack > .button"),
      tap("dialog .primary"),
      shows(".last-standings"),
      `${title}, ended`,
    ],
  };
};

export const LIVE_WALKS = [walk("blackjack", "Live blackjack"), walk("dobon", "Live Dobon")];
