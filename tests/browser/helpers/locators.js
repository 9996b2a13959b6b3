// Finds the parts of a page, by role and English name wherever they have them.
import { expect } from "./fixtures.js";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const group = (scope, name) => scope.getByRole("group", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
export const choice = (scope, name) => scope.getByRole("radio", { name, exact: true });
/** A seat's plate, whose name goes on with its figures. */
export const plate = (page, name) =>
  page.locator(".plate", { has: page.getByText(name, { exact: true }) });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
/** The figure that stands under this name. */
export const figure = (page, name) =>
  page
    .getByRole("term")
    .and(page.getByText(name, { exact: true }))
    .locator("+ dd");
export const remark = (page) => page.locator(".toast");
export const bankroll = (page) => page.getByRole("status", { name: "Bankroll" });
export const betField = (page) => page.getByRole("textbox", { name: "Bet", exact: true });

export const cards = (scope) =>
  scope.locator("[data-card]").evaluateAll((all) => all.map((card) => card.dataset.card).join(" "));
export const expectCards = (scope, codes) => expect.poll(() => cards(scope)).toBe(codes);

export const main = (page) => page.getByRole("main");
export const heading = (page, name) => page.getByRole("heading", { name });
/** A link in the page's main part, whose name contains this. */
export const mainLink = (page, name) => main(page).getByRole("link", { name });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const chosen = (page, name) => menu(page, name).getByRole("option", { selected: true });
export const coach = (page) => page.getByRole("complementary", { name: "Coach" });
export const log = (page) => page.getByRole("log");
