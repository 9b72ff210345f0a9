import type { Program } from "./pe-file.ts";

/** A loader may stand in for any DLL that the game or its libraries import. */
export const loaderNames = ["dinput8", "dsound", "winmm", "version", "d3d9", "xinput1_3", "winhttp", "wininet"];

export const ownLoader = "Melange's own loader";

export const mentions = ({ file }: Program, text: string): boolean =>
  file.includes(text) || file.includes(text, 0, "utf16le");

/** Nothing for a DLL that loads no `.asi` plugins. */
export function kindOfLoader(program: Program): string | undefined {
  if (["Ultimate ASI Loader", "Ultimate-ASI-Loader"].some((name) => mentions(program, name)))
    return "Ultimate ASI Loader";
  if (!mentions(program, "*.asi")) return undefined;
  const ours = program.exports.join() === "DirectInput8Create,DllGetClassObject" && mentions(program, "InitializeASI");
  return ours ? ownLoader : "an ASI loader";
}
