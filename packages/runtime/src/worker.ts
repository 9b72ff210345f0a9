// worker.cjs: what melange-worker.exe runs.
import { hashFile, serveJobs } from "@melange/core/jobs";

void serveJobs([hashFile]);
