// Starts Python, and speaks for the page until Python can.
(() => {
  const root = document.documentElement;
  const SLOW_MS = 20000;
  const waiting = () => !("ready" in root.dataset);

  // Each reason shows the message of that name in index.html.
  function fail(reason) {
    if (!waiting() || (root.dataset.failed ?? "slow") !== "slow") return;
    root.dataset.failed = reason;
    dispatchEvent(new Event("lightsout:failed"));
  }

  function checkDatabase() {
    try {
      const request = indexedDB.open("lightsout:probe");
      request.onerror = () => fail("database");
      request.onsuccess = () => request.result.close();
    } catch {
      fail("database");
    }
  }

  async function start() {
    if ("unbuilt" in root.dataset) {
      return fail(location.hostname.endsWith(".github.io") ? "pages" : "unbuilt");
    }
    if (root.dataset.failed) return;
    if (location.protocol === "file:" && !globalThis.filesReady) return fail("file");
    try {
      new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    } catch {
      return fail("webassembly");
    }
    checkDatabase();
    if (root.dataset.failed) return;
    setTimeout(() => fail("slow"), SLOW_MS);
    await globalThis.filesReady; // only the single file has anything to wait for
    // The longest wait, so it does not queue behind the page's first drawing, as modules do.
    globalThis.wasmResponse = fetch("runtime/pyodide.asm.wasm");
    const python = [import("./static/downloads.js"), import("./static/interpreter.js")];
    const parsed = new Promise((done) => {
      document.readyState === "loading" ? addEventListener("DOMContentLoaded", done) : done();
    });
    const shown = Promise.all([parsed, globalThis.translated]);
    await Promise.all([...python, shown.then(() => import("./static/pyscript.js"))]);
  }

  root.dataset.waiting = "parsing"; // until glance.js says what to show
  addEventListener("submit", (event) => {
    event.preventDefault();
    if (waiting()) root.dataset.wanted = event.submitter?.value ?? "start";
  });
  addEventListener("change", () => waiting() && (root.dataset.chosen = ""));
  addEventListener("click", ({ target }) => target.closest?.("[data-reload]") && location.reload());
  // PyScript reports "done" even when the script raised.
  addEventListener("py:done", () => fail("runtime"));
  addEventListener("unhandledrejection", () => fail("runtime"));
  start().catch((error) => {
    console.error(error);
    fail("runtime");
  });
})();
