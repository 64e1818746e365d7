// The interpreter that pyscript.toml names. It starts at once, before PyScript asks for it.
import { startPython } from "./python.js";

export { version } from "../runtime/pyodide.js";
const python = startPython();
export const loadPyodide = () => python;
