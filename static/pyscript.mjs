import { hooks } from "../runtime/core.js";

// This hook, for PyScript's own workers, is all that would need 'unsafe-eval' in the policy.
hooks.worker.onBeforeRunAsync.clear();
