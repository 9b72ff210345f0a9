import { hash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type RawEntry, rawZip } from "./raw-zip.ts";

export { type RawEntry, rawZip };

export interface TestPlugin {
  readonly id: string;
  readonly version?: string;
  /** The first is its entry script. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** More keys of `spice.json`. The listing follows them. */
  readonly manifest?: Readonly<Record<string, unknown>>;
  /** Members that replace those of the version's listing, and of the plugin's. */
  readonly release?: object;
  readonly plugin?: object;
  /** PNG or JPEG files, by caption. */
  readonly screenshots?: Readonly<Record<string, Uint8Array>>;
  readonly moreEntries?: readonly RawEntry[];
}

function manifestOf({ id, version = "1.0.0", files, manifest }: TestPlugin): Record<string, unknown> {
  const entry = { client: Object.keys(files ?? {})[0] ?? "main.lua" };
  return {
    spiceVersion: 1,
    id,
    name: id,
    version,
    melange: { range: ">=0.9.0" },
    kind: "client-only",
    entry,
    ...manifest,
  };
}

export function entriesOf(plugin: TestPlugin): RawEntry[] {
  const { id, version = "1.0.0", files = { "main.lua": `-- ${id} ${version}` }, moreEntries = [] } = plugin;
  const all = Object.entries({ "spice.json": JSON.stringify(manifestOf(plugin)), ...files });
  return [...all.map(([name, content]) => ({ name: `${id}/${name}`, content })), ...moreEntries];
}

/** A list and its files, served on loopback. */
export class LocalStore implements Disposable {
  serial = 1;
  /** More top-level members of the list. */
  more: object = {};
  readonly requests: { readonly path: string; readonly headers: IncomingHttpHeaders }[] = [];
  /** Answers in place of the usual, by path such as `/zips/demo-1.0.0.zip`. */
  readonly faults: Map<string, (response: ServerResponse, content: Buffer) => void> = new Map();
  readonly #plugins = new Map<string, { versions: object[] }>();
  readonly #files = new Map<string, Buffer>();
  readonly #server: Server;
  #port = 0;

  private constructor() {
    this.#server = createServer(({ url: path = "", headers }, response) => {
      this.requests.push({ path, headers });
      const content = path === "/index.json" ? Buffer.from(JSON.stringify(this.index)) : this.#files.get(path);
      const fault = this.faults.get(path);
      if (fault) fault(response, content ?? Buffer.alloc(0));
      else response.writeHead(content ? 200 : 404, { "Content-Length": content?.length ?? 0 }).end(content);
    });
  }

  static async start(): Promise<LocalStore> {
    const store = new LocalStore();
    await once(store.#server.listen(0, "127.0.0.1"), "listening");
    store.#port = (store.#server.address() as AddressInfo).port;
    return store;
  }

  /** For `[Store] IndexUrl`. */
  get url(): string {
    return `http://127.0.0.1:${this.#port}/index.json`;
  }

  get index(): object {
    return { indexVersion: 1, serial: this.serial, plugins: [...this.#plugins.values()], ...this.more };
  }

  /** Publishes a version, in place of any with that number. */
  add(plugin: TestPlugin): this {
    const { id, version = "1.0.0", screenshots = {} } = plugin;
    const { name, description, authors, kind, melange, permissions, dependencies, conflicts } = manifestOf(plugin);
    const entries = entriesOf(plugin);
    const [url, file] = this.#serve(`zips/${id}-${version}.zip`, rawZip(entries));
    const release = {
      ...{ version, permissions, dependencies, conflicts, url, ...file, melange: (melange as { range: string }).range },
      kind: (permissions as { unsafe?: boolean } | undefined)?.unsafe ? "content" : kind,
      unpackedSize: entries.reduce((sum, { size, content = "" }) => sum + (size ?? Buffer.byteLength(content)), 0),
      files: Math.min(entries.length, 2000),
      ...plugin.release,
    };
    const shots = Object.entries(screenshots).map(([caption, content], index) => {
      const [path, picture] = this.#serve(`shots/${id}-${index + 1}.${content[0] === 0xff ? "jpg" : "png"}`, content);
      return { path, caption, ...picture };
    });
    const others = this.#plugins
      .get(id)
      ?.versions.filter((other) => !("version" in other) || other.version !== version);
    const listed = { id, name, description, authors, gameBuilds: ["1077"], screenshots: shots, ...plugin.plugin };
    this.#plugins.set(id, { ...listed, versions: [...(others ?? []), release] });
    return this;
  }

  [Symbol.dispose](): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #serve(path: string, content: Uint8Array): [string, { sha256: string; size: number }] {
    this.#files.set(`/${path}`, Buffer.from(content));
    return [path, { sha256: hash("sha256", content), size: content.length }];
  }
}
