// A second Python, with NumPy, for work too long for the page. See lightsout/web/jobs.py.
import { download, startPython } from "./python.mjs";

async function start() {
  const [pyodide, app] = await Promise.all([startPython(), download("./lightsout.zip")]);
  pyodide.FS.writeFile("/app/lightsout.zip", new Uint8Array(await app.arrayBuffer()));
  const numpy = new URL("../python/numpy-0-py3-none-any.whl", import.meta.url).href;
  await pyodide.loadPackage(numpy, { messageCallback() {} });
  return pyodide.runPython("import numpy; from lightsout.web.jobs import receive; receive");
}

const started = start();
started.catch(reportError);
onmessage = ({ data }) => started.then((receive) => receive(data)).catch(reportError);
