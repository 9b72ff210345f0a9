// Work on recordings and bundles that the game leaves to the worker, and that the command line does itself.
export { FormatError } from "./bytes.ts";
export type { Comparison } from "./compare.ts";
export { culpritsOf, type Difference, differenceLines, printable } from "./difference.ts";
export { replaysForExport } from "./export-source.ts";
export { replaysFolder } from "./folder.ts";
export { compareFiles, type FileInfo, inspectFile, type MatchInfo } from "./inspect.ts";
export { libraryJobs, withoutWorker, writeBundleJob } from "./jobs.ts";
export { Library } from "./library.ts";
export { libraryApi } from "./library-api.ts";
export { componentsIn, tickMs } from "./tick-record.ts";
