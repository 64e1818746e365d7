// A second Python, with NumPy, for work too long for the page. See lightsout/web/jobs.py.
import { download } from "./downloads.mjs";
import { startPython } from "./python.mjs";

async function start() {
  const bytes = async (path) => new Uint8Array(await (await download(path)).arrayBuffer());
  const parts = [startPython(), bytes("./lightsout.zip"), bytes("../python/numpy.zip")];
  const [pyodide, app, numpy] = await Promise.all(parts);
  pyodide.FS.writeFile("/app/lightsout.zip", app);
  pyodide.unpackArchive(numpy, "zip", { extractDir: "/app/numpy" });
  return pyodide.runPython(`
    import sys
    sys.path.append("/app/numpy")
    import numpy
    from lightsout.web.jobs import receive
    receive
  `);
}

const started = start();
started.catch(reportError);
onmessage = ({ data }) => started.then((receive) => receive(data)).catch(reportError);
