// The task table, and the way from it to the match's Lua VM. Evidence: the game-state readers of the original Melange.
import { field, type Memory, pointer, pointerTo, struct, u16, u32 } from "@melange/native/layout";

const TaskTable = struct("TaskTable", { entries: field(0, pointer), capacity: field(0x16, u16) });
const TaskEntry = struct("TaskEntry", { free: field(8, u16), object: field(0xc, pointer), handle: field(0x14, u32) });
const taskEntryBytes = 0x24;
const TaskManager = struct("TaskManager", { table: field(0x1c, pointerTo(TaskTable)), time: field(0x38, u32) });
const GameFlow = struct("GameFlow", { scriptService: field(0xdd0, u32) });
const ScriptService = struct("XScriptService", { vtable: field(0, pointer), vm: field(0x38, pointer) });

const taskManager = 0x96d030;
const gameFlow = 0x95a298;
const scriptServiceVtable = 0x885574;
const noTask = 0xffff_ffff;

/** The object behind a task handle, or 0. A handle is a slot in its low 12 bits and a serial above. */
export function resolveTask(memory: Memory, handle: number): number {
  const table = TaskManager.tryAt(memory, memory.pointerAt(taskManager))?.table;
  const slot = handle & 0xfff;
  if (!table || slot >= table.capacity) return 0;
  const entry = TaskEntry.tryAt(memory, table.entries + slot * taskEntryBytes);
  return entry && entry.free === 0 && entry.handle === handle ? entry.object : 0;
}

/** The handles of the tasks in use. */
export function listTasks(memory: Memory): number[] {
  const table = TaskManager.tryAt(memory, memory.pointerAt(taskManager))?.table;
  const handles: number[] = [];
  for (let slot = 0; table && slot < table.capacity && table.capacity <= 0x1000; slot++) {
    const entry = TaskEntry.tryAt(memory, table.entries + slot * taskEntryBytes);
    if (entry?.free === 0 && (entry.handle & 0xfff) === slot) handles.push(entry.handle);
  }
  return handles;
}

/** The simulation's clock, in milliseconds. It stands still during a pause. */
export function readLogicTime(memory: Memory): number {
  return TaskManager.tryAt(memory, memory.pointerAt(taskManager))?.time ?? 0;
}

/** The handle of the match's script service, or 0. It tells two matches apart whose VMs have the same address. */
export function findMatchHandle(memory: Memory): number {
  const handle = GameFlow.tryAt(memory, memory.pointerAt(gameFlow))?.scriptService ?? 0;
  return handle === noTask ? 0 : handle;
}

/** The match's `lua_State`, or 0. A match, the attract demo included, exists exactly while this does. */
export function findMatchVm(memory: Memory): number {
  const handle = findMatchHandle(memory);
  if (handle === 0) return 0;
  const service = ScriptService.tryAt(memory, resolveTask(memory, handle));
  return service?.vtable === scriptServiceVtable ? service.vm : 0;
}
