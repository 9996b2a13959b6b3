// Reads tests/data.
import { readFileSync } from "node:fs";

export const dataText = (name) =>
  readFileSync(new URL(`../../data/${name}.json`, import.meta.url), "utf8");

export const dataJson = (name) => JSON.parse(dataText(name));

export const sample = (name) => dataText(`saves/${name}`);

const { settings: _, ...saves } = dataJson("first-release/storage");
/** The saves of someone who has played every game, without their settings. */
export const PLAYED = saves;
