// Runs the splash, and turns it into a way on when the wasm fails to load or panics.
(() => {
  const root = document.documentElement;
  root.dataset.boot = "loading";

  /** @param {"failed" | "crashed"} state */
  function stop(state) {
    root.dataset.boot = state;
    // An open modal dialog would leave the message inert.
    document.querySelector("dialog[open]")?.remove();
    document.getElementById("reload")?.focus();
  }

  /** @param {unknown} error */
  function onError(error) {
    if (root.dataset.boot === "loading") stop("failed");
    else if (root.dataset.boot === "ready" && error instanceof WebAssembly.RuntimeError) {
      stop("crashed");
    }
  }

  addEventListener("baize:ready", () => {
    if (root.dataset.boot !== "crashed") root.dataset.boot = "ready";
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
