// A worker that starts Python once and keeps its memory, from which later visits start sooner.
import { SNAPSHOT } from "./downloads.js";
import { startPython } from "./python.js";

async function keep() {
  const pyodide = await startPython({ _makeSnapshot: true });
  // Nothing here may hold on to the page or to storage: only the layers below web/ are safe.
  pyodide.runPython("import base64, html, lightsout.game.player");
  const cache = await caches.open(SNAPSHOT.cacheName);
  for (const older of await cache.keys()) await cache.delete(older);
  await cache.put(SNAPSHOT.url, new Response(pyodide.makeMemorySnapshot()));
}

keep().catch(console.warn).finally(() => postMessage("done"));
