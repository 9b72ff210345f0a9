import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Logger, memoryLog, Settings } from "@melange/core";
import { onTestFinished } from "vitest";
import type { ServerOptions } from "./server/context.ts";
import { type OasisServer, type Registries, standaloneRegistries, standaloneServer } from "./standalone/index.ts";
import { PlainClient } from "./testing/index.ts";

export interface ScratchOasis extends Registries {
  readonly server: OasisServer;
  readonly folder: string;
  readonly link: string;
  readonly ini: Settings;
  readonly log: ReturnType<typeof memoryLog>;
  connect(): Promise<PlainClient>;
}

/** A server on a free port, for a game folder that holds `files`. Its app is the folder `app`. */
export async function scratchOasis(
  files: Record<string, string | Uint8Array> = {},
  { isGameRunning = () => false, ...given }: Partial<ServerOptions["settings"]> & { isGameRunning?(): boolean } = {},
): Promise<ScratchOasis> {
  const folder = mkdtempSync(join(tmpdir(), "melange oäsis-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const log = memoryLog();
  const logger: Logger = log.category("oasis");
  const ini = new Settings(join(folder, "Melange.ini"), { readOnly: true });
  const options = {
    ...{ gameFolder: folder, documentsFolder: join(folder, "Documents"), appFolder: join(folder, "app") },
    ...{ ini, log: logger, isGameRunning },
    settings: { Port: 0, PortRange: 1, MaxClients: 4, ReadOnly: false, ...given },
  };
  const registries = standaloneRegistries(options);
  const oasis = { ...registries, server: standaloneServer({ ...options, ...registries }) };
  onTestFinished(() => {
    oasis.server[Symbol.dispose]();
    rmSync(folder, { recursive: true, force: true });
  });
  await oasis.server.listen();
  const link = oasis.server.url;
  async function connect(): Promise<PlainClient> {
    const client = await PlainClient.greeted(link);
    onTestFinished(() => client[Symbol.dispose]());
    return client;
  }
  return { ...oasis, folder, link, ini, log, connect };
}

export function spice(id: string, more: object = {}): string {
  const manifest = { spiceVersion: 1, id, name: id, version: "1.0.0", melange: { range: "*" }, kind: "client-only" };
  return JSON.stringify({ ...manifest, ...more });
}
