// Live tables, between browsers that share nothing but relays on this machine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import jsQR from "jsqr";
import { test as base, expect, open, PHONE } from "./helpers/fixtures.js";
import { END, invite, join, newPerson, playUntil, setHidden } from "./helpers/live.js";
import { button, cards, choice, field, group, heading, link, log } from "./helpers/locators.js";
import { startRelay } from "./helpers/relay.js";
import { DIST } from "./server.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  relays: async ({}, use) => {
    const relays = [await startRelay(), await startRelay()];
    await use(relays);
    for (const relay of relays) relay.stop();
  },
  person: async ({ browser }, use) => {
    const [errors, pages] = [[], []];
    await use(async (options) => {
      const page = await newPerson(browser, { errors, ...options });
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(errors).toEqual([]);
  },
  /** Gives the host and the guests, all in the lobby. */
  gather: ({ site, relays, person }, use) =>
    use(async (game, ...names) => {
      const host = await person();
      const address = `${site.url}#/${game}/live?relay=${relays.map((it) => it.url)}`;
      const invitation = await invite(host, address, "Maya");
      const people = [host];
      for (const name of names) {
        people.push(await person(PHONE));
        await join(people.at(-1), invitation, name);
      }
      await expect(members(host)).toHaveCount(people.length);
      return people;
    }),
});

const members = (page) => page.getByRole("list", { name: "At the table" }).getByRole("listitem");
const notice = (page) => page.locator(".live-notice");
const rounds = (host, count) => choice(host.getByRole("radiogroup", { name: "Rounds" }), count);
const everyone = (people, work) => Promise.all(people.map(work));
const standings = (page) => page.getByRole("table", { name: "Standings" }).innerText();

test("three people finish a tournament though a relay stops, and play again", async ({
  gather,
  relays,
}) => {
  const people = await gather("blackjack", "Ana", "<b>Bo</b>");
  const [host, ana] = people;
  await rounds(host, "3").check();
  await button(host, "Start").click();
  await field(host, "Bet").fill("75");
  await button(host, "Place bet").click();
  await expect(log(ana)).toContainText("Maya: a bet of 75");
  await expect(ana.locator(".plate").last()).toContainText("<b>Bo</b>");

  await everyone(people, (page) => page.evaluate(playUntil, ".deal-check"));
  relays[0].stop();
  await everyone(people, (page) => page.evaluate(playUntil, END));
  expect(new Set(await everyone(people, standings)).size).toBe(1);
  await expect(ana.locator(".deal-check")).toHaveText(/Deals checked and fair: ([3-9]|\d\d)/);
  const seen = relays[1].events.map((it) => Buffer.from(it.content, "base64").toString("latin1"));
  expect(seen.filter((it) => /Maya|casino/.test(it))).toEqual([]);

  await button(ana, "Ask to play again").click();
  await expect(log(host)).toContainText("Ana: One more?");
  await button(host, "Play again").click();
  await expect(button(ana, "Place bet")).toBeEnabled();
});

test("a namesake is told from the host, and is asked before leaving a game", async ({ gather }) => {
  const [host, guest] = await gather("blackjack", "Maya");
  await expect(members(host).last()).toHaveText(/Maya 2/);
  await button(host, "Start").click();
  await button(host, "Place bet").click();
  await button(guest, "Place bet").click();
  await expect(log(guest)).toContainText("(You)");

  await button(guest, "Friends and reactions").click();
  await button(guest, "Leave").click();
  const question = guest.locator("dialog").last();
  await expect(question).toContainText("The computer plays for you");
  await button(question, "Leave").click();
  await expect(notice(host)).toContainText("The computer is playing for Maya 2");
});

test("three people finish a round of Dobon though a relay stops, and a fourth watches", async ({
  gather,
  person,
  relays,
}) => {
  const people = await gather("dobon", "Ana", "Bo");
  const [host, ana] = people;
  await rounds(host, "1").check();
  await choice(host.getByRole("radiogroup", { name: "Computer opponents" }), "1").check();
  await expect(members(ana)).toHaveCount(4);
  await button(host, "Start").click();
  await everyone(people, (page) =>
    expect(group(page, "Your hand").locator("[data-card]")).toHaveCount(5),
  );
  const hands = await everyone(people, (page) => cards(group(page, "Your hand")));
  const top = await cards(group(host, "Discard pile"));
  expect(new Set(hands.join(" ").split(" ")).size).toBe(15);
  expect(await cards(ana.locator(".felt"))).toBe(`${top} ${hands[1]}`);

  const laptop = await person();
  await join(laptop, ana.url(), "Laptop");
  await expect(notice(laptop)).toContainText("you are watching");
  expect(await cards(laptop.locator(".felt"))).toBe(top);

  await everyone(people, (page) => page.evaluate(playUntil, ".discard-pile .card + .card"));
  relays[1].stop();
  await everyone([...people, laptop], (page) => page.evaluate(playUntil, ".round-result"));
  const scores = (page) => page.locator(".round-result :is(.prize, .others)").allInnerTexts();
  expect(new Set((await everyone([...people, laptop], scores)).map(String)).size).toBe(1);
});

test("under manual calling a false call costs two cards, and everyone sees it", async ({
  gather,
}) => {
  const [host, ana] = await gather("dobon", "Ana");
  await host.getByRole("switch", { name: "Manual calling" }).check();
  await choice(host, "10 s").check();
  await button(host, "Start").click();
  await host.evaluate(playUntil, ".discard-pile .card + .card");
  await button(ana, "Dobon!").click();
  await expect(log(host)).toContainText("False call! Ana draws 2.");
});

test("a reload, a second tab and a locked phone lead back to the same seat", async ({ gather }) => {
  const [host, ana] = await gather("dobon", "Ana");
  await button(host, "Start").click();
  for (const [page, other, away] of [
    [ana, host, "Ana is away."],
    [host, ana, "Maya, the host, is away."],
  ]) {
    await expect(group(page, "Your hand").locator("[data-card]")).toHaveCount(5);
    const hand = await cards(group(page, "Your hand"));
    await page.evaluate(setHidden, true);
    await expect(notice(other)).toContainText(away);
    await page.reload();
    await expect(notice(other)).toBeEmpty();
    expect(await cards(group(page, "Your hand"))).toBe(hand);

    await page.evaluate(() => location.assign("#/home"));
    await expect(notice(other)).toContainText(away);
    await page.goBack();
    await expect(notice(other)).toBeEmpty();
  }
  const tabs = [];
  for (const page of [host, ana]) {
    tabs.push(await page.context().newPage());
    await tabs.at(-1).goto(page.url());
    await expect(notice(page)).toContainText("open in another tab");
  }
  await everyone(tabs, (page) => page.evaluate(playUntil, ".round-result"));
  await expect(ana.locator(".deal-check")).toHaveText("Deals checked and fair: 1");
});

test("with no relay the page says so, and goes on when one is back", async ({ gather, relays }) => {
  const [host, ana] = await gather("blackjack", "Ana");
  await button(host, "Start").click();
  await button(host, "Place bet").click();
  await expect(button(ana, "Place bet")).toBeEnabled();
  for (const relay of relays) relay.stop();
  await expect(notice(ana)).toContainText("No relay can be reached");
  await expect(link(ana, "Play on one device")).toHaveAttribute("href", "#/blackjack/party");
  await button(ana, "Place bet").click();
  await expect(button(ana, "Place bet")).toBeDisabled();

  await relays[1].restart();
  await expect(log(host)).toContainText("Ana: a bet of 10");
  await expect(notice(ana)).toBeEmpty();
});

test("the host removes someone and ends the table, and each is told", async ({ gather }) => {
  const [host, ana, bo] = await gather("blackjack", "Ana", "Bo");
  await button(host, "Remove Bo").click();
  await button(host.getByRole("dialog"), "Remove Bo").click();
  await expect(heading(bo, "The host has removed you")).toBeVisible();
  await button(host, "Start").click();
  await button(host, "Friends and reactions").click();
  await button(host, "Good luck!").click();
  await expect(log(ana)).toContainText("Maya: Good luck!");

  await button(host, "Friends and reactions").click();
  await button(host, "End table").click();
  await button(host.getByRole("dialog", { name: "End table" }), "End table").click();
  await expect(heading(ana, "This table has ended")).toBeVisible();
  await ana.reload();
  expect(await standings(ana)).toMatch(/Maya\s+1,000.*Ana\s+1,000/s);
  await ana.goto(ana.url().slice(0, -2));
  await expect(ana.getByRole("main")).toContainText("This invitation is damaged or cut short");
});

test("no page opens a socket until a table is opened or joined", async ({ page, relays }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.route("**/relays.txt", (route) => route.fulfill({ body: relays[0].url }));
  for (const path of [
    "blackjack",
    "home",
    "dobon",
    "blackjack/circuit",
    "dobon/live",
    "blackjack/live",
  ]) {
    await open(page, `#/${path}`);
  }
  await expect(page.getByText("will see this device’s internet address")).toBeVisible();
  expect(sockets).toEqual([]);
  await button(page, "Invite friends").click();
  await expect.poll(() => sockets).toEqual([`${relays[0].url}/`]);

  const path = await page.getByRole("img", { name: "QR code" }).evaluate((svg) => {
    const size = svg.viewBox.baseVal.width * 4;
    const canvas = new OffscreenCanvas(size, size).getContext("2d", { willReadFrequently: true });
    canvas.fillStyle = "white";
    canvas.fillRect(0, 0, size, size);
    canvas.fillStyle = "black";
    canvas.scale(4, 4);
    canvas.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return { size, pixels: [...canvas.getImageData(0, 0, size, size).data] };
  });
  const read = jsQR(Uint8ClampedArray.from(path.pixels), path.size, path.size);
  await expect(field(page, "Invitation link")).toHaveValue(read.data);
});

test("the security policy lets nothing but sockets leave the site", async ({ person, site }) => {
  let requests = 0;
  const elsewhere = createServer((_, response) => response.end(`${++requests}`));
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  const page = await person();
  await page.goto(`${site.url}#/dobon/live`);
  const url = `http://127.0.0.1:${elsewhere.address().port}/`;
  await expect(page.evaluate((it) => fetch(it, { mode: "no-cors" }), url)).rejects.toThrow();
  elsewhere.close();
  expect(requests).toBe(0);
});

test("scripts/serve-lan is all that a home network needs, where a typed code is enough", async ({
  person,
}) => {
  const script = fileURLToPath(new URL("../../scripts/serve-lan", import.meta.url));
  const server = spawn(script, ["0", "127.0.0.1"], { env: { ...process.env, BAIZE_DIST: DIST } });
  try {
    let home;
    for await (const line of createInterface(server.stdout)) {
      home = line.match(/http:\S+/)?.[0].replace("127.0.0.1", "baize.test");
      if (home) break;
    }
    const [host, ana] = [await person(), await person(PHONE)];
    await invite(host, home.replace("home", "dobon/live"), "Maya");
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    const code = await host.locator(".groups").textContent();

    await ana.goto(home);
    await field(ana, "A friend’s link, or a table’s code").fill(
      code.toLowerCase().replaceAll("-", " "),
    );
    await button(ana, "Open").click();
    await field(ana, "Your name").fill("Ana");
    await ana.keyboard.press("Enter");
    await expect(members(host)).toHaveText([/Maya/, /Ana/]);
    await button(host, "Start").click();
    await everyone([host, ana], (page) => page.evaluate(playUntil, ".round-result"));
  } finally {
    server.kill();
  }
});
