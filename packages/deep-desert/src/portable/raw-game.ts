import type { Convention } from "@melange/native/layout";

/** The process, as `wum.unsafe` reaches it. Nothing here can crash it by a bad address. */
export interface RawGame {
  readonly base: number;
  readonly build: { readonly label: string; readonly known: boolean };
  /** Undefined if any of it cannot be read. */
  read(address: number, length: number): Uint8Array | undefined;
  /** False if any of it cannot be written. */
  write(address: number, bytes: Uint8Array): boolean;
  /** Each argument is a 32-bit word, or bytes to point at. Throws if the call faults or pops what it should not. */
  call(address: number, convention: Convention, returnsFloat: boolean, args: readonly (number | Uint8Array)[]): number;
}
