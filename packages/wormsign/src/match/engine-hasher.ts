import { Hash64 } from "@melange/core/hash64";
import {
  generators,
  hashedOffsets,
  hashedWormFields,
  PayloadEntity,
  scheduler,
  teamSlots,
  wormSlots,
} from "@melange/engine/bindings";
import type { GameClasses } from "@melange/engine/state";
import type { Memory } from "@melange/native/layout";
import { detailRecord } from "../portable/detail.ts";
import { tickMs, tickRecord } from "../portable/tick-record.ts";
import { writeCamera } from "./camera.ts";
import { PageChecks } from "./page-checks.ts";
import type { TickHistory } from "./tick-history.ts";

/** The task whose due time ended the tick. It has already left its queue. */
export interface NextTask {
  object: number;
  dueTime: number;
  category: number;
}

const [TIME, TURN, WORMS, TASKS, PROJECTILES, TEAMS] = [0, 1, 2, 3, 4, 5] as const;
const maxQueueBytes = 32_768;
const taskSlots = 4096;
const motionBytes = 24;

/**
 * The words to copy, each as its offset in the container and, above that, in the 93 bytes. A field's last word may reach
 * past it, where the next field is then written.
 */
function wormWordsOf(fields: typeof hashedWormFields): Int32Array {
  const words: number[] = [];
  let to = 0;
  for (const [from, bytes] of fields) {
    for (let at = 0; at < bytes; at += 4) words.push(from + at + ((to + at) << 16));
    to += bytes;
  }
  return Int32Array.from(words);
}

function copyWords(words: Int32Array, source: DataView, from: number, target: DataView, to: number): void {
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as number;
    target.setInt32(to + (word >> 16), source.getInt32(from + (word & 0xffff), true), true);
  }
}

/** Reads the game at a tick's end into the history's next tick record and detail record. It allocates nothing. */
export class EngineHasher {
  readonly #memory: Memory;
  readonly #classes: Pick<GameClasses, "of">;
  readonly #pages: PageChecks;
  readonly #record: Uint8Array;
  readonly #recordView: DataView;
  readonly #detail: Uint8Array;
  readonly #view: DataView;
  readonly #wormWords = wormWordsOf(hashedWormFields);
  readonly #hash = new Hash64();
  readonly #projectileHash = new Hash64();
  /** One category's number, and then a due time and a vtable for each of its tasks. */
  readonly #tasks = new Int32Array(3 + maxQueueBytes / 4);
  readonly #taskBytes = new Uint8Array(this.#tasks.buffer);
  /** By slot: the object and vtable last seen there, and whether that is a projectile. The last is for `NextTask`. */
  readonly #known = new Int32Array(3 * (taskSlots + 1));
  readonly #spare = new DataView(new ArrayBuffer(motionBytes));
  readonly #spareBytes = new Uint8Array(this.#spare.buffer);
  /** The end of the detail record so far. */
  #at = 0;
  #projectiles = 0;
  /** The task table's first entry, and how many from there on are known to be readable. */
  #entries = 0;
  #readableSlots = 0;

  constructor(memory: Memory, classes: Pick<GameClasses, "of">, { latestRecord, latestDetail }: TickHistory) {
    this.#memory = memory;
    this.#classes = classes;
    this.#pages = new PageChecks(memory);
    this.#record = latestRecord;
    this.#recordView = new DataView(latestRecord.buffer, latestRecord.byteOffset);
    this.#detail = latestDetail;
    this.#view = new DataView(latestDetail.buffer, latestDetail.byteOffset);
  }

  beginMatch(): void {
    this.#known.fill(0);
    this.#readableSlots = 0;
  }

  /** Fills in all of the tick record that is read from memory, and gives the length of the detail record. */
  run(tick: number, team: number, worm: number, next: NextTask): number {
    const memory = this.#memory;
    const view = this.#view;
    const hash = this.#hash;
    this.#pages.forget();
    view.setInt32(0, tick, true);
    view.setInt32(4, memory.i32(generators[0].state), true);
    view.setInt32(8, memory.i32(generators[1].state), true);
    view.setInt32(12, team, true);
    view.setInt32(16, worm, true);
    this.#recordView.setInt32(tickRecord.rngLogic, view.getInt32(4, true), true);
    this.#recordView.setInt32(tickRecord.rngSecond, view.getInt32(8, true), true);
    this.#at = detailRecord.headSize;

    this.#store(
      TIME,
      hash
        .reset()
        .u32(tick * tickMs)
        .bytes(this.#detail, 4, 8),
    );
    this.#store(TURN, hash.reset().bytes(this.#detail, 12, 20));
    this.#readWorms();
    this.#readTeams();
    this.#readTasks(next);
    writeCamera(memory, this.#pages, view, this.#at);
    hash
      .reset()
      .bytes(this.#record, tickRecord.components, tickRecord.rngLogic)
      .writeTo(this.#record, tickRecord.engine);
    return this.#at + detailRecord.cameraSize;
  }

  #store(component: number, hash: Hash64): void {
    hash.writeTo(this.#record, tickRecord.components + 8 * component);
  }

  #containerOf(handles: number, slot: number, vtable: number): number {
    const pages = this.#pages;
    const descriptor = this.#memory.u32(handles + 4 * slot);
    const details = pages.pointerIn(descriptor, hashedOffsets.details);
    const container = pages.pointerIn(details, hashedOffsets.container);
    return pages.pointerIn(container, 0) === vtable ? container : 0;
  }

  #readWorms(): void {
    const memory = this.#memory;
    const view = this.#view;
    const detail = this.#detail;
    const hash = this.#hash.reset();
    const countAt = this.#at++;
    let count = 0;
    for (let slot = 0; slot < wormSlots.count; slot++) {
      const container = this.#containerOf(wormSlots.handles, slot, wormSlots.vtable);
      if (container === 0) continue;
      count++;
      const at = this.#at + 1;
      this.#at = at + detailRecord.wormBytes;
      hash.u32(slot);
      if (!this.#pages.has(container, hashedOffsets.wormBytes)) {
        detail[at - 1] = slot | detailRecord.unreadable;
        detail.fill(0, at, this.#at);
        continue;
      }
      detail[at - 1] = slot;
      copyWords(this.#wormWords, memory.viewOf(container), memory.offsetIn(container), view, at);
      hash.bytes(detail, at, this.#at);
    }
    detail[countAt] = count;
    this.#store(WORMS, hash);
  }

  #readTeams(): void {
    const memory = this.#memory;
    const detail = this.#detail;
    const hash = this.#hash.reset();
    const countAt = this.#at++;
    let count = 0;
    for (let slot = 0; slot < teamSlots.count; slot++) {
      const container = this.#containerOf(teamSlots.handles, slot, teamSlots.vtable);
      if (container === 0 || !this.#pages.has(container, hashedOffsets.teamActive + 1)) continue;
      count++;
      const at = this.#at;
      this.#at += 6;
      detail[at] = slot;
      detail[at + 1] = memory.u8(container + hashedOffsets.teamActive);
      this.#view.setInt32(at + 2, memory.i32(container + hashedOffsets.teamScore), true);
      hash.u32(slot).bytes(detail, at + 1, this.#at);
    }
    detail[countAt] = count;
    this.#store(TEAMS, hash);
  }

  #readTasks(next: NextTask): void {
    const inner = this.#pages.pointerIn(this.#memory.u32(scheduler.manager), scheduler.inner);
    const countAt = this.#at;
    this.#at += 2;
    this.#projectiles = 0;
    this.#hash.reset();
    this.#projectileHash.reset();
    for (let category = 1; category <= 2; category++) this.#readQueue(inner, category, next);
    this.#view.setUint16(countAt, this.#projectiles, true);
    this.#store(TASKS, this.#hash);
    this.#store(PROJECTILES, this.#projectileHash);
  }

  #readQueue(inner: number, category: number, next: NextTask): void {
    const memory = this.#memory;
    const pages = this.#pages;
    const tasks = this.#tasks;
    const queue = pages.pointerIn(inner, scheduler.queue + category * scheduler.categoryBytes);
    const table = pages.pointerIn(inner, scheduler.table + category * scheduler.categoryBytes);
    if (!pages.has(queue, scheduler.queueEnd + 4) || !pages.has(table, 4)) return;
    const entries = memory.u32(table);
    const begin = memory.u32(queue + scheduler.queueBegin);
    const bytes = memory.u32(queue + scheduler.queueEnd) - begin;
    if (bytes < 0 || bytes > maxQueueBytes || (bytes > 0 && !pages.has(begin, bytes))) return;

    let words = 0;
    tasks[words++] = category;
    if (next.category === category) {
      tasks[words++] = next.dueTime;
      tasks[words++] = this.#visit(taskSlots, next.object, next.dueTime, category);
    }
    if (entries !== this.#entries) this.#readableSlots = 0;
    this.#entries = entries;
    const items = memory.viewOf(begin);
    const first = memory.offsetIn(begin);
    const tableView = memory.viewOf(entries);
    const firstEntry = memory.offsetIn(entries);
    const { entryBytes, entryHandle, entryObject } = scheduler;
    for (let at = first; at + 8 <= first + bytes; at += 8) {
      const handle = items.getInt32(at, true);
      const dueTime = items.getInt32(at + 4, true);
      const slot = handle & (taskSlots - 1);
      const entry = firstEntry + slot * entryBytes;
      const resolves =
        handle !== -1 &&
        (slot < this.#readableSlots || this.#checkSlot(slot)) &&
        tableView.getInt32(entry + entryHandle, true) === handle;
      tasks[words++] = dueTime;
      tasks[words++] = resolves
        ? this.#visit(slot, tableView.getUint32(entry + entryObject, true), dueTime, category)
        : 0;
    }
    this.#hash.bytes(this.#taskBytes, 0, 4 * words);
  }

  #checkSlot(slot: number): boolean {
    if (!this.#pages.has(this.#entries, (slot + 1) * scheduler.entryBytes)) return false;
    this.#readableSlots = slot + 1;
    return true;
  }

  /** Gives a task's vtable. An object is checked once: the scheduler is about to call any that a handle leads to. */
  #visit(slot: number, object: number, dueTime: number, category: number): number {
    const known = this.#known;
    const at = 3 * slot;
    if (object === 0 || (known[at] !== (object | 0) && !this.#pages.has(object, 4))) return 0;
    known[at] = object;
    const vtable = this.#memory.i32(object);
    if (known[at + 1] !== vtable) {
      known[at + 1] = vtable;
      known[at + 2] = Number(this.#classes.of(vtable >>> 0).bases.includes(PayloadEntity.name));
    }
    if (known[at + 2] === 1) this.#readProjectile(object + hashedOffsets.projectileMotion, vtable, dueTime, category);
    return vtable;
  }

  #readProjectile(motion: number, vtable: number, dueTime: number, category: number): void {
    const readable = this.#pages.has(motion, motionBytes);
    for (let at = 0; at < motionBytes; at += 4) {
      this.#spare.setInt32(at, readable ? this.#memory.i32(motion + at) : 0, true);
    }
    this.#projectileHash.u32(vtable).bytes(this.#spareBytes);
    if (this.#projectiles === detailRecord.maxProjectiles) return;
    this.#projectiles++;
    this.#view.setInt32(this.#at, vtable, true);
    this.#view.setInt32(this.#at + 4, dueTime, true);
    this.#detail[this.#at + 8] = category;
    this.#detail.set(this.#spareBytes, this.#at + 9);
    this.#at += 9 + motionBytes;
  }
}
