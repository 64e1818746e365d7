import { config, hooks } from "../runtime/core.js";

// This hook, for PyScript's own workers, is all that would need 'unsafe-eval' in the policy.
hooks.worker.onBeforeRunAsync.clear();

// Without its configuration PyScript would do nothing, and say nothing.
if (!config.py?.interpreter) throw new Error("pyscript.toml could not be loaded");
