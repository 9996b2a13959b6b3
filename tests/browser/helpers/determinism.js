// What makes a test go the same way on any day and any machine. These run in the page.

/** The date and time in every test that sets no other. */
export const NOW = Date.parse("2026-06-15T12:00:00Z");

/**
 * Stops the date at `now`. Yew reads `Date.now()` to see whether a render has taken 16 ms, and if
 * so leaves the rest for later. Each reading is `step` ms after the last, so with a tiny step an
 * input is always drawn at once, and with a large one never.
 */
export function stopClock({ now, step = 0.001 }) {
  let reading = now;
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [now]));
    }
    static now() {
      reading += step;
      return reading;
    }
  };
}

/** Gives every run the same shuffles. They differ between loads, so only a save can repeat one. */
export function fixEntropy(seed) {
  if (location.protocol !== "http:") return;
  const loads = Number(document.cookie.match(/loads=(\d+)/)?.[1] ?? 0);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API would answer too late
  document.cookie = `loads=${loads + 1}; path=/`;
  let state = seed + 1000 * loads;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
  crypto.getRandomValues = (bytes) => Object.assign(bytes, bytes.map(next));
}

/** A test taps faster than anyone can, so each press is stamped `nextGap` after the last. */
export function stampPresses() {
  let now = 0;
  const advance = () => {
    now += window.nextGap ?? 2000;
    window.nextGap = undefined;
  };
  addEventListener("pointerdown", advance, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

/** Keeps a payout on the table until a press, by dropping the page's long timers. */
export function holdPayouts() {
  const start = setTimeout;
  window.setTimeout = (ring, ms, ...rest) => (ms > 1500 ? 0 : start(ring, ms, ...rest));
}

/**
 * Controls wait for a second when the turn passes to another person. This ends that wait at once,
 * by making a second pass between any two readings of the clock that measures it.
 */
export function skipTurnPauses() {
  let reading = 0;
  performance.now = () => {
    reading += 1000;
    return reading;
  };
}

/** Keeps, in `pending`, what the page has put off for a moment and the workers that it waits for. */
export function trackPending() {
  const tasks = new Set();
  const workers = new Set();
  // Taken before a test can replace the clock.
  const { requestAnimationFrame: frame, setTimeout: soon } = window;
  async function untilEmpty(...sets) {
    // The browser tells of a closed dialog or a new size with the next frame.
    do await new Promise((drawn) => frame(() => soon(drawn)));
    while (sets.some((set) => set.size > 0));
  }
  window.pending = { tasks, workers, clicks: 0, untilEmpty };
  addEventListener("click", () => pending.clicks++, true);

  /** Wraps a global function, and whatever replaces it, as Playwright's clock does. */
  function wrap(name, wrapper) {
    let wrapped = wrapper(window[name]);
    const set = (replacement) => {
      wrapped = wrapper(replacement);
    };
    Object.defineProperty(window, name, { get: () => wrapped, set });
  }
  for (const [start, cancel] of [
    ["setTimeout", "clearTimeout"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    wrap(start, (real) => (run, ms, ...rest) => {
      if (ms > 0) return real(run, ms, ...rest);
      const ring = (...parts) => {
        tasks.delete(`${start} ${id}`);
        run(...parts);
      };
      const id = real(ring, ms, ...rest);
      tasks.add(`${start} ${id}`);
      return id;
    });
    wrap(cancel, (real) => (id) => {
      tasks.delete(`${start} ${id}`);
      real(id);
    });
  }
  navigation.addEventListener("navigate", (event) => event.hashChange && tasks.add("hashchange"));
  addEventListener("hashchange", () => tasks.delete("hashchange"));

  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      workers.add(this);
      for (const word of ["message", "error"])
        this.addEventListener(word, () => workers.delete(this));
    }
    postMessage(request) {
      workers.add(this);
      super.postMessage(request);
    }
    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };

  // Messages keep their order, so a tab that answers has heard all that was sent before.
  const line = new BroadcastChannel("tests");
  line.addEventListener("message", ({ data }) => data === "ping" && line.postMessage("pong"));
  pending.ping = () =>
    new Promise((answered) => {
      line.onmessage = ({ data }) => data === "pong" && answered();
      line.postMessage("ping");
    });
}
