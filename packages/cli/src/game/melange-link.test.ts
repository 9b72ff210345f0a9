import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { type GameFolder, melangeFiles } from "./folder.ts";
import { MelangeLink } from "./melange-link.ts";

/** A link to a Melange that answers each verb after `delayOf` it, or never. */
async function linkTo(delayOf: (verb: string) => number | undefined) {
  const server = createServer((socket) => {
    createInterface({ input: socket })
      .on("error", () => {})
      .on("line", (verb) => {
        const delay = verb === "token" ? undefined : delayOf(verb);
        if (delay !== undefined) setTimeout(() => socket.write(`${JSON.stringify({ verb, ok: true })}\n`), delay);
      });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const path = mkdtempSync(join(tmpdir(), "melange-test-"));
  const folder = { ...melangeFiles(path, path), automationFile: join(path, "automation.json") } as GameFolder;
  writeFileSync(
    folder.automationFile,
    JSON.stringify({ port: (server.address() as AddressInfo).port, token: "token" }),
  );
  const link = new MelangeLink(folder, { running: () => true, giveMelangeTime: () => sleep(1000) });
  onTestFinished(() => {
    link.close();
    server.close();
    rmSync(path, { recursive: true });
  });
  return link;
}

test("a slow verb is waited for while Melange is alive", async () => {
  const link = await linkTo((verb) => (verb === "slow" ? 3500 : 0));
  expect(await link.ask("slow")).toEqual({ verb: "slow", ok: true });
});

test("a dead runtime, whose socket stays open, fails the verb and points to the log", async () => {
  const link = await linkTo(() => undefined);
  await expect(link.ask("ready")).rejects.toThrow(/stopped answering.*Melange\.log/);
});
