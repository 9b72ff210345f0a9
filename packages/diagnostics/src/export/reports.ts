import { describeError, disposable } from "@melange/core";

/** Entries of the logs zip that only the running game can write, such as a report on the GPU. */
export class ExportReports {
  readonly #makers = new Map<string, () => string>();

  /** `make` runs on the game's thread at each export, so it must be quick. Its text is redacted like the rest. */
  add(path: string, make: () => string): Disposable {
    this.#makers.set(path, make);
    return disposable(() => this.#makers.delete(path));
  }

  collect(): { reports: Record<string, string>; absent: string[] } {
    const reports: Record<string, string> = {};
    const absent: string[] = [];
    for (const [path, make] of this.#makers) {
      try {
        reports[path] = make();
      } catch (error) {
        absent.push(`${path} (${describeError(error)})`);
      }
    }
    return { reports, absent };
  }
}
