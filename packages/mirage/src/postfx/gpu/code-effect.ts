import { StateGuard } from "@melange/gl";
import { addressOf, guard } from "@melange/native";
import type { CodeFrame, Recipe } from "../portable/effect.ts";
import type { Device } from "./device.ts";
import type { Drawable, Inputs } from "./drawable.ts";
import type { Pass } from "./pass.ts";
import type { Surface } from "./targets.ts";

const maxShaders = 64;

type Argument = Parameters<CodeFrame["gl"]>[1];

/** A pass written in TypeScript. It draws between the others, with GL's state saved and restored round it. */
export class CodeEffect implements Drawable {
  readonly needsDepth: boolean;
  readonly leavesGaps = true;
  readonly lastPass = "its function";
  readonly #device: Device;
  readonly #draw: (frame: CodeFrame) => void;
  readonly #note: (text: string) => void;
  readonly #state: StateGuard;
  readonly #shaders = new Map<string, Pass>();
  #frame: CodeFrame | undefined;
  /** Between `glBegin` and `glEnd`, where a pass that throws or is stopped would leave GL. */
  #inPrimitive = false;

  constructor(device: Device, { depth, draw }: Extract<Recipe, { kind: "code" }>, note: (text: string) => void) {
    this.#device = device;
    this.needsDepth = depth;
    this.#draw = draw;
    this.#note = note;
    this.#state = new StateGuard(device.gl, "bound");
  }

  prepare(): Iterator<boolean, void> {
    return [].values();
  }

  endsBySampling(): boolean {
    return true;
  }

  begin(): boolean {
    return true;
  }

  end(inputs: Inputs, out: Surface): void {
    const device = this.#device;
    const { gl, batch } = device;
    const frame = this.#lend(inputs);
    batch.bindSurface(out);
    batch.bindTexture(1, frame.srcDepth);
    batch.bindTexture(0, frame.srcColor);
    device.batch.flush();
    gl.takeErrors();
    this.#state.borrow(() => {
      this.#frame = frame;
      try {
        this.#draw(frame);
      } finally {
        this.#frame = undefined;
        if (this.#inPrimitive) gl.call("glEnd");
        this.#inPrimitive = false;
      }
    });
    const error = gl.takeErrors();
    if (error !== 0) this.#note(`Its function causes GL error 0x${error.toString(16)}.`);
  }

  release(): void {
    for (const { program } of this.#shaders.values()) program.release();
  }

  #lend({ scene, depth, width, height }: Inputs): CodeFrame {
    const device = this.#device;
    const lent = <Result>(body: () => Result): Result => {
      if (this.#frame !== frame) throw new Error("a pass can use GL only while it is being drawn");
      return guard.shield(body);
    };
    const frame: CodeFrame = {
      ...{ srcColor: scene, srcDepth: this.needsDepth ? depth : 0, width, height, context: device.gl },
      gl: (name, ...args) => lent(() => this.#call(name, args)),
      useShader: (source) => lent(() => this.#useShader(source, frame)),
      drawFullScreen: () =>
        lent(() => {
          device.bindCorners();
          device.batch.drawTriangle();
          device.batch.flush();
        }),
    };
    return frame;
  }

  #call(name: string, args: readonly Argument[]): number {
    const data = args.map((value) => (typeof value === "string" ? Buffer.from(`${value}\0`) : value));
    const words = data.map((value) => (ArrayBuffer.isView(value) ? addressOf(value) : Number(value)));
    if (name === "glBegin" || name === "glEnd") this.#inPrimitive = name === "glBegin";
    return this.#device.gl.call(name, ...words);
  }

  #useShader(source: string, { srcColor, srcDepth, width, height }: CodeFrame): number {
    const device = this.#device;
    let pass = this.#shaders.get(source);
    if (!pass) {
      if (this.#shaders.size >= maxShaders) throw new Error(`a pass can use at most ${maxShaders} shaders`);
      pass = device.compileNow("shader", source);
      this.#shaders.set(source, pass);
    }
    pass.use(device.batch, width, height);
    for (const [unit, { kind }] of pass.inputs.entries())
      device.batch.bindTexture(unit, kind === "depth" ? srcDepth : srcColor);
    device.batch.flush();
    return pass.program.name;
  }
}
