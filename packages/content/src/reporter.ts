import type { Logger } from "@melange/core";
import type { Overlay } from "@melange/overlay/portable";
import { nameOfFile, type Skipped } from "./mod-file.ts";

function explain(skipped: Skipped): string {
  const cure = skipped.rival ? `To use it, switch ${skipped.rival} off` : "Reinstall the mod, or tell its author";
  return `${nameOfFile(skipped)} is skipped because ${skipped.why}. ${cure}.`;
}

/** Tells of what a build left out. What the build before it also left out is not told again. */
export class Reporter {
  readonly #title: string;
  readonly #log: Logger;
  readonly #overlay: Pick<Overlay, "toast">;
  #told = new Set<string>();

  constructor(title: string, log: Logger, overlay: Pick<Overlay, "toast">) {
    this.#title = title;
    this.#log = log;
    this.#overlay = overlay;
  }

  /** `failures` are whole sentences. */
  report(skipped: readonly Skipped[], failures: readonly string[] = []): void {
    const problems = [
      ...failures.map((text) => ({ text, data: {} })),
      ...skipped.map((data) => ({ text: explain(data), data: { ...data } })),
    ];
    const news = problems.filter(({ text }) => !this.#told.has(text));
    this.#told = new Set(problems.map(({ text }) => text));
    for (const { text, data } of news) this.#log.warn(text, data);
    if (!news[0]) return;
    const others = news.length > 1 ? ` The log has ${news.length - 1} more.` : "";
    this.#overlay.toast({ title: this.#title, text: news[0].text + others, kind: "warning" });
  }
}
