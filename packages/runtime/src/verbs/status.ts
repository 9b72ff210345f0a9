import {
  apiLevel,
  type Command,
  CommandError,
  defineCommand,
  describeError,
  renderDefaultIni,
  renderSettingsReference,
  schemaOf,
  version,
} from "@melange/core";
import { hashFile } from "@melange/core/jobs";
import type { Services } from "../services.ts";

export function statusVerbs({ build, bus, ini, jobs, modules }: Services): Command[] {
  return [
    defineCommand({
      name: "build",
      summary: "Melange's version and API level, and the game's build with its exe's size and SHA-256.",
      async run() {
        const exe = await jobs.run(hashFile, { path: process.execPath }).catch((error: unknown) => {
          throw new CommandError(describeError(error));
        });
        return { version, apiLevel, game: build.label, known: build.known, exe };
      },
    }),
    defineCommand({
      name: "modules.list",
      summary: "Each module's state, and why it is off if it is.",
      run: () => modules.list(),
    }),
    defineCommand({
      name: "messages.list",
      summary: "The id and name of each message that the game has registered.",
      run: () => (build.known ? bus.names.list() : []),
    }),
    defineCommand({
      name: "settings.defaults",
      summary: "The default Melange.ini, the reference of its keys in Markdown, and their declarations.",
      run: () => ({
        ini: renderDefaultIni(ini.sections),
        reference: renderSettingsReference(ini.sections),
        schema: schemaOf(ini.sections),
      }),
    }),
  ];
}
