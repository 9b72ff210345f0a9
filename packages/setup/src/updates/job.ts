import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileAtomic } from "@melange/core";
import { defineJob } from "@melange/core/jobs";
import * as v from "valibot";
import { readJson } from "../files.ts";
import { findUpdate } from "./feed.ts";
import { type CheckRequest, checkJobName } from "./job-name.ts";

const dayMilliseconds = 24 * 3_600_000;

/** Gives the newer version, if there is one and it has not looked for a day. It downloads nothing else. */
export const checkForUpdate = defineJob({
  name: checkJobName.name,
  async run({ feed, current, stateFile }: CheckRequest, signal): Promise<string | null> {
    const last = readJson(v.object({ lastCheck: v.string() }), stateFile)?.lastCheck ?? "";
    if (Math.abs(Date.now() - Date.parse(last)) < dayMilliseconds) return null;
    mkdirSync(dirname(stateFile), { recursive: true });
    writeFileAtomic(stateFile, JSON.stringify({ lastCheck: new Date().toISOString() }));
    return (await findUpdate(feed, current, signal))?.version ?? null;
  },
});
