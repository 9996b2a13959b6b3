// Registers the service worker once the game can be played, applies an update when asked, and asks
// the browser to keep the saves.
(() => {
  const { dataset } = document.documentElement;
  const workers = navigator.serviceWorker;
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  const registration = () => workers?.getRegistration().catch(() => undefined);

  /**
   * Resolves to the worker that waits to take over, if any, once an install under way has ended.
   * @param {ServiceWorkerRegistration} found
   */
  async function waiting(found) {
    const { installing } = found;
    if (installing) await new Promise((ended) => installing.addEventListener("statechange", ended));
    return found.active && found.waiting;
  }

  function offerUpdate() {
    dataset.update = "offered";
    dispatchEvent(new Event("baize:update-ready"));
  }

  addEventListener(
    "baize:ready",
    async () => {
      // Under `trunk serve` nothing is cached, even if a release once ran at this address.
      if (!release) return (await registration())?.unregister();
      const found = await workers?.register("service-worker.js").catch(() => undefined);
      if (!found) return;
      // Held until the tab closes, so that later service workers keep this release's files.
      const forever = () => new Promise(() => {});
      navigator.locks?.request(`baize:${found.scope}:${release}`, { mode: "shared" }, forever);
      const offer = async () => (await waiting(found)) && offerUpdate();
      found.addEventListener("updatefound", offer);
      document.addEventListener(
        "visibilitychange",
        () => document.hidden || found.update().catch(() => {}),
      );
      offer();
    },
    { once: true },
  );

  // A newer save may come from another copy of Baize on this origin, which no update would help.
  addEventListener("baize:look-for-update", async () => {
    if (!release || dataset.update) return;
    (await registration())?.update().catch(() => {});
    const served = await fetch("release.txt", { cache: "no-cache" }).catch(() => undefined);
    if (served?.ok && (await served.text()) !== release) offerUpdate();
  });

  const reload = () => "unsaved" in dataset || location.reload();
  addEventListener("baize:update", async () => {
    const found = await registration();
    if (!found?.waiting) await found?.update().catch(() => {});
    const next = found && (await waiting(found));
    if (!next) return reload();
    next.addEventListener("statechange", () => next.state === "activated" && reload());
    next.postMessage("take over");
  });

  /** @param {boolean} isInstalled */
  async function persist(isInstalled) {
    const { storage, userAgent, vendor } = navigator;
    // Firefox alone puts the question to the player.
    const prompts = userAgent.includes("Firefox/") && !isInstalled;
    const isKept = await (prompts ? storage?.persisted?.() : storage?.persist?.())?.catch(() => {});
    if (isKept || isInstalled) delete dataset.erasable;
    else dataset.erasable = vendor.startsWith("Apple") ? "safari" : "other";
  }
  persist(matchMedia("(display-mode: standalone)").matches);
  addEventListener("appinstalled", () => persist(true));
})();
