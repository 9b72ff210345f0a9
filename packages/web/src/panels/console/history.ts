const key = "oasis.console";
const maxLines = 100;
/** Longer code is run but not kept, since the browser gives a page only a few megabytes. */
const maxLength = 10_000;

/** What was run before, for Up and Down. It is kept in the browser. */
export class History {
  #lines: string[] = JSON.parse(localStorage.getItem(key) ?? "[]");
  #at = this.#lines.length;
  #draft = "";

  add(code: string): void {
    if (code.length <= maxLength) this.#lines = [...this.#lines.filter((line) => line !== code), code].slice(-maxLines);
    this.#at = this.#lines.length;
    localStorage.setItem(key, JSON.stringify(this.#lines));
  }

  /** The line before or after, if there is one. Past the newest comes what was being typed. */
  step(by: -1 | 1, typed: string): string | undefined {
    const to = this.#at + by;
    if (to < 0 || to > this.#lines.length) return undefined;
    if (this.#at === this.#lines.length) this.#draft = typed;
    this.#at = to;
    return this.#lines[to] ?? this.#draft;
  }
}
