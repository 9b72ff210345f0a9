/** One phrase for anything that was thrown, without its stack. Never throws. */
export function describeError(error: unknown): string {
  try {
    if (typeof error !== "object" || error === null) return String(error);
    // Not `instanceof`: errors also come from other realms.
    const { name, message } = error as Partial<Error>;
    if (typeof message !== "string") return JSON.stringify(error) ?? String(error);
    return name && name !== "Error" ? `${name}: ${message}` : message || "an error with no message";
  } catch {
    return "an error that cannot be shown";
  }
}

/** The stack of a thrown value, as data for a log record. */
export function stackOf(error: unknown): { stack: string } | undefined {
  try {
    const { stack } = error as Partial<Error>;
    return typeof stack === "string" ? { stack } : undefined;
  } catch {
    return undefined;
  }
}

/** The code of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
