import * as fc from "fast-check";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { CommandError, Commands, currentOwner, defineCommand, memoryLog, runAs } from "../index.ts";

const params = v.object({
  id: v.string(),
  count: v.optional(v.pipe(v.number(), v.integer())),
  on: v.optional(v.boolean()),
  note: v.optional(v.string()),
});
const commands = new Commands();
commands.register(
  defineCommand({
    name: "Echo",
    summary: "Echoes.",
    params,
    words: ["id", "count", "on", "note"],
    run: (given) => given,
  }),
);
commands.register(defineCommand({ name: "nothing", summary: "", run: () => {} }));

test.each([
  ["  ECHO 007\r", { id: "007" }],
  ['echo "a b" -3 on C:\\my files\\it\'s "x"', { id: "a b", count: -3, on: true, note: 'C:\\my files\\it\'s "x"' }],
  ["echo '{x' 0x10 0 \"C:\\a b\\\"", { id: "{x", count: 16, on: false, note: "C:\\a b\\" }],
  ['echo {"id": "a", "on": true}', { id: "a", on: true }],
  ["nothing", null],
])("runs %j", async (line, result) => {
  expect(await commands.runLine(line)).toEqual({ verb: line.trim().split(" ")[0], ok: true, result });
});

test.each([
  ["echo", /^id is missing. Usage: Echo <id> \[count\] \[on\] \[note\]$/],
  ["echo a many", /^count: .*number.*"many"/],
  ["echo a 1.5", /^count: .*integer/],
  ['echo {"id": 1}', /^id: .*string/],
  ['echo {"id": "a", "cuont": 1}', /no parameter "cuont"/],
  ["echo {id}", /not valid JSON/],
  ["nothing more", /"more" was not expected/],
  ["constructor", /no verb/],
])("explains %j", async (line, error) => {
  expect(await commands.runLine(line)).toMatchObject({ ok: false, error: expect.stringMatching(error) });
});

test("help lists the verbs", async () => {
  const { result } = await commands.runLine("help");
  expect(result.map(({ verb }) => verb)).toEqual(["Echo", "help", "nothing"]);
});

test("the first registration of a name answers until it leaves", async () => {
  const log = memoryLog();
  const registry = new Commands(log.category("commands"));
  const [first] = ["x", "X"].map((name) => registry.register(defineCommand({ name, summary: "", run: () => name })));
  expect((await registry.runLine("X")).result).toBe("x");
  expect(log.find("is hidden")).toHaveLength(1);
  first[Symbol.dispose]();
  expect((await registry.runLine("x")).result).toBe("X");
});

test("a command runs as its owner, who answers for all but a CommandError", async () => {
  const owner = { name: "Owner", fail: vi.fn() };
  const run = vi.fn(() => currentOwner().name);
  const registry = new Commands();
  runAs(owner, () => registry.register(defineCommand({ name: "x", summary: "", run })));
  expect((await registry.runLine("x")).result).toBe("Owner");
  run.mockRejectedValueOnce(new CommandError("No such mod.")).mockRejectedValueOnce(new Error("bug"));
  expect((await registry.runLine("x")).error).toBe("No such mod.");
  expect(owner.fail).not.toHaveBeenCalled();
  expect((await registry.runLine("x")).error).toBe("bug");
  expect(owner.fail).toHaveBeenCalledOnce();
});

test("any parameters get a result or a worded refusal", async () => {
  const rest = fc.string({ unit: fc.constantFrom(" ", '"', "'", "{", "}", ":", "1", "on", "\\", '"id"') });
  await fc.assert(
    fc.property(rest, async (text) => {
      const reply = await commands.runLine(`echo ${text}`);
      return reply.ok ? typeof reply.result.id === "string" : /Usage:|not valid JSON/.test(reply.error);
    }),
    { seed: 4, numRuns: 1000 },
  );
});
