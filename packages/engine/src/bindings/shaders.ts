// The engine's Cg programs. Evidence: Mirage, in the original Melange.
import { bool, field, i32, type Memory, pointer, struct, textPointer, u32, type ViewOf } from "@melange/native/layout";
import { renderGlobals } from "./render.ts";

const text = textPointer(260, (bytes) => String.fromCharCode(...bytes));
const maxPrograms = 4096;

export const ShaderManager = struct("ShaderManager", {
  vertexProfile: field(0x18, i32),
  fragmentProfile: field(0x1c, i32),
  /** An array of pointers to `ProgramRecord`, some of them null. */
  firstRecord: field(0x368, pointer),
  recordsEnd: field(0x36c, pointer),
});

export const ProgramRecord = struct("ProgramRecord", {
  /** 0 is a vertex program, and 1 a fragment program. */
  stage: field(0x0c, u32),
  /** Its `CGprogram`. */
  handle: field(0x10, pointer),
  binds: field(0x38, u32),
  path: field(0x3c, text),
  entry: field(0x40, text),
  /** The engine creates it again at its next bind. */
  reload: field(0x44, bool),
  failed: field(0x45, bool),
});

export const cgImports = {
  /** `(context, type, path, profile, entry, arguments)` */
  createProgramFromFile: {
    dll: "cg.dll",
    import: "cgCreateProgramFromFile",
    convention: "cdecl",
    params: [pointer, i32, text, i32, text, pointer],
    returns: pointer,
  },
  getLatestProfile: {
    dll: "cgGL.dll",
    import: "cgGLGetLatestProfile",
    convention: "cdecl",
    params: [i32],
    returns: i32,
  },
  updateProgramParameters: { dll: "cg.dll", import: "cgUpdateProgramParameters" },
  bindProgram: { dll: "cgGL.dll", import: "cgGLBindProgram" },
  enableProfile: { dll: "cgGL.dll", import: "cgGLEnableProfile" },
  disableProfile: { dll: "cgGL.dll", import: "cgGLDisableProfile" },
} as const;

export function findShaderManager(memory: Memory): ViewOf<typeof ShaderManager> | undefined {
  return ShaderManager.tryAt(memory, memory.pointerAt(renderGlobals.shaderManager));
}

export function findProgramRecords(memory: Memory): ViewOf<typeof ProgramRecord>[] {
  const { firstRecord = 0, recordsEnd = 0 } = findShaderManager(memory) ?? {};
  const length = Math.min(Math.max(recordsEnd - firstRecord, 0) / 4, maxPrograms);
  const pointers = Array.from({ length }, (_, index) => memory.pointerAt(firstRecord + 4 * index));
  return pointers.flatMap((address) => ProgramRecord.tryAt(memory, address) ?? []);
}
