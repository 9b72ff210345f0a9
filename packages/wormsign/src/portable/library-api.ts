// The library in Oasis, the same with the game running and closed.
import { type Channel, type Command, CommandError, describeError, implement, supply } from "@melange/core";
import type { JobName, Jobs } from "@melange/core/jobs";
import { libraryChannels, libraryMethods } from "../methods.ts";
import { servedName } from "./folder.ts";
import { compareJob, inspectJob, listBundlesJob, tickJob } from "./job-names.ts";
import type { Library } from "./library.ts";
import type { Replay } from "./summary.ts";

/** As Oasis's `Route`. */
export interface ReplaysRoute {
  readonly prefix: string;
  readonly accepts: RegExp;
  find(file: string): { folder: string; file: string };
}

export interface LibraryApi {
  readonly methods: Command[];
  readonly channels: Channel[];
  readonly route: ReplaysRoute;
}

export function libraryApi(library: Library, jobs: Pick<Jobs, "run">): LibraryApi {
  const { folder } = library;
  const ask = <Input, Output>(job: JobName<Input, Output>, input: Input): Promise<Output> =>
    jobs.run(job, input).catch((error: unknown) => {
      throw new CommandError(describeError(error));
    });

  async function info(name: string): Promise<Replay> {
    const replay = (await library.refresh()).find((entry) => entry.name === name);
    if (!replay) throw new CommandError(`There is no readable recording named ${JSON.stringify(name)}.`, "badParams");
    return replay;
  }

  const methods = implement(libraryMethods, {
    "wormsign.library": () => library.refresh(),
    "wormsign.info": ({ name }) => info(name),
    "wormsign.pin"({ name, on }) {
      library.pin(name, on);
      return true;
    },
    "wormsign.bundles": () => ask(listBundlesJob, folder),
    "wormsign.inspect": ({ name }) => ask(inspectJob, { path: library.pathOf(name), timeline: true }),
    "wormsign.at": ({ name, tick }) => ask(tickJob, { path: library.pathOf(name), tick }),
    "wormsign.compare": ({ name, other }) => ask(compareJob, [library.pathOf(name), library.pathOf(other)]),
  });
  const channels = supply(libraryChannels, {
    "wormsign.library"(_, feed) {
      let scanned = false;
      const send = feed.every(Number.POSITIVE_INFINITY, () => scanned && feed.send(library.entries));
      feed.owned.use(library.onChange.on(send));
      void library.refresh().then(() => {
        scanned = true;
        if (!feed.owned.disposed) send();
      });
    },
  });
  return { methods, channels, route: { prefix: "/replays/", accepts: servedName, find: (file) => ({ folder, file }) } };
}
