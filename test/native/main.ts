import "./checks/calls.ts";
import "./checks/function-hooks.ts";
import "./checks/other-hooks.ts";
import "./checks/machine-state.ts";
import "./checks/threads.ts";
import "./checks/guard.ts";
import { runChecks } from "./harness.ts";

void runChecks();
