// The guided game is offered only to someone who has never made a move.
import { button, expect, figure, open, test } from "./fixtures.js";

const [TABLE, DAILY] = ["#/rouge-et-noir?deal=1", "#/rouge-et-noir/daily"];

for (const [first, second] of [
  [TABLE, DAILY],
  [DAILY, TABLE],
]) {
  test(`a move at ${first} ends the offer at ${second}`, async ({ page }) => {
    await open(page, first);
    await expect(button(page, "Show me")).toBeVisible();
    await expect(page.getByRole("group", { name: "Column 10" })).toBeVisible();
    await button(page, "Stock").click();
    await expect(figure(page, "Moves")).toHaveText("1");
    await open(page, second);
    await expect(figure(page, "Moves")).toHaveText("0");
    await expect(button(page, "Show me")).toHaveCount(0);
  });
}
