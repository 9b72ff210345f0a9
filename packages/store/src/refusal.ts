import { describeError, errorCode } from "@melange/core";

/** Why something cannot be done, for the player. It follows a colon, and ends with its full stop. */
export class Refusal extends Error {}

export function explainError(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const code = errorCode(error) ?? "";
  if (code === "ENOSPC" || code === "EDQUOT") return "the disk is full. Make room, and try again.";
  if (!["EPERM", "EACCES", "EBUSY", "EROFS"].includes(code)) return `${describeError(error).replace(/\.$/, "")}.`;
  const path = (error as NodeJS.ErrnoException).path ?? "a file";
  return `${path} cannot be used (${code}). Check that it is not read-only, and that no other program holds it.`;
}
