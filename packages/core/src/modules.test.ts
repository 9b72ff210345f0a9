import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  currentOwner,
  defineModule,
  defineSettings,
  disposable,
  Modules,
  memoryLog,
  runAs,
  Settings,
  Signal,
  setting,
  Unavailable,
  version,
} from "./index.ts";
import { scratchFolder } from "./scratch.test-support.ts";

function setUp(ini = "") {
  const path = join(scratchFolder(), "Melange.ini");
  writeFileSync(path, ini);
  const log = memoryLog();
  const modules = new Modules(new Settings(path), log);
  onTestFinished(() => modules[Symbol.dispose]());
  return { path, log, modules };
}

const boom = () => {
  throw new Error("boom");
};

test("the version is the workspace's", () => {
  expect(version).toBe(JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8")).version);
});

test("a module gets its needs and settings, and modules stop in reverse order", () => {
  const { modules } = setUp("[A]\nCount=7");
  const seen = [];
  const settings = defineSettings("A", "", { Count: setting.int(1, "") });
  const start = ({ tag, settings, owned }) => owned.defer(() => seen.push([tag, settings.Count]));
  expect(modules.start(defineModule({ name: "A", settings, start }), { tag: "a" })).toBe(true);
  modules.start(defineModule({ name: "B", start }), { tag: "b" });
  modules[Symbol.dispose]();
  expect(seen).toEqual([
    ["b", undefined],
    ["a", 7],
  ]);
});

test("a start that throws halfway is undone in reverse order, past an undo that throws too", () => {
  const { modules, log } = setUp();
  const undone = [];
  const start = ({ owned }) => {
    owned.use(disposable(() => undone.push(1)));
    owned.defer(boom);
    owned.adopt(3, (value) => undone.push(value));
    throw new TypeError("halfway");
  };
  expect(modules.start(defineModule({ name: "Half", start }), {})).toBe(false);
  expect(undone).toEqual([3, 1]);
  expect(log.records.map(({ msg }) => msg)).toEqual([
    expect.stringMatching(/^Half was switched off.*TypeError: halfway.*Enabled=0 under \[Half\]/),
    "Half could not undo all it had set up: boom",
  ]);
});

test.each([
  ["throws", boom],
  ["rejects", async () => boom()],
])("a listener that %s switches off only its module", async (_, bad) => {
  const { modules, log } = setUp();
  const frame = new Signal();
  const good = vi.fn();
  modules.start(defineModule({ name: "Bad", start: ({ owned }) => owned.use(frame.on(bad)) }), {});
  modules.start(defineModule({ name: "Good", start: ({ owned }) => owned.use(frame.on(good)) }), {});
  frame.emit();
  frame.emit();
  await vi.waitFor(() => expect(modules.list().map(({ state }) => state)).toEqual(["failed", "running"]));
  expect([frame.size, good.mock.calls.length]).toEqual([1, 2]);
  expect(log.records.filter(({ lvl }) => lvl === "error")).toMatchObject([{ cat: "bad", data: { stack: /boom/ } }]);
});

test("what a module registers after failing during its own start is undone too", () => {
  const { modules } = setUp();
  const signal = new Signal();
  const start = ({ owned }) => {
    owned.use(signal.on(boom));
    signal.emit();
    owned.use(signal.on(() => {}));
  };
  expect(modules.start(defineModule({ name: "Early", start }), {})).toBe(false);
  expect(signal.size).toBe(0);
});

test("disabled and unavailable modules are off without an error", () => {
  const { modules, log, path } = setUp("[a]\nenabled=off\n");
  const unavailable = (quiet) => () => {
    throw new Unavailable("this build is unknown", { quiet });
  };
  modules.start(defineModule({ name: "A", start: boom }), {});
  modules.start(defineModule({ name: "B", enabledByDefault: false, start: boom }), {});
  modules.start(defineModule({ name: "C", start: unavailable(false) }), {});
  modules.start(defineModule({ name: "D", start: unavailable(true) }), {});
  expect(modules.list().map(({ state }) => state)).toEqual(["disabled", "disabled", "unavailable", "unavailable"]);
  expect(log.records).toEqual([
    { lvl: "warn", cat: "c", msg: "C is off because this build is unknown." },
    { lvl: "debug", cat: "d", msg: "D is off because this build is unknown." },
  ]);
  modules[Symbol.dispose]();
  expect(readFileSync(path, "utf8")).toContain("[B]\n; Whether B runs.\nEnabled=0\n");
});

test("a signal tolerates changes while it emits, and logs a failure that has no owner", () => {
  const { log } = setUp();
  const signal = new Signal();
  const seen = [];
  const first = signal.on(() => {
    first[Symbol.dispose]();
    second[Symbol.dispose]();
    signal.on((value) => seen.push(`late ${value}`));
    boom();
  });
  const second = signal.on(() => seen.push("removed"));
  signal.on((value) => seen.push(`third ${value}`));
  signal.emit(1);
  signal.emit(2);
  expect(seen).toEqual(["third 1", "third 2", "late 2"]);
  expect(log.find("boom")).toHaveLength(1);
});

test("the current owner heals after V8 has cut a callback off", async () => {
  setUp();
  const [outer, inner] = ["outer", "inner"].map((name) => ({ name, fail: vi.fn() }));
  const spin = () =>
    runAs(inner, () => {
      for (;;);
    });
  const cutOff = () => expect(() => runInNewContext("spin()", { spin }, { timeout: 50 })).toThrow(/timed out/);
  runAs(outer, cutOff);
  expect(outer.fail).not.toHaveBeenCalled();
  expect(currentOwner()).toBeUndefined();
  cutOff();
  await vi.waitFor(() => expect(currentOwner()).toBeUndefined(), 5000);
});

test("a moved DisposableStack hands over its work, which runs once", () => {
  const undo = vi.fn();
  const stack = new DisposableStack();
  stack.defer(undo);
  const heir = stack.move();
  stack.dispose();
  expect(undo).not.toHaveBeenCalled();
  expect(() => stack.defer(undo)).toThrow(ReferenceError);
  heir.dispose();
  heir.dispose();
  expect(undo).toHaveBeenCalledOnce();
});
