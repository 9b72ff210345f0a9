import { defineJob, type Job, type Jobs } from "@melange/core/jobs";
import { type BundleRequest, type Surroundings, writeBundle } from "./bundle.ts";
import { bundleName, filesIn } from "./folder.ts";
import { compareFiles, inspectFile, inspectTick } from "./inspect.ts";
import { bundleJob, compareJob, inspectJob, listBundlesJob, scanJob, tickJob } from "./job-names.ts";
import { scan } from "./scan.ts";

export const libraryJobs: readonly Job<never, unknown>[] = [
  defineJob({ ...scanJob, run: scan }),
  defineJob({ ...listBundlesJob, run: (folder: string) => filesIn(folder, bundleName) }),
  defineJob({ ...inspectJob, run: inspectFile }),
  defineJob({ ...tickJob, run: inspectTick }),
  defineJob({ ...compareJob, run: compareFiles }),
];

/** `surroundingsOf` is the log export's. */
export function writeBundleJob<Run>(
  surroundingsOf: (run: Run) => Promise<Surroundings>,
): Job<BundleRequest<Run>, null> {
  return {
    name: bundleJob.name,
    async run(request): Promise<null> {
      await writeBundle(request, await surroundingsOf(request.run));
      return null;
    },
  };
}

/** Runs the library's jobs in this process, for where there is no game to keep smooth. */
export const withoutWorker: Pick<Jobs, "run"> = {
  run: async ({ name }, input) =>
    libraryJobs.find((job) => job.name === name)?.run(input as never, new AbortController().signal) as never,
};
