// Opens and plays Rouge et Noir.
import { dataJson } from "./data.js";
import { expect, openWith } from "./fixtures.js";
import { cards, figure, group, main } from "./locators.js";

const SAMPLE = dataJson("saves/v1-rouge-et-noir");

/** A win of deal 1, which opens showing 6H 2D 4D JH 8H 9S 7D 8S 9H and an empty column. */
export const SOLUTION = SAMPLE.data.game.moves.split(" ");

export const column = (page, number) => group(page, `Column ${number}`);
export const topCard = (page, number) => column(page, number).locator("[data-card]").last();

/** The save of a deal after these moves. */
export function saveAfter(moves, deal = 1) {
  const save = structuredClone(SAMPLE);
  save.data.records = [{ ...save.data.records[1], played: 1 }];
  Object.assign(save.data.game, { moves: moves.join(" "), undone: 0, counted: "played" });
  save.data.game.link = `#/rouge-et-noir?deal=${deal}&rules=classic`;
  return { "rouge-et-noir": JSON.stringify(save) };
}

export const openAfter = (page, moves, deal) =>
  openWith(page, saveAfter(moves, deal), "#/rouge-et-noir");

/** The card that leads a move, which the target decides. */
export async function leadCard(page, move) {
  const [from, to] = move.split(">");
  if (to === "F") return topCard(page, from);
  const rank = async (number) =>
    "A23456789TJQK".indexOf((await cards(column(page, number))).at(-2) ?? "none");
  const target = await rank(to);
  const count = (target < 0 ? 13 : target) - (await rank(from));
  return column(page, from).locator(`.card:nth-last-child(${count})`);
}

/** Drags a card by its top edge to the middle of a pile, and `aside` pixels to the right. */
export async function drag(page, card, pile, { drop = true, aside = 0 } = {}) {
  const [from, to] = [await card.boundingBox(), await pile.boundingBox()];
  await page.mouse.move(from.x + from.width / 2, from.y + 5);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2 + aside, to.y + to.height / 3, { steps: 2 });
  if (drop) await page.mouse.up();
}

export const expectMoves = (page, count) =>
  expect(figure(page, "Moves").last()).toHaveText(`${count}`);

/** The keys of moves such as `3>F` and `D`. */
export const keysOf = (moves) =>
  moves.flatMap((move) => move.toLowerCase().split(">")).map((pile) => pile.at(-1));

/** Makes these moves by their keys, all at once, so that only the last is drawn. */
export const playSolitaire = (page, moves) =>
  main(page).evaluate((target, keys) => {
    for (const key of keys)
      target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }, keysOf(moves));
