import type { Reply } from "../commands/command.ts";
import { describeError } from "../errors.ts";
import { readLines } from "../lines.ts";
import { loopback, readEndpoint } from "./protocol.ts";

const maxReplyBytes = 64 * 2 ** 20;

export interface AutomationClient extends Disposable {
  /** Runs one verb line. Rejects only if the line is not one line, or the connection ends before the answer. */
  send(line: string): Promise<Reply>;
  close(): void;
}

/** Connects to the game that wrote this `automation.json`. Rejects at once if there is none; it does not wait. */
export async function connectAutomation(file: string): Promise<AutomationClient> {
  const endpoint = readEndpoint(file);
  if (!endpoint) throw new Error(`${file} is missing or damaged. Start the game with Enabled=1 under [Automation].`);
  const socket = process.getBuiltinModule("node:net").connect({ host: loopback, port: endpoint.port, noDelay: true });
  await new Promise((resolve, reject) => {
    socket.once("connect", resolve);
    socket.on("error", (cause) => reject(new Error(`No game answers on port ${endpoint.port}.`, { cause })));
  });
  socket.write(`${endpoint.token}\n`);

  const waiting: PromiseWithResolvers<Reply>[] = [];
  let ended: Error | undefined;
  const listen = async (): Promise<void> => {
    for await (const line of readLines(socket, () => maxReplyBytes)) {
      const reply: Reply = JSON.parse(line);
      // The game's last word before it hangs up.
      if (!reply.ok && reply.verb === "") throw new Error(reply.error);
      waiting.shift()?.resolve(reply);
    }
  };
  void listen()
    .then(
      () => "",
      (error: unknown) => ` ${describeError(error)}`,
    )
    .then((why) => {
      ended = new Error(`The connection to the game has closed.${why}`);
      for (const { reject } of waiting.splice(0)) reject(ended);
    });

  const close = (): void => void socket.destroy();
  return {
    async send(line: string): Promise<Reply> {
      if (ended) throw ended;
      if (!line.trim() || line.includes("\n")) throw new Error("A verb must be one line of text.");
      const answer = Promise.withResolvers<Reply>();
      waiting.push(answer);
      socket.write(`${line}\n`);
      return answer.promise;
    },
    close,
    [Symbol.dispose]: close,
  };
}
