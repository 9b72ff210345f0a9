import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MadeUpMatch } from "@melange/wormsign/made-up-match";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { replayCommand } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "replays Игры "));
const at = (name: string) => join(folder, `${name}.wsr`);

async function run(...args: string[]) {
  const print = vi.spyOn(console, "log").mockImplementation(() => {});
  const code = await replayCommand.run(args);
  return { code, text: print.mock.lastCall?.[0] as string };
}

beforeAll(async () => {
  const matches = {
    plain: {},
    hurt: { hurtFrom: 512 },
    mod: { modDiffersFrom: 77 },
    other: { contributor: "mod.x.env" },
  };
  for (const [name, options] of Object.entries(matches)) {
    await (await new MadeUpMatch(options).record(at(name), 600)).close({ reason: "match-end" });
  }
  const whole = readFileSync(at("plain"));
  writeFileSync(at("cut"), whole.subarray(0, whole.lastIndexOf("TICK", whole.indexOf("INDX")) + 30));
  writeFileSync(at("text"), "hello");
});
afterAll(() => rmSync(folder, { recursive: true }));

test("info summarises a recording, and says incomplete only of a cut one", async () => {
  const { code, text } = await run("info", at("plain"));
  expect([code, text.includes("incomplete")]).toEqual([0, false]);
  expect(text).toContain("Ticks         600 (1 to 600, 0:12)");
  expect(await run("info", at("cut"))).toEqual({
    code: 0,
    text: expect.stringMatching(/incomplete[\s\S]*500 \(1 to 500/),
  });
  expect(JSON.parse((await run("info", "--json", at("cut"))).text).match).toMatchObject({
    complete: false,
    ticks: 500,
  });
});

test("diff finds the first differing tick, and names the field or the mod", async () => {
  const hurt = await run("diff", at("plain"), at("hurt"));
  expect(hurt.code).toBe(1);
  expect(hurt.text).toMatch(/^First difference at tick 512 \(0:10\), in worms\n[\s\S]*\nworms\[3\].energy 100 -> 1$/);
  expect((await run("diff", at("mod"), at("cut"))).text).toMatch(
    /^First difference at tick 77 \(0:01\), in mod.rules.hash/,
  );
  expect(await run("diff", at("cut"), at("hurt"))).toEqual({
    code: 0,
    text: "No difference in the 500 ticks that both hold.\nThe first ends at tick 500, and the second at tick 600.",
  });
  expect((await run("diff", at("plain"), at("other"))).text).toContain("only the engine hashes are compared");
});

test("a file that cannot be used is named, with the reason", async () => {
  await expect(run("diff", at("plain"), at("text"))).rejects.toThrow("text.wsr cannot be read: it is not a Wormsign");
  await expect(run("info", at("gone"))).rejects.toThrow("gone.wsr cannot be read: there is no such file.");
  await expect(run("info", folder)).rejects.toThrow("it is a folder");
  await expect(run("diff", at("plain"))).rejects.toThrow("Use melange replay");
});
