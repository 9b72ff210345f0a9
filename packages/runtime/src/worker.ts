// worker.cjs: what melange-worker.exe runs.
import { hashFile, serveJobs } from "@melange/core/jobs";
import { hashGameFiles } from "@melange/lobby/portable";

void serveJobs([hashFile, hashGameFiles]);
