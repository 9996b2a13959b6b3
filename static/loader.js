// Loads an area's program, styles and texts, and runs one area at a time. It only guesses the
// first from the address: a program that finds itself at another area's page asks for that one.
(() => {
  /** @typedef {(root: Element, english: string, handover: unknown) => () => unknown} Start */
  /** @typedef {{ styles: HTMLLinkElement[], english: string }} Parts */

  const release = document.querySelector("meta[name=release]")?.getAttribute("content") ?? "";
  const areas = [...document.querySelectorAll("template")];
  /** @type {Map<string, Promise<any>>} */
  const fetched = new Map();
  /** @type {Map<string, Start>} */
  const programs = new Map();
  /** @type {Map<string, Parts>} */
  const loaded = new Map();
  /** Styles keep the page's order, whenever they load. @type {Map<Element, ChildNode>} */
  const places = new Map();
  for (const model of areas.flatMap((it) => [...it.content.children])) {
    const place = new Comment();
    document.getElementById("area-styles")?.before(place);
    places.set(model, place);
  }
  /** Yew never takes its listeners off a root, so each program keeps one. @type {Map<string, Element>} */
  const roots = new Map();
  let running = "";
  let stop = () => /** @type {unknown} */ ({});
  let failures = 0;
  let outdated = false;

  /** The service worker answers from the release that the query names. @param {string} name */
  const address = (name) => new URL(`${name}?${release}`, document.baseURI).href;
  /** @param {string | undefined} list */
  const words = (list) => list?.split(" ") ?? [];

  /**
   * Does each piece of work once, unless it fails.
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  function once(name, work) {
    const promise = fetched.get(name) ?? work();
    fetched.set(name, promise);
    promise.catch(() => fetched.delete(name));
    return promise;
  }

  /** @param {string} name @param {RequestInit} [options] */
  async function download(name, options) {
    const response = await fetch(address(name), options);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response;
  }

  /** @param {string} name */
  const programOf = (name) => areas.find((it) => it.dataset.area === name)?.dataset.program ?? "";

  /** An area and those that it uses, if they have files of their own. @param {string} name */
  function folders(name) {
    const uses = words(areas.find((it) => it.dataset.area === name)?.dataset.uses);
    return areas.filter(
      (it) => [name, ...uses].includes(it.dataset.area ?? "") && it.content.firstElementChild,
    );
  }

  /** @param {string} name @param {string} language */
  async function messages(name, language) {
    const paths = ["", ...folders(name).map((it) => `${it.dataset.area}/`)];
    const files = paths.map((path) => `locales/${path}${language}.ftl`);
    const read = files.map((file) => once(file, async () => (await download(file)).text()));
    return (await Promise.all(read)).join("\n");
  }

  /** It is in the page, but applies to nothing yet. @param {HTMLLinkElement} model */
  function style(model) {
    const name = model.getAttribute("href") ?? "";
    return once(name, () => {
      const link = document.createElement("link");
      Object.assign(link, { rel: "stylesheet", href: address(name), media: "not all" });
      places.get(model)?.replaceWith(link);
      places.set(model, link);
      return new Promise((onload, onerror) => Object.assign(link, { onload, onerror })).then(
        () => link,
      );
    });
  }

  /** @param {string} name */
  async function program(name) {
    // A browser remembers a failed import, so another try needs another address.
    const [module, code] = await Promise.all([
      import(address(`${name}.js`) + (failures ? `#${failures}` : "")),
      download(`${name}_bg.wasm`),
    ]);
    await module.default({ module_or_path: code });
  }

  /** Without a service worker, a page may outlive its files. */
  async function checkRelease() {
    if (!release) return;
    const now = await download("release.txt", { cache: "no-cache" }).catch(() => undefined);
    outdated = now !== undefined && (await now.text()) !== release;
    if (outdated) throw new Error("the site has a newer release");
  }

  /** @param {string} name */
  const load = (name) =>
    once(name, async () => {
      const links = folders(name).flatMap((it) => [...it.content.querySelectorAll("link")]);
      const [, english, styles] = await Promise.all([
        once(`${programOf(name)}.js`, () => program(programOf(name))),
        messages(name, "en"),
        Promise.all(links.map(style)),
        checkRelease(),
      ]);
      loaded.set(name, { english, styles });
    });

  /** @param {string} name */
  function enter(name) {
    const [start, parts, old] = [
      programs.get(name),
      loaded.get(name),
      document.getElementById("app"),
    ];
    if (!start || !parts || !old || name === running) return;
    const handover = stop();
    for (const link of loaded.get(running)?.styles ?? []) link.media = "not all";
    for (const link of parts.styles) link.media = "all";
    const root =
      roots.get(programOf(name)) ?? Object.assign(document.createElement("div"), { id: "app" });
    roots.set(programOf(name), root);
    if (root !== old) old.replaceWith(root);
    running = name;
    stop = start(root, parts.english, handover);
  }

  /** In the language now spoken, so that the page is not blank while it comes. @param {string} name */
  function translation(name) {
    const patience = new Promise((over) => setTimeout(over, 2000));
    return Promise.race([messages(name, document.documentElement.lang).catch(() => {}), patience]);
  }

  function guess() {
    const path = location.hash.toLowerCase().match(/[a-z][a-z/-]*[a-z]/)?.[0];
    const last = () => JSON.parse(localStorage["baize:settings"]).data.game;
    try {
      const wanted = path ?? last();
      return areas.find((it) => words(it.dataset.paths).includes(wanted)) ?? areas[0];
    } catch {
      return areas[0];
    }
  }

  Object.assign(window, {
    baize: {
      register: programs.set.bind(programs),
      // Not at once: the program that asks is the one to be stopped.
      enter: (/** @type {string} */ name) => setTimeout(enter, 0, name),
      texts: (/** @type {string} */ language) => messages(running, language).catch(() => {}),
      async load(/** @type {string} */ name) {
        if (outdated && "unsaved" in document.documentElement.dataset) return "unsaved";
        if (outdated) location.reload();
        try {
          await Promise.all([load(name), translation(name)]);
          return "loaded";
        } catch {
          failures++;
          return "failed";
        }
      },
    },
  });

  // static/boot.js has found that this browser cannot run a program.
  if (document.documentElement.dataset.boot !== "loading") return;
  const first = guess().dataset.area ?? "";
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  // By then static/splash.js has found the language. A failure is static/boot.js's to handle.
  parsed.then(() => translation(first));
  Promise.all([load(first), parsed]).then(() => enter(first));
})();
