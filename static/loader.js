// Loads an area's program, styles and texts, and runs one area at a time. It only guesses the
// first from the address: an area that finds itself at another's page asks for that one.
(() => {
  /** @typedef {() => unknown} Stop Returns what the next area takes over. */
  /** @typedef {(english: string, handover: unknown) => Stop} Start */
  /** @typedef {{ styles: HTMLLinkElement[], english: string }} Files */

  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
  /** Empty under `trunk serve`. */
  const release = meta("release") ?? "";
  /** index.html describes each area in a template. */
  const templates = [...document.querySelectorAll("template")];

  /** @type {Map<string, Promise<any>>} */
  const downloads = new Map();
  /** A program registers its areas as it starts. @type {Map<string, { root: Element, start: Start }>} */
  const registered = new Map();
  /** By area. @type {Map<string, Files>} */
  const loaded = new Map();
  /** Styles keep the page's order, whenever they load. @type {Map<Element, ChildNode>} */
  const places = new Map();
  for (const link of templates.flatMap((template) => [...template.content.children])) {
    const place = new Comment();
    document.getElementById("area-styles")?.before(place);
    places.set(link, place);
  }

  let running = "";
  /** @type {Stop} */
  let stop = () => ({});
  let isOutdated = false;

  /** The service worker answers from the release that the query names. @param {string} file */
  const address = (file) => new URL(`${file}?${release}`, document.baseURI).href;
  /** @param {string | undefined} list */
  const words = (list) => list?.split(" ") ?? [];
  /** @param {string} area */
  const describe = (area) => templates.find(({ dataset }) => dataset.area === area)?.dataset ?? {};

  /**
   * Does each piece of work once, unless it fails.
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  function once(name, work) {
    const promise = downloads.get(name) ?? work();
    downloads.set(name, promise);
    promise.catch(() => downloads.delete(name));
    return promise;
  }

  /** @param {string} file @param {RequestInit} [options] */
  async function download(file, options) {
    const response = await fetch(address(file), options);
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return response;
  }

  /** The templates of an area and those it uses, if they have files. @param {string} area */
  function templatesFor(area) {
    const wanted = [area, ...words(describe(area).uses)];
    return templates.filter(
      ({ dataset, content }) => wanted.includes(dataset.area ?? "") && content.firstElementChild,
    );
  }

  /** @param {string} area @param {string} language */
  async function loadTexts(area, language) {
    const folders = ["", ...templatesFor(area).map(({ dataset }) => `${dataset.area}/`)];
    const files = folders.map((folder) => `locales/${folder}${language}.ftl`);
    const texts = files.map((file) => once(file, () => download(file).then((it) => it.text())));
    return (await Promise.all(texts)).join("\n");
  }

  /** @param {HTMLElement} element */
  const arrival = (element) =>
    new Promise((onload, onerror) => Object.assign(element, { onload, onerror }));

  /** Puts a template's sheet in the page, where it applies to nothing yet. @param {Element} model */
  function loadStyles(model) {
    const file = model.getAttribute("href") ?? "";
    return once(file, async () => {
      const link = document.createElement("link");
      Object.assign(link, { rel: "stylesheet", href: address(file), media: "not all" });
      places.get(model)?.replaceWith(link);
      places.set(model, link);
      await arrival(link);
      return link;
    });
  }

  /** @param {string} program */
  async function loadProgram(program) {
    const script = document.createElement("script");
    script.src = address(`${program}.js`);
    document.head.append(script);
    const [code] = await Promise.all([download(`${program}_bg.wasm`), arrival(script)]);
    // @ts-expect-error: the script leaves it there, as finish-build/src/programs.rs arranges
    await script.init({ module_or_path: code });
  }

  /** @param {string} area */
  async function loadCode(area) {
    // In a debug build the first program holds every area, and the others are empty.
    for (const { program = "" } of [describe(area), templates[0].dataset]) {
      if (!registered.has(area)) await once(`${program}.js`, () => loadProgram(program));
    }
  }

  /** Without a service worker, a page may outlive its files. */
  async function checkRelease() {
    if (!release) return;
    const now = await download("release.txt", { cache: "no-cache" }).catch(() => undefined);
    isOutdated = now !== undefined && (await now.text()) !== release;
    if (isOutdated) throw new Error("the site has a newer release");
  }

  /** @param {string} area */
  function load(area) {
    return once(area, async () => {
      const links = templatesFor(area).flatMap((template) => [...template.content.children]);
      const [english, styles] = await Promise.all([
        loadTexts(area, "en"),
        Promise.all(links.map(loadStyles)),
        loadCode(area),
        checkRelease(),
      ]);
      loaded.set(area, { english, styles });
    });
  }

  /** In the language now in use, so that the page is not blank while it comes. @param {string} area */
  function loadTranslation(area) {
    const texts = loadTexts(area, document.documentElement.lang).catch(() => {});
    return Promise.race([texts, new Promise((giveUp) => setTimeout(giveUp, 2000))]);
  }

  /** Stops the running area, and starts one that has loaded. @param {string} area */
  function enter(area) {
    const code = registered.get(area);
    const files = loaded.get(area);
    if (!code || !files || area === running) return;
    const handover = stop();
    for (const link of loaded.get(running)?.styles ?? []) link.media = "not all";
    for (const link of files.styles) link.media = "all";
    code.root.id = "app";
    if (!code.root.isConnected) document.getElementById("app")?.replaceWith(code.root);
    running = area;
    stop = code.start(files.english, handover);
  }

  function guessArea() {
    let path = location.hash.toLowerCase().match(/[a-z][a-z/-]*[a-z]/)?.[0];
    try {
      path ??= JSON.parse(localStorage["baize:settings"]).data.game;
    } catch {
      // No game was played last, so the first will do.
    }
    const found = templates.find(({ dataset }) => words(dataset.paths).includes(path ?? ""));
    return (found ?? templates[0]).dataset.area ?? "";
  }

  /** @param {string} area */
  async function tryToLoad(area) {
    if (isOutdated && "unsaved" in document.documentElement.dataset) return "unsaved";
    if (isOutdated) location.reload();
    try {
      await Promise.all([load(area), loadTranslation(area)]);
      return "loaded";
    } catch {
      return "failed";
    }
  }

  // src/shared/platform/loader.rs describes these.
  Object.assign(window, {
    baize: {
      /** @param {string} area @param {Element} root @param {Start} start */
      register: (area, root, start) => registered.set(area, { root, start }),
      load: tryToLoad,
      /** Not at once: the area that asks is the one to be stopped. @param {string} area */
      enter: (area) => setTimeout(enter, 0, area),
      /** @param {string} language */
      texts: (language) => loadTexts(running, language).catch(() => {}),
      // static/worker-loader.js runs only the program with this digest.
      startWorker: () => new Worker(address("worker-loader.js"), { name: meta("worker") ?? "" }),
    },
  });

  // static/boot.js has found that this browser cannot run a program.
  if (document.documentElement.dataset.boot !== "loading") return;
  const first = guessArea();
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  // By then static/splash.js has found the language. A failure is static/boot.js's to handle.
  parsed.then(() => loadTranslation(first));
  Promise.all([load(first), parsed]).then(() => enter(first));
})();
