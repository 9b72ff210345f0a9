import { describeError, errorCode } from "@melange/core";
import type { ImportReason } from "./shapes.ts";

/** An expected failure. The message is whole sentences, with the next step. */
export class ImportFailure extends Error {
  readonly reason: ImportReason;

  constructor(reason: ImportReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export const tellAuthor = "Update the importer, or tell its author.";

export function failureOf(error: unknown): ImportFailure {
  if (error instanceof ImportFailure) return error;
  const code = errorCode(error) ?? "";
  if (code === "ENOSPC" || code === "EDQUOT") {
    return new ImportFailure("space", "The disk is full. Make room, and try again.");
  }
  const { syscall, path = "A file" } = error as NodeJS.ErrnoException;
  if (!syscall) return new ImportFailure("internal", `${describeError(error).replace(/\.$/, "")}. Try again.`);
  const advice = "Check that it is not read-only, and that no other program holds it.";
  return new ImportFailure("write", `${path} cannot be used (${code}). ${advice}`);
}
