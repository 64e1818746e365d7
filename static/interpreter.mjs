// The interpreter that pyscript.toml names. It starts at once, before PyScript asks for it.
import { startPython } from "./python.mjs";

export { version } from "../runtime/pyodide.mjs";
const python = startPython();
export const loadPyodide = () => python;
