// Wormsign's slow work, by name, so that the game does not load its code.
import type { JobName } from "@melange/core/jobs";
import type { BundleRequest } from "./bundle.ts";
import type { Comparison } from "./compare.ts";
import type { FoundFile } from "./folder.ts";
import type { FileInfo, TickInfo } from "./inspect.ts";
import type { ScanRequest, ScanResult } from "./scan.ts";

export const scanJob: JobName<ScanRequest, ScanResult> = { name: "scanReplays" };
export const listBundlesJob: JobName<string, FoundFile[]> = { name: "listBundles" };
export const inspectJob: JobName<{ path: string; timeline: boolean }, FileInfo> = { name: "inspectReplay" };
export const tickJob: JobName<{ path: string; tick: number }, TickInfo> = { name: "inspectTick" };
export const compareJob: JobName<[string, string], Comparison> = { name: "compareReplays" };
export const bundleJob: JobName<BundleRequest, null> = { name: "writeBundle" };
