// Chooses the language, and puts index.html into it before anything is shown.
(() => {
  const root = document.documentElement;
  const KEY = "lightsout:language";
  const offered = root.dataset.languages.split(" ");
  const family = (tag) => tag?.toLowerCase().split("-")[0];
  const match = (tag) => offered.find((language) => family(language) === family(tag));

  // Where storage is full or blocked, a choice rides on the tab's name, which outlives a reload.
  function chosen() {
    try {
      return window.name.startsWith(KEY) ? window.name.slice(KEY.length) : localStorage.getItem(KEY);
    } catch {
      return null;
    }
  }

  function choose(language) {
    try {
      localStorage.setItem(KEY, language);
      window.name = "";
    } catch {
      window.name = KEY + language;
    }
    location.reload();
  }

  // Texts and attributes are looked up whole, as report/markup.py does for the later parts.
  function translate(node, words) {
    if (node.nodeType === Node.TEXT_NODE) {
      node.data = node.data.replace(/\S(.*\S)?/s, (text) => words.get(text.replace(/\s+/g, " ")) ?? text);
    }
    for (const attribute of node.attributes ?? []) {
      if (words.has(attribute.value) && /label$|title$|^(alt|content|placeholder)$/.test(attribute.name)) {
        attribute.value = words.get(attribute.value);
      }
    }
    if (node.localName === "script" || node.localName === "style") return;
    for (const child of (node.localName === "template" ? node.content : node).childNodes) translate(child, words);
  }

  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
  parsed.then(() => {
    const chooser = document.getElementById("language");
    chooser.value = root.lang;
    chooser.onchange = () => choose(chooser.value);
  });
  root.lang = [chosen(), ...navigator.languages].map(match).find(Boolean) ?? "en";
  if (root.lang === "en") return;
  root.dataset.translating = "";
  globalThis.translated = (async () => {
    await globalThis.filesReady; // only the single file has anything to wait for
    const words = await (await fetch(`${root.dataset.static}languages/${root.lang}.json`)).json();
    await parsed;
    translate(root, new Map(Object.entries(words)));
  })()
    .catch(() => (root.lang = "en"))
    .finally(() => delete root.dataset.translating);
})();
