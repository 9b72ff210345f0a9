import type { Frames } from "@melange/engine";
import { currentContext, type GlContext } from "@melange/gl";
import type { Textures } from "../draw/portable/textures.ts";
import type { GlHub } from "../hub/index.ts";
import { BuiltIns } from "./built-ins.ts";
import { type Describer, Feed } from "./feed.ts";
import { Linker } from "./linker.ts";
import { ModSamplers } from "./mod-samplers.ts";
import type { Library } from "./portable/library.ts";
import { keyOf } from "./portable/names.ts";
import type { Problem } from "./portable/problems.ts";
import type { Slider } from "./portable/sliders.ts";
import type { Program, Programs } from "./programs.ts";
import { setSamplers } from "./samplers.ts";
import type { TextureTags } from "./texture-tags.ts";
import { Wiring } from "./wiring.ts";

export interface FeederNeeds {
  readonly frames: Frames;
  readonly library: Library;
  readonly programs: Programs;
  readonly textures: Textures;
  /** Undefined while GLSL replacements cannot be drawn. */
  glHub(): GlHub | undefined;
}

interface InContext {
  readonly linker: Linker;
  readonly builtIns: BuiltIns;
  readonly samplers: ModSamplers;
}

/** Gets sliders and GLSL replacements into the game's draws. While there are none, it hooks and loads nothing. */
export class Feeder implements Describer, Disposable {
  /** Set while a mod in use has a table. Restart after changing it. */
  tags: TextureTags | undefined;
  readonly #needs: FeederNeeds;
  #feed: Feed | undefined;
  #feedsGlsl = false;
  /** Made at the first question after a restart, when the engine's list of programs is whole. */
  #wiring: Wiring | undefined;
  #inContext: InContext | undefined;
  #eachFrame: Disposable | undefined;
  /** The uniforms that sliders have set since each program was created. */
  readonly #overridden = new Map<Program, Set<string>>();
  /** Whether the replacement was in the last pair that was linked with each program. */
  readonly #drawn = new Map<Program, boolean>();

  constructor(needs: FeederNeeds) {
    this.#needs = needs;
  }

  get taggedDraws(): { tagged: number; untagged: number } {
    return this.#feed?.draws ?? { tagged: 0, untagged: 0 };
  }

  drawsGlsl(program: Program): boolean {
    const isWanted = this.#feedsGlsl && this.#needs.library.replacements.active(program) !== undefined;
    return isWanted && this.#drawn.get(program) === true;
  }

  /** A slider that has gone has left its value in the program, until that is created again. */
  hasLostSlider(program: Program): boolean {
    const names = [...(this.#overridden.get(program) ?? [])];
    const sliders = names.length > 0 ? this.#needs.library.sliders.of(program) : undefined;
    return names.some((name) => !sliders?.has(name));
  }

  onSliderSet(slider: Slider): void {
    this.#wiring?.update(slider);
  }

  onTextureChange(): void {
    if (this.#feed) this.#inContext?.samplers.refresh(this.#feed);
  }

  onTagChange(name: number): void {
    this.#feed?.forgetTag(name);
  }

  onCreate(program: Program): void {
    this.#overridden.delete(program);
    this.#inContext?.linker.forgetTranslation(program);
    this.restart();
  }

  /** After files have changed: between frames, with the game's context current. */
  rebuild(): void {
    const { library, programs } = this.#needs;
    this.restart();
    this.#release();
    this.#drawn.clear();
    library.problems.withdraw("pair ");
    library.problems.withdraw("sliders ");
    const compiled = new Set<string>();
    for (const { program, record } of this.#feedsGlsl ? programs.live : []) {
      const replacement = library.replacements.active(program);
      if (!replacement || record.stage > 1) continue;
      this.#enter()?.linker.compileNewest(program, record.stage, replacement);
      compiled.add(keyOf(program));
    }
    for (const key of programs.all.map(keyOf)) if (!compiled.has(key)) library.problems.report(`glsl ${key}`, []);
  }

  /** After a switch has changed. Not while GL's state is borrowed, as it is in a panel or a stage. */
  restart(): void {
    const { library, glHub } = this.#needs;
    const { replacements, sliders } = library;
    const hub = replacements.all.some((each) => replacements.active(each)) ? glHub() : undefined;
    const following = hub !== undefined || sliders.all.length > 0;
    this.#wiring = undefined;
    this.#inContext?.samplers.forget();
    this.#feedsGlsl = hub !== undefined;
    if (following) this.#feed ??= new Feed(this);
    this.#feed?.restart(following, hub, this.tags !== undefined);
    if (hub) return;
    this.#eachFrame?.[Symbol.dispose]();
    this.#eachFrame = undefined;
    if (this.#isInContext()) this.#inContext?.builtIns.release();
  }

  program(handle: number): number {
    return this.#wired().describeProgram(handle);
  }

  pair(...handles: [vertex: number, fragment: number]): number {
    const wiring = this.#wired();
    const context = this.#enter();
    if (!context) return 0;
    const { linker, samplers } = context;
    const pair = handles.map((handle) => wiring.programOf(handle) as Program);
    const problems: Problem[] = [];
    const built = linker.link(pair, problems);
    const settable = built && setSamplers(linker.gl, built, problems);
    const linked = settable && built;
    const described = wiring.describePair(handles, linker.gl, linked, problems);
    if (linked && settable) samplers.wire(this.#feed as Feed, described, linked, settable);
    for (const [stage, program] of pair.entries())
      this.#drawn.set(program, linked?.stages[stage]?.source !== undefined);
    this.#needs.library.problems.report(`pair ${pair.map(({ id }) => id).join(" + ")}`, problems);
    return described;
  }

  tag(name: number): readonly number[] | undefined {
    return this.tags?.tagOf(name);
  }

  provide(wanted: number): void {
    const feed = this.#feed as Feed;
    this.#eachFrame ??= this.#needs.frames.onPresent.on(() => feed.endFrame());
    this.#inContext?.builtIns.provide(wanted, feed, this.#wired().builtInsAt);
  }

  [Symbol.dispose](): void {
    this.#eachFrame?.[Symbol.dispose]();
    this.#feed?.[Symbol.dispose]();
    this.#release();
  }

  #wired(): Wiring {
    const { library, programs } = this.#needs;
    const note = (program: Program, name: string): void => {
      this.#overridden.set(program, (this.#overridden.get(program) ?? new Set<string>()).add(name));
    };
    const mode = { feedsGlsl: this.#feedsGlsl, hasTags: this.tags !== undefined };
    this.#wiring ??= new Wiring({ feed: this.#feed as Feed, library, ...mode }, programs.live, note);
    return this.#wiring;
  }

  #isInContext(): boolean {
    return this.#inContext !== undefined && this.#inContext.linker.gl === currentContext();
  }

  /** What was made in an earlier context has gone with it. */
  #enter(): InContext | undefined {
    const gl: GlContext | undefined = currentContext();
    if (!gl) return undefined;
    const { library, programs, textures } = this.#needs;
    const before = this.#inContext?.linker;
    if (before?.gl === gl) return this.#inContext;
    this.#inContext = {
      linker: new Linker(gl, library, programs, before),
      builtIns: new BuiltIns(gl, library.problems),
      samplers: new ModSamplers(gl, library, textures),
    };
    return this.#inContext;
  }

  #release(): void {
    if (!this.#isInContext()) return;
    this.#inContext?.linker.clear();
    this.#inContext?.builtIns.release();
  }
}
