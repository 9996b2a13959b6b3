// Leads a link whose # was encoded or lost back into the site. finish-build puts this in 404.html.

/** @param {string} folder */
async function holdsBaize(folder) {
  try {
    const manifest = await fetch(`${location.origin}${folder}manifest.webmanifest`);
    return (await manifest.json()).name === "Baize";
  } catch {
    return false;
  }
}

/**
 * The nearest folder above a path that holds the site. Other projects share the origin.
 * @param {string} path
 */
async function siteAbove(path) {
  const names = path.split("/");
  while (names.pop() !== undefined && names.length > 0) {
    const folder = `${names.join("/")}/`;
    if (await holdsBaize(folder)) return folder;
  }
}

async function redirect() {
  // An app may have encoded the #, once or more, or left it out.
  const { origin, pathname, search, hash } = location;
  const [, path, encoded] = pathname.match(/^(.*?)(?:%(?:25)*23(.*))?$/) ?? [];
  const site = await siteAbove(path);
  // If the site's own page is what is missing, going there would come back here.
  if (site === undefined || site === pathname) {
    document.querySelector("main")?.removeAttribute("hidden");
  } else {
    const page = encoded ?? `/${path.slice(site.length)}`;
    location.replace(origin + site + (hash.startsWith("#/") ? hash : `#${page}${search}`));
  }
}

redirect();
