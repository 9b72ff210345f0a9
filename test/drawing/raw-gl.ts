// GL as a game would call it, with nothing of `@melange/gl` in between.
import { addressOf, CallBatch, findExport } from "@melange/native";

type Argument = number | string | ArrayBufferView<ArrayBuffer>;

/** A whole number is passed as an integer and any other as a float. */
export function gl(name: string, ...args: Argument[]): number {
  const batch = new CallBatch().call(findExport("opengl32.dll", name) ?? gl("wglGetProcAddress", name));
  const held = args.map((value) => (typeof value === "string" ? Buffer.from(`${value}\0`) : value));
  for (const value of held) {
    if (typeof value !== "number") batch.int(addressOf(value));
    else if (Number.isInteger(value)) batch.int(value);
    else batch.float(value);
  }
  batch.run();
  held.length = 0;
  return batch.resultOf(batch.lastCall);
}

export function generate(procedure: string): number {
  const name = new Uint32Array(1);
  gl(procedure, 1, name);
  return name[0]!;
}

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);
const [ACTIVE_TEXTURE, TEXTURE0, TIMESTAMP] = [0x84e0, 0x84c0, 0x8e28];
const everyName = [...range(0xb00, 0xe00), ...range(0x3000, 0x3008), ...range(0x8000, 0x9000)];

/** Every value that `glGet` has, on each of the first texture units, and the array state that it lacks. */
export function readState(): Record<string, string> {
  const state: Record<string, string> = {};
  const values = new Float32Array(1024);
  const read = (procedure: string, ...args: number[]) => {
    gl(procedure, ...args, values.fill(0));
    return values.subarray(0, 16).join();
  };
  const active = Number.parseInt(read("glGetFloatv", ACTIVE_TEXTURE), 10);
  state.active = `${active}`;
  for (const unit of [0, 1, 2]) {
    gl("glActiveTexture", TEXTURE0 + unit);
    for (const name of everyName)
      if (name !== TIMESTAMP) state[`${unit} ${name.toString(16)}`] = read("glGetFloatv", name);
    state[`${unit} mode`] = read("glGetTexEnvfv", 0x2300, 0x2200);
  }
  gl("glActiveTexture", active);
  for (const name of range(0x808e, 0x8094)) state[`pointer ${name}`] = read("glGetPointerv", name);
  for (const index of range(0, 16)) state[`attribute ${index}`] = read("glGetVertexAttribfv", index, 0x8622);
  while (gl("glGetError") !== 0);
  return state;
}

function bindAssemblyProgram(target: number, text: string) {
  gl("glBindProgramARB", target, generate("glGenProgramsARB"));
  gl("glProgramStringARB", target, 0x8875, text.length, text);
  gl("glEnable", target);
}

function useGlslProgram() {
  const [program, shader] = [gl("glCreateProgram"), gl("glCreateShader", 0x8b30)];
  const source = Buffer.from("void main() { gl_FragColor = vec4(0.0); }\0");
  gl("glShaderSource", shader, 1, Uint32Array.of(addressOf(source)), Int32Array.of(source.length - 1));
  gl("glCompileShader", shader);
  gl("glAttachShader", program, shader);
  gl("glLinkProgram", program);
  gl("glUseProgram", program);
}

function bindBuffer(target: number) {
  gl("glBindBuffer", target, generate("glGenBuffers"));
  gl("glBufferData", target, 64, 0, 0x88e4);
}

/** Leaves the context as an untidy game might: each step alone would spoil our drawing, or be spoilt by it. */
export function makeAMess() {
  const skew = Float32Array.from({ length: 16 }, (_, index) => index + 0.5);
  for (const unit of [0, 1, 2]) {
    gl("glActiveTexture", TEXTURE0 + unit);
    gl("glBindTexture", 0xde1, generate("glGenTextures"));
    gl("glTexParameteri", 0xde1, 0x2801, 0x2600);
    gl("glTexImage2D", 0xde1, 0, 0x1908, 1, 1, 0, 0x1908, 0x1401, new Uint8Array(4));
    gl("glTexEnvi", 0x2300, 0x2200, 0x1e01);
    for (const capability of [0xde1, 0x8513, 0xc60]) gl("glEnable", capability);
    gl("glMatrixMode", 0x1702);
    gl("glLoadMatrixf", skew);
  }
  for (const mode of [0x1700, 0x1701]) {
    gl("glMatrixMode", mode);
    gl("glLoadMatrixf", skew);
  }
  bindAssemblyProgram(0x8620, "!!ARBvp1.0\nMOV result.position, {9, 9, 9, 1};\nEND");
  bindAssemblyProgram(0x8804, "!!ARBfp1.0\nMOV result.color, {0, 0, 0, 0};\nEND");
  useGlslProgram();
  // Vertex, index and pixel buffers, and arrays that lead into them.
  for (const target of [0x8892, 0x8893, 0x88eb, 0x88ec]) bindBuffer(target);
  gl("glVertexPointer", 3, 0x1406, 24, 4);
  gl("glVertexAttribPointer", 0, 3, 0x1406, 0, 0, 8);
  gl("glEnableVertexAttribArray", 0);
  gl("glClientActiveTexture", TEXTURE0 + 1);
  for (const array of [0x8074, 0x8075, 0x8078]) gl("glEnableClientState", array);
  // Alpha, depth, stencil and scissor tests; culling, lighting, fog, a logic op, a clip plane, sRGB.
  for (const capability of [0xbc0, 0xb71, 0xb90, 0xc11, 0xb44, 0xb50, 0xb60, 0xbf2, 0x3000, 0x8db9]) {
    gl("glEnable", capability);
  }
  const never = 0x200;
  gl("glAlphaFunc", never, 0.5);
  gl("glDepthFunc", never);
  gl("glStencilFunc", never, 0, 1);
  gl("glScissor", 1, 1, 1, 1);
  gl("glViewport", 5, 5, 9, 9);
  gl("glCullFace", 0x408);
  gl("glPolygonMode", 0x408, 0x1b00);
  gl("glColorMask", 0, 1, 0, 0);
  gl("glColor4f", 0.1, 0.2, 0.3, 0.4);
  gl("glBlendFuncSeparate", 0, 1, 1, 0);
  gl("glBlendEquation", 0x800b);
  for (const name of [0xcf2, 0xcf3, 0xd02, 0xd04]) gl("glPixelStorei", name, 7);
  for (const scale of [0xd14, 0xd1c]) gl("glPixelTransferf", scale, 0.25);
  gl("glBindFramebuffer", 0x8d40, generate("glGenFramebuffers"));
  gl("glFramebufferTexture2D", 0x8d40, 0x8ce0, 0xde1, 1, 0);
}
