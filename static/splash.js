// Puts the splash in the player's language, from the texts that the finish-build program adds.
(() => {
  /** @type {Record<string, Record<string, string>>} */
  const texts = JSON.parse(document.getElementById("splash-texts")?.textContent ?? "{}");
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(String(JSON.parse(localStorage["baize:settings"]).data.language));
  } catch {
    // No settings can be read, so the browser's languages decide.
  }
  const language = wanted
    .map((tag) => Object.keys(texts).find((it) => it.split("-")[0] === tag.split(/[-_.@]/)[0]))
    .find(Boolean);
  if (!language) return;
  document.documentElement.lang = language;
  for (const [id, text] of Object.entries(texts[language])) {
    document.querySelector(`[data-text=${id}]`)?.replaceChildren(text);
  }
})();
