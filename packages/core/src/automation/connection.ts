import type { Socket } from "node:net";
import type { Reply } from "../commands/command.ts";
import type { Commands } from "../commands/commands.ts";
import { describeError } from "../errors.ts";
import { readLines } from "../lines.ts";

const tokenMilliseconds = 5000;
const maxTokenBytes = 256;
const maxLineBytes = 2 ** 20;
/** After so many lines the game gets to draw a frame, however many more are waiting. */
const linesPerTurn = 32;

function isToken(line: string, token: string): boolean {
  const [given, expected] = [Buffer.from(line.trim()), Buffer.from(token)];
  return given.length === expected.length && process.getBuiltinModule("node:crypto").timingSafeEqual(given, expected);
}

function toJson(reply: Reply): string {
  try {
    return JSON.stringify(reply);
  } catch (error) {
    return JSON.stringify({ verb: reply.verb, ok: false, error: `The result is not JSON: ${describeError(error)}` });
  }
}

/** Serves one client until it leaves or breaks a limit. Never rejects. */
export async function serveConnection(socket: Socket, token: string, commands: Commands): Promise<void> {
  // Waiting for each write means that a client which never reads stops being read.
  const send = (reply: Reply): Promise<unknown> => new Promise((sent) => socket.write(`${toJson(reply)}\n`, sent));
  let trusted = false;
  let served = 0;
  // The extra turn reads a token that came in time while the game was busy loading.
  const deadline = setTimeout(() => setImmediate(() => trusted || socket.destroy()), tokenMilliseconds);
  // A broken connection also ends the loop below.
  socket.on("error", () => {});
  try {
    const chunks = socket.iterator({ destroyOnReturn: false });
    for await (const line of readLines(chunks, () => (trusted ? maxLineBytes : maxTokenBytes))) {
      if (socket.destroyed) break;
      if (!trusted) {
        trusted = isToken(line, token);
        if (!trusted) throw new Error("The first line must be the token from automation.json.");
        continue;
      }
      if (line.trim()) await send(await commands.runLine(line));
      if (++served % linesPerTurn === 0) await new Promise((resume) => setImmediate(resume));
    }
  } catch (error) {
    await send({ verb: "", ok: false, error: describeError(error) });
  } finally {
    clearTimeout(deadline);
    socket.destroy();
  }
}
