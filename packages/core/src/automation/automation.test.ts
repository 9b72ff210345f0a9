import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { Commands, defineCommand, Modules, memoryLog, Settings } from "../index.ts";
import { scratchFolder } from "../scratch.test-support.ts";
import { automation, connectAutomation } from "./index.ts";

afterEach(() => vi.useRealTimers());

function start(ini) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "Melange.ini"), ini);
  const modules = new Modules(new Settings(join(folder, "Melange.ini")), memoryLog());
  onTestFinished(() => modules[Symbol.dispose]());
  const commands = new Commands();
  const fast = vi.fn(() => "fast");
  for (const [name, run] of Object.entries({ fast, slow: () => sleep(20, "slow"), big: () => 1n })) {
    commands.register(defineCommand({ name, summary: "", run }));
  }
  modules.start(automation, { commands, folder: join(folder, "Melange") });
  return { modules, fast, file: join(folder, "Melange", "automation.json") };
}

async function listening() {
  const game = start("[Automation]\nEnabled=1");
  const endpoint = await vi.waitFor(() => JSON.parse(readFileSync(game.file, "utf8")), 10_000);
  const dial = () => {
    const socket = connect(endpoint.port, "127.0.0.1").on("error", () => {});
    let heard = "";
    socket.on("data", (chunk) => {
      heard += chunk;
    });
    return { socket, closed: new Promise((resolve) => socket.on("close", () => resolve(heard))) };
  };
  return { ...game, ...endpoint, dial };
}

test("it is off by default", async () => {
  const { modules, file } = start("");
  expect(modules.list()[0].state).toBe("disabled");
  await expect(connectAutomation(file)).rejects.toThrow(/Enabled=1 under \[Automation\]/);
});

test("answers come in order, and stopping hangs up and removes the file", async () => {
  const { file, modules } = await listening();
  const client = await connectAutomation(file);
  expect(await Promise.all(["slow", "big", "{", "fast"].map(client.send))).toEqual([
    { verb: "slow", ok: true, result: "slow" },
    { verb: "big", ok: false, error: expect.stringContaining("not JSON") },
    { verb: "{", ok: false, error: expect.stringContaining("no verb") },
    { verb: "fast", ok: true, result: "fast" },
  ]);
  await expect(client.send("fast\nfast")).rejects.toThrow("one line");
  const unanswered = client.send("slow");
  modules[Symbol.dispose]();
  await expect(unanswered).rejects.toThrow("has closed");
  expect(existsSync(file)).toBe(false);
});

test("a script may send all its lines and close its end", async () => {
  const { dial, token } = await listening();
  const { socket, closed } = dial();
  socket.end(`${token}\r\nslow\r\n\r\n${"fast\n".repeat(100)}slow`);
  expect((await closed).trim().split("\n")).toHaveLength(102);
});

test.each(["", "0".repeat(64), "fast"])("the token %j runs nothing", async (wrong) => {
  const { dial, token, fast } = await listening();
  const { socket, closed } = dial();
  socket.write(`${wrong}\n${token}\nfast\n`);
  expect(JSON.parse(await closed).error).toContain("must be the token");
  expect(fast).not.toHaveBeenCalled();
});

test("overlong lines end the connection", async () => {
  const { dial, file } = await listening();
  const { socket, closed } = dial();
  socket.write("x".repeat(300));
  expect(await closed).toContain("limit of 256 bytes");
  using client = await connectAutomation(file);
  await expect(client.send(`fast ${"x".repeat(2 ** 20)}`)).rejects.toThrow("has closed");
});

test("a ninth client is refused, and a silent one loses its place after five seconds", async () => {
  const { dial, file } = await listening();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const silent = dial();
  await once(silent.socket, "connect");
  const clients = [];
  for (let count = 0; count < 7; count++) {
    clients.push(await connectAutomation(file));
    await clients[count].send("fast");
  }
  expect(await dial().closed).toBe("");
  vi.advanceTimersByTime(5000);
  await silent.closed;
  expect((await clients[0].send("fast")).ok).toBe(true);
});

test("a port that is taken turns the module off with a next step", async () => {
  const { port } = await listening();
  const { modules } = start(`[Automation]\nEnabled=1\nPort=${port}`);
  await vi.waitFor(() => expect(modules.list()[0].reason).toMatch(/EADDRINUSE.*another Port/), 10_000);
});
