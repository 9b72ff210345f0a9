import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { command, createdMod, writeFiles } from "./support/author.ts";
import { freePort } from "./support/browser.ts";
import { gameFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { Player } from "./support/player.ts";

const until = (read) => expect.poll(read, { timeout: 30_000 });

/** The DevTools protocol, as VS Code and Chrome speak it. */
async function attach(port: number) {
  const [{ webSocketDebuggerUrl }] = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const socket = new WebSocket(webSocketDebuggerUrl);
  onTestFinished(() => socket.close());
  const messages = [];
  socket.onmessage = ({ data }) => messages.push(JSON.parse(data));
  await once(socket, "open");
  const find = async (isWanted) => {
    await until(() => messages.some(isWanted)).toBe(true);
    return messages.find(isWanted);
  };
  let lastId = 0;
  async function send(method: string, params = {}) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    return (await find((message) => message.id === id)).result;
  }
  return { send, find };
}

test("melange dev streams the log, frames an error, bundles a new import, and stops at a breakpoint", async () => {
  const script = (more = "") =>
    `${more}\ninterface Count { frames: number }\nconst count: Count = { frames: 0 };\nwum.events.on("melange.frame", () => {\n  const doubled: number = 2 * ++count.frames;\n  if (doubled % 20 === 0) console.log("alive at", doubled);\n});`;
  const dir = await createdMod("typescript", {
    "main.ts": script(),
    "node_modules/greet/package.json": "{}",
    "node_modules/greet/index.js": 'exports.word = "hello";',
  });
  const port = await freePort();
  const args = [command, "dev", "--stand-in", "--scene", "menu", "--inspect", "--port", String(port)];
  const dev = spawn(process.execPath, args, { cwd: dir, env: { ...process.env, DISPLAY: "" } });
  const exited = once(dev, "exit");
  onTestFinished(async () => void (dev.kill("SIGINT") && (await exited)));
  let output = "";
  for (const stream of [dev.stdout, dev.stderr]) stream.on("data", (text) => (output += text));
  await until(() => output).toMatch(/info {2}alive at\s20/);
  expect(output).not.toContain("is running on Node");

  const { send, find } = await attach(port);
  await send("Debugger.enable");
  const parsed = (
    await find(({ method, params }) => method === "Debugger.scriptParsed" && params.url.endsWith("main.ts"))
  ).params;
  const map = JSON.parse(Buffer.from(parsed.sourceMapURL.split(",")[1], "base64").toString());
  expect(map).toMatchObject({ sources: ["melange:///my-mod/main.ts"], sourcesContent: [script()] });
  const { breakpointId } = await send("Debugger.setBreakpointByUrl", { url: parsed.url, lineNumber: 5 });
  const [frame] = (await find(({ method }) => method === "Debugger.paused")).params.callFrames;
  // Far longer than a call may take.
  const expression = "const end = Date.now() + 1000; while (Date.now() < end); doubled / count.frames";
  const { result } = await send("Debugger.evaluateOnCallFrame", { callFrameId: frame.callFrameId, expression });
  expect([frame.location.lineNumber, result.value]).toEqual([5, 2]);
  await send("Debugger.removeBreakpoint", { breakpointId });
  output = "";
  await send("Debugger.resume");
  await until(() => output).toMatch(/alive at[\s\S]*alive at/);
  expect(output).not.toContain("stopped");

  writeFiles(dir, { "main.ts": script("\nwum.draw.noSuchThing();") });
  await until(() => output).toMatch(
    /did not reload: main.ts:2: .*\n {2}1 \|\n> 2 \| wum.draw.noSuchThing\(\);\n {2}3 \| interface/,
  );
  writeFiles(dir, { "main.ts": script('import { word } from "greet"; console.log(word, "from npm");') });
  await until(() => output).toMatch(/hello\sfrom npm/);
  dev.kill("SIGINT");
  expect((await exited)[0]).toBe(130);
});

test("the author's error stays on screen until it is fixed, a grant outlasts edits, and no inspector is open", async () => {
  const script = (name: string) => `import { memory } from "melange:native";\nconsole.log("${name}", typeof memory);\n`;
  const dir = modFolder("mine", { "main.ts": script("first") }, { permissions: { unsafe: true } });
  const folder = gameFolder({ mods: [dir], settings: { "Dev.Mod": "mine" } });
  const game = await startGame(folder, { noWorld: true });
  const player = new Player(game);
  const toasts = async () => JSON.stringify((await game.ask<any>("overlay.stats")).toasts);
  await until(async () => {
    await player.click("Allow Deep Desert").catch(() => {});
    return game.ask("log.find first");
  }).toHaveLength(1);
  writeFiles(dir, { "main.ts": `${script("second")}wum.timers.after(0, () => nothing());` });
  await until(toasts).toContain("> 3 | wum.timers.after(0, () => nothing());");
  if (process.env.MELANGE_SCREENSHOTS) await game.ask(`screenshot ${join(process.env.MELANGE_SCREENSHOTS, "dev.png")}`);
  writeFiles(dir, { "main.ts": script("third") });
  await until(() => game.ask("log.find third")).toHaveLength(1);
  await until(toasts).not.toContain("Save a fix");
  expect(readFileSync(folder.logFile, "utf8")).not.toContain("debugger");
});
