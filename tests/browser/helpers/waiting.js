// Waits for the page to finish something, however long that takes. No test waits for a time.
import { expect } from "@playwright/test";

/** Until the page has drawn all that follows at once from an input. Pauses and workers aside. */
export const drawn = (page) => page.evaluate(() => pending.untilEmpty(pending.tasks));

/** Like `drawn`, and until the workers have answered too. */
export const settled = (page) =>
  page.evaluate(() => pending.untilEmpty(pending.tasks, pending.workers));

/**
 * Until each of two tabs has settled and heard the other. A press made while another tab's save
 * is on its way is dropped.
 */
export async function inStep(tabs) {
  const storage = (tab) => tab.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  await Promise.all(tabs.map(settled));
  if (tabs.length === 1) return;
  await expect.poll(async () => new Set(await Promise.all(tabs.map(storage))).size).toBe(1);
  for (const tab of tabs) await tab.evaluate(() => pending.ping());
  await Promise.all(tabs.map(settled));
}

/** Notes the texts of what shows too briefly to be looked for. The result reads the notes. */
export async function record(page, selector) {
  const texts = await page.evaluateHandle((wanted) => {
    const seen = new Set();
    const note = () => {
      for (const it of document.querySelectorAll(wanted)) seen.add(it.textContent);
    };
    const all = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(note).observe(document.body, all);
    return seen;
  }, selector);
  return () => texts.evaluate((seen) => [...seen].join("\n"));
}

/** Holds back every request for `url`, later ones too, until `release` says what to do with them. */
export async function holdRequests(page, url) {
  let release;
  const verdict = new Promise((give) => {
    release = give;
  });
  await page.route(url, async (route) => route[await verdict]());
  return release;
}
