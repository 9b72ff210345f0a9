import { win32 } from "@melange/native";
import { gameMutexName } from "../game-mutex-name.ts";

const createMutex = win32<[null, number, string], number>(
  "kernel32",
  "uintptr_t __stdcall CreateMutexW(void *, int, str16)",
);

/** Tells a launcher that the game in this folder is running. Windows lets go of it when the process ends. */
export function holdGameMutex(gameFolder: string): void {
  createMutex(null, 0, gameMutexName(gameFolder));
}
