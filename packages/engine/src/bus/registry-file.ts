import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { describeError, type Logger, writeFileAtomic } from "@melange/core";
import type { MessageNames } from "./message-names.ts";

/** Gives a function that brings the file of message names up to date. Names keep arriving, even in a match. */
export function registryWriter(path: string, names: MessageNames, log: Logger): () => void {
  let written = 0;
  return () => {
    const list = names.list();
    if (list.length <= written) return;
    written = list.length;
    const rows = list.map(({ id, name }) => `0x${id.toString(16)}\t${name.replace(/\p{Cc}/gu, " ")}\n`);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileAtomic(path, `id\tname\n${rows.join("")}`);
    } catch (error) {
      log.warn(`${path} could not be written (${describeError(error)}). The verb messages.list gives the same names.`);
    }
  };
}
