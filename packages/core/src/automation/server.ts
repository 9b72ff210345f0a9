import { mkdirSync } from "node:fs";
import type { AddressInfo, Socket } from "node:net";
import { join } from "node:path";
import type { Commands } from "../commands/commands.ts";
import { describeError } from "../errors.ts";
import { removeIfPossible, writeFileAtomic } from "../files.ts";
import { defineModule, Unavailable } from "../modules.ts";
import { currentOwner } from "../owner.ts";
import { defineSettings, setting, type ValuesOf } from "../settings/declare.ts";
import { serveConnection } from "./connection.ts";
import { type Endpoint, loopback, readEndpoint } from "./protocol.ts";

const maxConnections = 8;

const automationSettings = defineSettings("Automation", "A socket on which scripts on this computer can run verbs.", {
  Port: setting.int(0, "The port on 127.0.0.1. 0 takes any free one.", { min: 0, max: 65_535 }),
});

export interface AutomationNeeds {
  readonly commands: Commands;
  /** Where `automation.json` goes: `Melange` in the user's Documents. */
  readonly folder: string;
}

export const automation = defineModule<AutomationNeeds, ValuesOf<typeof automationSettings>>({
  name: "Automation",
  settings: automationSettings,
  enabledByDefault: false,
  start({ commands, folder, settings, log, owned }) {
    const owner = currentOwner();
    const file = join(folder, "automation.json");
    const token = process.getBuiltinModule("node:crypto").randomBytes(32).toString("hex");
    const sockets = new Set<Socket>();

    // Half-open, so that a client may send its lines, close its end and still read the answers.
    const server = process
      .getBuiltinModule("node:net")
      .createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
        sockets.add(socket);
        void serveConnection(socket, token, commands).then(() => sockets.delete(socket));
      });
    owned.defer(() => {
      server.close();
      for (const socket of sockets) socket.destroy();
      // A second game may have put its own file there since.
      if (readEndpoint(file)?.token === token) removeIfPossible(file);
    });

    server.maxConnections = maxConnections;
    server.on("error", (error) => {
      const next = "Set another Port under [Automation] in Melange.ini, or 0 for any";
      owner?.fail(new Unavailable(`it cannot listen (${describeError(error)}). ${next}`));
    });
    server.listen({ host: loopback, port: settings.Port }, () => {
      const endpoint: Endpoint = { port: (server.address() as AddressInfo).port, token, pid: process.pid };
      try {
        mkdirSync(folder, { recursive: true });
        writeFileAtomic(file, `${JSON.stringify(endpoint)}\n`, { mode: 0o600 });
        log.info(`Listening on ${loopback}:${endpoint.port}.`);
      } catch (error) {
        owner?.fail(new Unavailable(`it cannot save its token (${describeError(error)}). Make ${folder} writable`));
      }
    });
  },
});
