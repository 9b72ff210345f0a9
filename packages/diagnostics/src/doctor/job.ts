import { defineJob } from "@melange/core/jobs";
import { examine } from "./examine.ts";
import { formatReport } from "./format.ts";
import { type DoctorRequest, doctorJobName } from "./report.ts";

export const doctorJob = defineJob({
  name: doctorJobName.name,
  run(request: DoctorRequest) {
    const report = examine(request);
    return { ...report, text: formatReport(report) };
  },
});
