// Drives addons/music, which stands in front of CreateFileA.
import { toNamespacedPath } from "node:path";
import { allocate, findExport, hookNatively, loadOwnLibrary, memory, pointer, u32 } from "@melange/native";

const dll = "music.dll";

function installHook(): void {
  loadOwnLibrary(dll);
  // FMOD's DLL makes the call, so the function itself is hooked. Its first bytes differ between versions of Windows.
  const address = findExport("kernel32.dll", "CreateFileA") as number;
  const params = [pointer, u32, u32, pointer, u32, u32, pointer];
  hookNatively(
    { address, startsWith: "", convention: "stdcall", params, returns: pointer },
    findExport(dll, "open_bank") as number,
  );
}

/** Has the game open `bank` in place of its own. Nothing is hooked until it is first switched on. */
export class Redirect {
  readonly #bank: string;
  #widePath = 0;

  constructor(bank: string) {
    this.#bank = bank;
  }

  get hooked(): boolean {
    return this.#widePath !== 0;
  }

  switch(on: boolean): void {
    if (on && !this.hooked) {
      installHook();
      const path = Buffer.from(`${toNamespacedPath(this.#bank)}\0`, "utf16le");
      this.#widePath = allocate(path.length);
      memory.setBytes(this.#widePath, path);
    }
    if (this.hooked) memory.setU32(findExport(dll, "bank_path") as number, on ? this.#widePath : 0);
  }
}
