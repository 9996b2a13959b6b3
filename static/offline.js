// Registers the service worker once the game can be played, and applies an update when asked.
(() => {
  const workers = navigator.serviceWorker;
  const released = document.querySelector("meta[name=release]") !== null;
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

  addEventListener("baize:ready", async () => {
    // Under `trunk serve` nothing is cached, even if a release once ran at this address.
    if (!released) return (await registration())?.unregister();
    const found = await workers?.register("service-worker.js").catch(() => undefined);
    if (!found) return;
    const offer = async () =>
      (await waiting(found)) && dispatchEvent(new Event("baize:update-ready"));
    found.addEventListener("updatefound", offer);
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || found.update().catch(() => {}),
    );
    offer();
  });

  addEventListener("baize:update", async () => {
    const found = await registration();
    if (!found?.waiting) await found?.update().catch(() => {});
    const next = found && (await waiting(found));
    if (!next) return location.reload();
    next.addEventListener("statechange", () => next.state === "activated" && location.reload());
    next.postMessage("take over");
  });
})();
