// Seeded chance, and storage and workers that fail on request.

/** Gives whole numbers below a bound. BAIZE_SEED sets another sequence. */
export function generator() {
  let state = Number(process.env.BAIZE_SEED ?? 1);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** A test still reads storage by property, which goes past these methods. */
function failOnRequest() {
  // The window's name outlives a reload.
  const faults = () => JSON.parse(window.name || "{}");
  for (const name of ["getItem", "setItem", "removeItem", "key"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (...parts) {
      const { storage } = faults();
      if (storage === "throws") throw new DOMException("", "SecurityError");
      if (storage === "full" && name === "setItem")
        throw new DOMException("", "QuotaExceededError");
      return real.apply(this, parts);
    };
  }
  window.Worker = class extends Worker {
    postMessage(request) {
      const { worker } = faults();
      if (worker === "fails") setTimeout(() => this.dispatchEvent(new Event("error")));
      else if (worker === "stalls") {
        addEventListener("faults", () => this.postMessage(request), { once: true });
      } else if (worker !== "hangs") super.postMessage(request);
    }
  };
}

export const allowFaults = (context) => context.addInitScript(failOnRequest);

/**
 * `storage` is "full" or "throws". `worker` "fails", "stalls" until the next call, or "hangs" for
 * good. Whatever is left out works again.
 */
export async function setFaults(tabs, faults = {}) {
  for (const tab of [tabs].flat()) {
    await tab.evaluate((text) => {
      window.name = text;
      dispatchEvent(new Event("faults"));
    }, JSON.stringify(faults));
  }
}
