import { disposable, Signal } from "@melange/core";
import type { WebPanel } from "./api/protocol.ts";

/** Files that clients with the cookie can fetch. The server keeps each request inside the folder. */
export interface Route {
  /** With a slash at each end, such as `/captures/`. */
  readonly prefix: string;
  /** What may follow the prefix, once decoded. */
  readonly accepts: RegExp;
  /** The folder, and the file's path from it. Undefined answers 404. */
  find(path: string): { readonly folder: string; readonly file: string } | undefined;
  /** `no-cache` unless given. */
  readonly cacheControl?: string;
}

export interface Panel {
  readonly id: string;
  readonly title: string;
  readonly folder: string;
  /** The page's name in the folder. */
  readonly entry: string;
}

/** What Oasis serves besides the app. It exists from boot, so features and mods can add to it before anything listens. */
export class Site {
  readonly onPanelsChange: Signal = new Signal();
  /** Whatever was held on behalf of clients can be let go. */
  readonly onLastClientLeft: Signal = new Signal();
  readonly #routes = new Set<Route>();
  readonly #panels = new Set<Panel>();

  get panels(): WebPanel[] {
    return [...this.#latestPanels().values()]
      .map(({ id, title, entry }) => ({ id, title, url: `/ext/${id}/${encodeURIComponent(entry)}` }))
      .sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  addRoute(route: Route): Disposable {
    this.#routes.add(route);
    return disposable(() => this.#routes.delete(route));
  }

  /** A later panel with the same id takes over, as a reloaded mod's does, until it leaves. */
  addPanel(panel: Panel): Disposable {
    this.#panels.add(panel);
    this.onPanelsChange.emit();
    return disposable(() => {
      this.#panels.delete(panel);
      this.onPanelsChange.emit();
    });
  }

  routeFor(path: string): Route | undefined {
    return [...this.#routes].find(({ prefix }) => path.startsWith(prefix));
  }

  panel(id: string): Panel | undefined {
    return this.#latestPanels().get(id);
  }

  #latestPanels(): Map<string, Panel> {
    return new Map([...this.#panels].map((panel) => [panel.id, panel]));
  }
}

export const capturesRoute = (folder: () => string): Route => ({
  prefix: "/captures/",
  accepts: /^(?!.*\.\.)[^/]{1,123}\.mcap$/,
  find: (file) => ({ folder: folder(), file }),
});
