// The player's own table: its rules, its name, its seats, and what it says when chips run short.
import { graded, standThrough } from "./blackjack.js";
import {
  bankroll,
  button,
  dialog,
  expect,
  field,
  figure,
  menu,
  open,
  PHONE,
  saved,
  stacked,
  test,
} from "./fixtures.js";

const card = (page, name) => dialog(page).getByRole("radio", { name: new RegExp(`^${name}`) });
const unfold = (page, name) => dialog(page).getByText(name, { exact: true }).click();
const main = (page) => page.getByRole("main");
const coach = (page) => page.getByRole("complementary", { name: "Coach" });

async function lookAtChart(page) {
  await page.getByRole("link", { name: "Strategy chart" }).click();
  await expect(page.getByRole("heading", { name: /^Basic strategy/ })).toBeVisible();
  await page.goBack();
  await button(page, "Rules").click();
}

test("looking at a chart changes nothing", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  await menu(page, "Decks").selectOption("4");
  await button(page, "Apply").click();
  await button(page, "Rules").click();
  await card(page, "Classic").check();
  await lookAtChart(page);
  await expect(menu(page, "Decks")).toHaveValue("4");

  await menu(page, "Decks").selectOption("2");
  await lookAtChart(page);
  await expect(dialog(page)).toContainText("Your changes are not applied yet.");
  expect((await saved(page, "blackjack")).game.rules).toContain("decks=4");
});

test("a saved table is marked while in force, and is shared and changed by its name", async ({
  page,
}) => {
  await open(page);
  await button(page, "Rules").click();
  await menu(page, "Decks").selectOption("4");
  await unfold(page, "Save or share this table");
  await field(page, "Table’s name").fill("Friday");
  await button(page, "Save table").click();
  await button(page, "Apply").click();
  await page.reload();
  await button(page, "Rules").click();
  await expect(card(page, "Friday")).toBeChecked();
  await unfold(page, "Save or share this table");
  await button(page, "Share table").click();
  await expect(field(page, "Link")).toHaveValue(/table=Friday&/);
  await menu(page, "Decks").selectOption("2");
  await button(page, "Save table").click();
  await expect(card(page, "Friday Decks: 2")).toBeChecked();

  await card(page, "Macau").check();
  await field(page, "Table’s name").fill("Friday");
  await button(page, "Save table").click();
  await expect(page.getByRole("alert")).toContainText("You already have a table called “Friday”.");
  await button(page, "Replace that table").click();
  await expect(card(page, "Friday Decks: 6")).toBeChecked();
});

test("a refusal shows in the dialog that is open", async ({ page }) => {
  await open(page, "#/blackjack?bankroll=12&bet=10&pairs=0");
  await button(page, "Perfect Pairs: 0").click();
  await button(dialog(page), "5").click();
  await expect(dialog(page).getByText("that needs another 3.")).toBeVisible();
});

test("a name that is refused is not saved", async ({ page }) => {
  await open(page);
  await button(page, "Seats").click();
  await menu(page, "Seat 2").selectOption("A friend");
  await field(page, "Name in seat 2").fill("Ana");
  await field(page, "Your name").pressSequentially("Ana");
  await expect(page.getByRole("alert")).toContainText("“Ana” already means someone else");
  await button(page, "Close").click();
  await button(page, "Settings").click();
  await expect(field(page, "Your name")).toHaveValue("");
});

test("the review, the statistics and Home count side bets in the result", async ({ page }) => {
  await open(page);
  await button(page, "Rules").click();
  await unfold(page, "Side bets");
  await page.getByRole("switch", { name: "Perfect Pairs" }).check();
  await button(page, "Apply").click();
  await button(page, "Perfect Pairs: 0").click();
  await button(dialog(page), "10").click();
  await standThrough(page);
  await graded(page);
  const change = Number((await bankroll(page).textContent()).replace(",", "")) - 1000;
  const result = change.toLocaleString("en", { signDisplay: "exceptZero" }).replace("-", "−");
  await open(page, "#/blackjack/review");
  await expect(main(page)).toContainText(`${result} in one round`);
  await expect(main(page)).toContainText("Side bets:");
  await open(page, "#/stats");
  await expect(figure(page, "Result")).toHaveText(result);
  await open(page, "#/home");
  await expect(main(page)).toContainText(`Result ${result} `);
  await expect(main(page)).toContainText("of it from side bets");
});

test.describe("with the count shown", () => {
  test.use({ settings: { pace: "instant", show_count: true, by_indices: true } });

  test("the true count is the one that the coach goes by", async ({ page }) => {
    await stacked(page, "9S,AH,8D,7C", "&seen=0,4,4,3,3,3,4,4,4,0&coach=on&moves=");
    await button(page, "Insurance").click();
    await expect(coach(page)).toContainText("The count is +2,");
    await expect(figure(page, "True")).toHaveText("+2");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [way, more] of [
    ["unasked", ""],
    ["with the coach open", "&coach=on"],
  ]) {
    test(`your mistake stays in view after a friend has moved, ${way}`, async ({ page }) => {
      await stacked(page, "TS,2H,7H,2D,3D,TC,4C", `&seats=you,friend&moves=SH${more}`);
      await expect(coach(page)).toContainText("Earlier: You: Stand on 12 cost");
    });
  }
});

test("a chart with longer hands prints on one page", async ({ page }) => {
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  for (const rules of ["rules=live-online", "charlie=7&doublecards=any&decks=1&early=all"]) {
    await page.goto("about:blank");
    await open(page, `#/blackjack/strategy?${rules}`);
    await expect(page.getByRole("heading", { name: "With more cards" })).toBeVisible();
    for (const format of ["A4", "Letter"]) {
      for (const landscape of [false, true]) {
        const printed = await page.pdf({ format, landscape, margin });
        expect(printed.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
      }
    }
  }
});
