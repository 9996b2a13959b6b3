// Runs the splash, and turns it into a way on when the wasm fails to load or panics.
(() => {
  const root = document.documentElement;
  root.dataset.boot = obstacle() ?? "loading";
  let retrying = false;

  /** Why this browser cannot run the page, if it cannot. */
  function obstacle() {
    if (typeof WebAssembly !== "object" || !WebAssembly) return "no-wasm";
    // A module whose only content is the type of a function that takes a SIMD vector.
    const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
    const isRecent =
      WebAssembly.validate(simd) &&
      "registerProperty" in CSS &&
      CSS.supports("color", "color-mix(in srgb, red, red)");
    return isRecent ? undefined : "too-old";
  }

  /** @param {"failed" | "crashed"} state */
  function stop(state) {
    root.dataset.boot = state;
    // An open modal dialog would leave the message inert.
    document.querySelector("dialog[open]")?.remove();
    document.getElementById("reload")?.focus();
  }

  /** A cached page may name files that a deploy has since removed. */
  async function retryOnce() {
    if (history.state?.retried) return stop("failed");
    retrying = true;
    // Reloading with no connection would leave the browser's own error page.
    const page = await fetch(location.href, { cache: "reload" }).catch(() => undefined);
    if (!page?.ok) return stop("failed");
    history.replaceState({ retried: true }, "");
    location.reload();
  }

  /** @param {unknown} error */
  function onError(error) {
    if (root.dataset.boot === "loading") retrying || retryOnce();
    else if (root.dataset.boot === "ready" && error instanceof WebAssembly.RuntimeError) {
      stop("crashed");
    }
  }

  addEventListener("baize:ready", () => {
    if (root.dataset.boot !== "crashed") root.dataset.boot = "ready";
    if (history.state?.retried) history.replaceState(null, "");
  });
  addEventListener("baize:crash", () => stop("crashed"));
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  // A script that fails to load reports it only in the capture phase.
  addEventListener(
    "error",
    (event) => event.target instanceof HTMLLinkElement || onError(event.error),
    true,
  );
  addEventListener("click", (event) => {
    if (event.target === document.getElementById("reload")) location.reload();
  });
})();
