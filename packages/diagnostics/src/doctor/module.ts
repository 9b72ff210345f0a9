import { CommandError, type Commands, defineCommand, defineModule, describeError } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Build } from "@melange/engine";
import { findModule, memory, originalBytes, overwrittenPatches } from "@melange/native";
import { runningInstall } from "../install/running.ts";
import { compareBindings } from "./compare.ts";
import { runLiveChecks } from "./live.ts";
import { type Check, doctorJobName } from "./report.ts";

function checkRunningGame(build: Build): Check[] {
  const image = { memory, base: findModule() as number, bytes: originalBytes, overwritten: overwrittenPatches() };
  // On another build the pointers would lead anywhere.
  return [...compareBindings(image), ...(build.known ? runLiveChecks(memory) : [])];
}

export const doctor = defineModule<{ build: Build; commands: Commands; jobs: Jobs }>({
  name: "Doctor",
  doc: "The verb doctor, which checks Melange against the running game.",
  start({ build, commands, jobs, owned }) {
    const verb = defineCommand({
      name: "doctor",
      summary: "Checks the install and every feature against the running game. Its text can go into a bug report.",
      run: () =>
        jobs
          .run(doctorJobName, { install: runningInstall(), running: true, liveChecks: checkRunningGame(build) })
          .catch((error: unknown) => {
            throw new CommandError(describeError(error));
          }),
    });
    owned.use(commands.register(verb));
  },
});
