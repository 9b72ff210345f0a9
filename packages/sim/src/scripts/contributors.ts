import { memory } from "@melange/native";
import type { SimContributor } from "../match-vm.ts";
import type { Script } from "./script.ts";
import { noteBytes, StateNotes } from "./state-notes.ts";

export type EnvDigest = "changed" | "always" | "off";

/** Offsets in `ScriptState`. */
const [hashCalls, digest, end] = [4, 16, 24];
const maxNotes = 128;

function nameOf({ id }: Script, part: string, taken: ReadonlySet<string>): string {
  const stem = id.replace(/[^\w.-]/g, "_").slice(0, 63 - `mod..${part}`.length);
  let name = `mod.${stem}.${part}`;
  // Two long ids can be cut to the same.
  for (let number = 2; taken.has(name); number++) name = `mod.${stem.slice(0, -4)}_${number}.${part}`;
  return name;
}

function envContributor(script: Script, name: string, mode: EnvDigest, onTooLarge: () => void): SimContributor {
  const { vm } = script.home;
  vm.slots.clear().scalar("storage");
  const storageKey = vm.keepWritten();
  const { buffer, byteOffset } = memory.live(vm.library.notes, maxNotes * noteBytes);
  const noted = Buffer.from(buffer, byteOffset, maxNotes * noteBytes);
  const history = new StateNotes();
  let notes = "";
  let hasWarned = false;
  return {
    name,
    feed(hash, tick): void {
      if (script.loaded && (script.hasRun || mode === "always")) {
        script.hasRun = false;
        const count = vm.library.digest(script.stateAddress, script.globals, script.simTable, storageKey);
        notes = noted.toString("latin1", 0, Math.max(count, 0) * noteBytes);
        if (count < 0 && !hasWarned) onTooLarge();
        hasWarned ||= count < 0;
      }
      history.record(tick, notes);
      hash.bytes(script.state, digest, end);
    },
    changes: (tick) => history.changes(tick, name),
  };
}

/** `mod.<id>.env` and `mod.<id>.hash`. Their names are added to `taken`. */
export function contributorsOf(
  script: Script,
  mode: EnvDigest,
  taken: Set<string>,
  onTooLarge: () => void,
): SimContributor[] {
  const { state } = script;
  const calls: SimContributor = {
    name: nameOf(script, "hash", taken),
    feed(hash): void {
      hash.bytes(state, hashCalls, digest);
      for (let at = hashCalls; at < digest; at++) state[at] = 0;
    },
  };
  const all =
    mode === "off" ? [calls] : [envContributor(script, nameOf(script, "env", taken), mode, onTooLarge), calls];
  for (const { name } of all) taken.add(name);
  return all;
}
