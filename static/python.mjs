// Starts Pyodide on our pruned, precompiled standard library, in the page or in its worker.
import { loadPyodide } from "../runtime/pyodide.mjs";
import createPyodideModule from "../runtime/pyodide.asm.mjs";

export async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function standardLibrary() {
  const { body } = await download("../python/stdlib.bin");
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export function startPython() {
  return new Promise((resolve, reject) => {
    // When its WebAssembly fails to load, Pyodide only logs a warning and waits for ever.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = WebAssembly.instantiateStreaming(...given);
      instance.catch(reject);
      return instance;
    };
    const library = standardLibrary();
    library.catch(reject);
    loadPyodide({
      indexURL: new URL("../runtime/", import.meta.url).href,
      createPyodideModule,
      // There is no package index to consult, and the library arrives through fsInit instead.
      lockFileContents: { info: { abi_version: "2026_0", python: "3.14.2" }, packages: {} },
      packageBaseUrl: new URL("../python/", import.meta.url).href,
      stdLibURL: "data:,",
      env: { PYTHONPATH: "/app/stdlib.zip", PYTHONSAFEPATH: "1" },
      async fsInit(FS) {
        FS.mkdirTree("/app");
        FS.writeFile("/app/stdlib.zip", new Uint8Array(await library), { canOwn: true });
      },
    }).then((pyodide) => {
      // Without the current folder on the path, PyScript's package is found as bytecode.
      pyodide.runPython("import sys; sys.path[0] = '/app/lightsout.zip'");
      resolve(pyodide);
    }, reject);
  });
}
