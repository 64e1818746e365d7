// The two big downloads. This imports nothing, so that they start before anything else arrives.
export async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

// Compiling insists on a type that some servers do not know.
export const wasm = download("../runtime/pyodide.asm.wasm").then((response) => {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
});

export const library = download("../python/stdlib.bin").then(({ body }) =>
  new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
);
