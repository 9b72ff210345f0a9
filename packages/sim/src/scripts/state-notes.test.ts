import { expect, test } from "vitest";
import { noteBytes, StateNotes } from "./state-notes.ts";

function note(key: string, value: number | string, inStorage = false): string {
  const bytes = Buffer.alloc(noteBytes);
  bytes.set([typeof value === "number" ? 3 : 4, Number(inStorage)], 12);
  bytes.write(key, 16);
  if (typeof value === "number") bytes.writeFloatLE(value, 8);
  else bytes.write(value, 40);
  return bytes.toString("latin1");
}

test("names what changed in a tick, for as long as it is kept", () => {
  const notes = new StateNotes();
  notes.record(7, note("counter", 5) + note("same", 1) + note("gone", "x", true));
  notes.record(8, note("same", 1) + note("counter", 6));
  expect(notes.changes(8, "mod.x.env")).toEqual({
    "mod.x.env global counter": "5 -> 6",
    "mod.x.env storage gone": '"x" -> nil',
  });
  notes.record(8 + 512, "");
  expect(notes.changes(8, "mod.x.env")).toBeUndefined();
});
