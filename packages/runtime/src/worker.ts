// worker.cjs: what melange-worker.exe runs.
import { buildMusicBank, buildSchemeBanks } from "@melange/content/jobs";
import { hashFile, serveJobs } from "@melange/core/jobs";
import { doctorJob } from "@melange/diagnostics/doctor";
import { exportLogsJob, surroundingsOf } from "@melange/diagnostics/export";
import { shellJobs } from "@melange/diagnostics/export/shell";
import { importJob } from "@melange/erg/import/job";
import { levelJob } from "@melange/erg/jobs";
import { digestMods, hashGameFiles } from "@melange/lobby/portable";
import { captureJobs } from "@melange/mirage/capture/jobs";
import { checkPng, decodePng, decodeTexture } from "@melange/mirage/draw";
import { checkForUpdate } from "@melange/setup/jobs";
import { panelIconsJob } from "@melange/sim/icon-job";
import { storeJobs } from "@melange/store/jobs";
import { libraryJobs, replaysForExport, writeBundleJob } from "@melange/wormsign/files";
import { planReplay } from "@melange/wormsign/replay-job";

void serveJobs([
  ...storeJobs,
  checkForUpdate,
  buildMusicBank,
  buildSchemeBanks,
  decodeTexture,
  panelIconsJob((file) => {
    const png = checkPng(file);
    return { ...png, pixels: decodePng(png) };
  }),
  digestMods,
  hashFile,
  hashGameFiles,
  importJob,
  levelJob,
  exportLogsJob([replaysForExport]),
  ...libraryJobs,
  planReplay,
  writeBundleJob(surroundingsOf),
  ...shellJobs,
  doctorJob,
  ...captureJobs,
]);
