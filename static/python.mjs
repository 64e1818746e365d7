// Starts Pyodide on our pruned, precompiled standard library, in the page or in its worker.
import { library, wasm } from "./downloads.mjs";
import { loadPyodide } from "../runtime/pyodide.mjs";
import createPyodideModule from "../runtime/pyodide.asm.mjs";

// stdlib.bin is a line of JSON that gives each file's length, then the files. Unpacked, they
// import faster than from a zip, which Python reads twice for every module.
function unpack(FS, bytes) {
  let start = bytes.indexOf(10) + 1;
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const [name, length] of Object.entries(lengths)) {
    FS.mkdirTree(`/app/lib/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`/app/lib/${name}`, bytes.subarray(start, (start += length)), { canOwn: true });
  }
}

export function startPython() {
  return new Promise((resolve, reject) => {
    // Hand Pyodide the module that is already compiling. This also catches a failure, on which
    // Pyodide would only log a warning and wait for ever.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
      return wasm.then(instance).catch(reject);
    };
    library.catch(reject);
    loadPyodide({
      // Pyodide has nothing left to fetch, and no package index to consult.
      indexURL: "data:,",
      stdLibURL: "data:,",
      lockFileContents: { info: { abi_version: "2026_0", python: "3.14.2" }, packages: {} },
      createPyodideModule,
      env: { PYTHONPATH: "/app/lib" },
      fsInit: async (FS) => unpack(FS, new Uint8Array(await library)),
    }).then((pyodide) => {
      // With the current folder off the path, PyScript's package is found as bytecode.
      pyodide.runPython("import sys; sys.path[:] = '/app/lib', '/app/lightsout.zip'");
      resolve(pyodide);
    }, reject);
  });
}
