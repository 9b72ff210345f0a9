import { hashedWormFields } from "@melange/engine/bindings";
import { memoryOfBuffer } from "@melange/native/layout";
import { assert, integer, property } from "fast-check";
import { expect, test } from "vitest";
import { Contributors } from "../portable/contributors.ts";
import { readDetail } from "../portable/detail.ts";
import { componentMask, componentsIn, Hash64, readTick } from "../portable/index.ts";
import { cameraContributor } from "./camera.ts";
import { EngineHasher } from "./engine-hasher.ts";
import { TickClock } from "./tick-clock.ts";
import { TickHistory } from "./tick-history.ts";

const [base, end, heap] = [0x95_0000, 0x99_0000, 0x98_0000];
const [scriptService, shell] = [0x885574, 0x85b504];
const noTask = { object: 0, dueTime: 0, category: 0 };

/** The game of the format's check values. Its addresses are spelt out here a second time. */
function fakeGame() {
  const memory = memoryOfBuffer(base, new ArrayBuffer(end - base));
  let free = heap;
  const object = (fields: Record<number, number>, bytes = 0x140) => {
    for (const [offset, value] of Object.entries(fields)) memory.setU32(free + Number(offset), value);
    free += bytes;
    return free - bytes;
  };
  const slot = (address: number, container: number) => {
    memory.setU32(address, object({ 4: object({ 28: container }) }));
    return container;
  };
  const worm = slot(0x95b4a8, object({ 0: 0x8747d4 }));
  slot(0x95b528, object({ 0: 0x874e40, 104: 1 }));
  const entries = object({}, 100 * 0x24);
  const table = object({ 0: entries });
  const queues = [1, 2].map(() => {
    const items = object({}, 100 * 8);
    return object({ 12: items, 16: items });
  }) as [number, number];
  memory.setU32(0x96d030, object({ 28: object({ 52: queues[0], 60: table, 64: queues[1], 72: table }) }));
  memory.setU32(0x96d034, 0x12345678);

  let tasks = 0;
  const queue = (category: 1 | 2, handle: number, dueTime: number) => {
    const at = memory.u32((queues[category - 1] as number) + 16);
    memory.setU32(at, handle);
    memory.setU32(at + 4, dueTime);
    memory.setU32((queues[category - 1] as number) + 16, at + 8);
  };
  const schedule = (category: 1 | 2, task: number, dueTime: number) => {
    memory.setU32(entries + 0x24 * tasks + 0xc, task);
    memory.setU32(entries + 0x24 * tasks + 0x14, 0x3000 + tasks);
    queue(category, 0x3000 + tasks++, dueTime);
    return task;
  };

  const history = new TickHistory();
  const classes = { of: (vtable: number) => ({ name: "", bases: vtable === shell ? ["PayloadLogicEntity"] : [] }) };
  const hasher = new EngineHasher(memory, classes, history);
  const hash = (next = noTask) => {
    const length = hasher.run(1, 0, 3, next);
    const record = history.latestRecord.slice();
    return { ...readTick(record), record, length, detail: readDetail(history.latestDetail.slice(0, length)) };
  };
  return { memory, object, slot, worm, queues, queue, schedule, history, hash };
}

const hashOf = (...words: number[]) => new Hash64().bytes(new Uint8Array(Uint32Array.from(words).buffer)).hex;

test("gives the format's check values", () => {
  const game = fakeGame();
  game.schedule(1, game.object({ 0: scriptService }), 40);
  expect(game.hash()).toMatchObject({
    engine: "f9abba982a8bbdb1",
    components: [
      ...["ffd37e1afdfe34e7", "680e0965aced1c30", "f59771e66f97dd19"],
      ...["21440bb8debcdd4f", "14650fb0739d0383", "d653ee19d185ba56"],
    ],
    rngLogic: 0x12345678,
  });
});

test("the task about to run comes first, and a dead handle has no vtable", () => {
  const game = fakeGame();
  game.schedule(2, game.object({ 0: 0x111 }), 60);
  game.queue(2, 0x4000, 80);
  game.queue(2, -1, 100);
  const next = { object: game.object({ 0: 0x222 }), dueTime: 40, category: 2 };
  expect(game.hash(next).components[3]).toBe(hashOf(1, 2, 40, 0x222, 60, 0x111, 80, 0, 100, 0));
});

test("a queue that makes no sense is left out, and wild pointers are not followed", () => {
  const game = fakeGame();
  game.memory.setU32(game.queues[0] + 16, 0);
  game.schedule(2, 0x7000_0000, 40);
  game.memory.setU32(0x95b4a8 + 4, 0xffff_fff0);
  game.memory.setU32(end - 8, 0x8747d4);
  game.slot(0x95b4a8 + 8, end - 8);
  game.memory.setU32(0x95c370, 0x6000_0000);
  const { components, detail } = game.hash();
  expect(components[3]).toBe(hashOf(2, 40, 0));
  expect(detail).toMatchObject({ worms: [{ slot: 0 }, { slot: 2, unreadable: true }], camera: { present: false } });
});

test("every projectile is hashed, and the first 64 are detailed", () => {
  const game = fakeGame();
  const shells = Array.from({ length: 70 }, () => game.schedule(2, game.object({ 0: shell, 44: 0x3f80_0000 }, 64), 40));
  const { components, detail } = game.hash();
  expect(components[4]).toBe(hashOf(...shells.flatMap(() => [shell, 0, 0x3f80_0000, 0, 0, 0, 0])));
  expect(detail.projectiles).toHaveLength(64);
  expect(detail.projectiles[0]).toEqual({ vt: "0x0085b504", time: 40, cat: 2, pos: [0, 1, 0], vel: [0, 0, 0] });
});

test("a worm's fields land under their names", () => {
  const { memory, worm, hash } = fakeGame();
  const offsets = {
    ...{ f_cc: 0xcc, f_d4: 0xd4, energySrc: 0xe4, physicsState: 0xf0, weapon: 0xf4, f_f8: 0xf8 },
    ...{ f_10c: 0x10c, f_110: 0x110, energy: 0x11e, active: 0x124, team: 0x127 },
  };
  for (const offset of [...Object.values(offsets), 0xd0, 0xd8, 0xe0]) memory.setU8(worm + offset, offset);
  for (const offset of [0x20, 0x2c, 0x38, 0x50, 0x8c]) memory.setF32(worm + offset + 8, offset);
  expect(hash().detail.worms[0]).toEqual({
    ...Object.fromEntries(Object.entries(offsets).map(([name, offset]) => [name, offset & 0xff])),
    ...{ slot: 0, f_d0: "0x000000d0", f_d8: "0x000000d8", f_e0: "0x000000e0", normal: [0, 0, 0x20] },
    ...{ aftertouch: [0, 0, 0x2c], pos: [0, 0, 0x38], vel: [0, 0, 0x50], rot: [0, 0, 0x8c] },
  });
});

test("a worm's byte changes the hash exactly if it is a hashed one", async () => {
  const { memory, worm, hash } = fakeGame();
  const before = hash().record;
  const changes = property(integer({ min: 4, max: 0x128 }), integer({ min: 1, max: 255 }), (offset, value) => {
    memory.setU8(worm + offset, value);
    const differing = componentsIn(componentMask(before, hash().record));
    memory.setU8(worm + offset, 0);
    const isHashed = hashedWormFields.some(([from, bytes]) => offset >= from && offset < from + bytes);
    expect(differing).toEqual(isHashed ? ["worms"] : []);
  });
  await assert(changes, { seed: 1, numRuns: 600 });
});

test("the camera is in the detail, and in the hash only as a contributor", () => {
  const { memory, object, history, hash } = fakeGame();
  const without = hash();
  const contributors = new Contributors();
  contributors.add(cameraContributor(history.latestDetail, () => without.length));
  const value = () => {
    contributors.run(1, new Uint8Array(8), 0);
    return Buffer.from(contributors.values).reverse().toString("hex");
  };
  expect(value()).toBe(new Hash64().bytes(new Uint8Array(37)).hex);
  const cameras = object({ 4: object({ 4: 0x3f80_0000, 44: 3 }) });
  memory.setU32(0x95c370, object({ 652: 1, 672: cameras, 676: cameras + 8 }, 0x2b0));
  const { engine, detail } = hash();
  expect(engine).toBe(without.engine);
  expect(detail.camera).toMatchObject({ index: 1, count: 2, view: 3, pos: [1, 0, 0], hash: value() });
});

test("a tick ends at the first task of a later one, and only once", () => {
  const clock = new TickClock();
  const ended = [9000, 1, 20, 21, 40, 100, 15, 100, 101].map((time) => clock.reach(time));
  expect(ended).toEqual([-1, -1, -1, 1, -1, 2, -1, -1, 5]);
});

test("the history forgets what is too old, and a match that is over", () => {
  const history = new TickHistory();
  for (let tick = 1; tick <= 5000; tick++) {
    history.latestRecord[0] = history.latestDetail[0] = tick;
    history.keep(tick, 3, Uint8Array.of(tick));
  }
  expect([history.record(904), history.record(905)?.[0]]).toEqual([undefined, 905 & 0xff]);
  expect([history.detail(4488), history.detail(4489)]).toEqual([undefined, Uint8Array.of(4489, 0, 0)]);
  expect(history.contributorValues(4999)).toEqual(Uint8Array.of(4999));
  history.clear();
  expect(history.record(5000)).toBeUndefined();
});
