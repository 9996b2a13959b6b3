// Waits for the lab.
import { expect } from "./fixtures.js";

export const roundsPlayed = (page) => page.getByText(/^Rounds played/);

export const hasEnded = (page, rounds) => expect(roundsPlayed(page)).toContainText(`: ${rounds}.`);
