import { resolveUrl } from "@melange/core/url";
import type { RunTask } from "../jobs/names.ts";
import type { StoreOptions } from "../options.ts";
import { explainError } from "../refusal.ts";
import { publicIndexUrl } from "../settings.ts";
import type { LoadedList } from "./load.ts";

export const rollbackText = "This list is older than one seen before; updates are disabled.";

/** The list, as last fetched. */
export class ListSource {
  /** Undefined if `IndexUrl` is refused. */
  readonly url: string | undefined;
  list: LoadedList | undefined;
  /** Why the last fetch failed. */
  #failure = "";
  readonly #options: StoreOptions;
  readonly #run: RunTask;

  constructor(options: StoreOptions, run: RunTask) {
    this.url = resolveUrl(options.settings.IndexUrl);
    this.#options = options;
    this.#run = run;
  }

  get isCustom(): boolean {
    return this.url !== publicIndexUrl;
  }

  get isOffline(): boolean {
    return this.#failure !== "" && this.list !== undefined;
  }

  /** Why there is no list to show. */
  get error(): string {
    if (this.url) return this.list ? "" : this.#failure;
    return (
      `The Store is off, because IndexUrl under [Store] in Melange.ini is "${this.#options.settings.IndexUrl.slice(0, 200)}". ` +
      "It must start with https://, file:/// or http://127.0.0.1, and have no space (write %20) or backslash."
    );
  }

  get notices(): string[] {
    return [
      this.url && this.isCustom && `Custom index: ${this.url}`,
      this.isOffline && `Offline: this is the list of ${this.list?.fetchedAt.slice(0, 10)}. ${this.#failure}`,
      this.list?.rollback && rollbackText,
    ].filter((notice) => typeof notice === "string");
  }

  async readSaved(): Promise<void> {
    if (this.url) this.list = await this.#run("readList", { places: this.#options.places, url: this.url });
  }

  /** Never rejects. After a failure the list stays as it was. */
  async fetch(): Promise<void> {
    const { places, log } = this.#options;
    if (!this.url) return;
    try {
      this.list = await this.#run("fetchList", { places, url: this.url });
      this.#failure = "";
      for (const note of this.list.skipped.slice(0, 20)) log.warn(note);
    } catch (error) {
      this.#failure = `The list could not be fetched: ${explainError(error)} Refresh tries again.`;
      log.warn(this.#failure, { url: this.url });
    }
  }
}
