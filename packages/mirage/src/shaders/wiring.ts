import type { ActiveUniform, GlContext } from "@melange/gl";
import { builtInRegisters, builtIns, needs } from "./built-ins.ts";
import * as cg from "./cg.ts";
import { type Feed, localRegisters, maxUniformRegisters, noStage } from "./feed.ts";
import type { GlslStage, Linked } from "./linker.ts";
import type { Library } from "./portable/library.ts";
import { withoutFirstIndex } from "./portable/listings.ts";
import type { Problem } from "./portable/problems.ts";
import type { Slider } from "./portable/sliders.ts";
import type { LiveProgram, Program } from "./programs.ts";
import { cgUnitOf } from "./samplers.ts";
import { sceneUnits } from "./scene-copy.ts";
import { candidatesFor, inOrderOfSearch, warnAbout } from "./uniform-names.ts";
import { isSampler, uniformTypes } from "./uniform-types.ts";

/** Where a uniform's value is: in a program's mirror, or with no mirror among the shared registers. */
interface Origin {
  readonly mirror: number;
  readonly first: number;
}

const tag = { name: "mg_texTag", registers: 2, sampler: "texture0" };

/** A parameter that a Cg program uses, so that it has registers. */
function findRegisters({ handle }: Program, name: string, count: number): number | undefined {
  const parameter = cg.findParameter(handle, name);
  // An array has no register of its own.
  const element = parameter && count > 1 ? (cg.findParameter(handle, `${name}[0]`) ?? parameter) : parameter;
  if (!element || !cg.isReferenced(element) || cg.sizeOf(element) === 0) return undefined;
  const first = cg.firstRegister(element);
  return first !== undefined && first + count <= localRegisters ? first : undefined;
}

/** Tells the feed where each value comes from. It holds until the feed restarts. */
export class Wiring {
  /** The shared register at which the built-ins start. */
  readonly builtInsAt: number;
  readonly #feed: Feed;
  readonly #library: Library;
  readonly #live: ReadonlyMap<number, LiveProgram>;
  readonly #feedsGlsl: boolean;
  readonly #hasTags: boolean;
  readonly #described = new Map<number, number>();
  readonly #sliders = new Map<Slider, number>();
  readonly #borrowed = new Map<string, { first: number; count: number }>();
  readonly #onOverride: (program: Program, name: string) => void;

  constructor(
    { feed, library, feedsGlsl, hasTags }: { feed: Feed; library: Library; feedsGlsl: boolean; hasTags: boolean },
    live: readonly LiveProgram[],
    onOverride: (program: Program, name: string) => void,
  ) {
    this.#feed = feed;
    this.#library = library;
    this.#feedsGlsl = feedsGlsl;
    this.#hasTags = hasTags;
    const usable = live.filter(({ program, record }) => program.handle !== 0 && program.handle === record.handle);
    this.#live = new Map(usable.map((each) => [each.program.handle, each]));
    this.#onOverride = onOverride;
    this.builtInsAt = feed.takeShared(builtInRegisters) as number;
  }

  programOf(handle: number): Program | undefined {
    return this.#live.get(handle)?.program;
  }

  update(slider: Slider): void {
    const at = this.#sliders.get(slider);
    if (at !== undefined) this.#feed.setShared(at, slider.values);
  }

  /** Gives the feed's record of a program. */
  describeProgram(handle: number): number {
    const known = this.#described.get(handle);
    if (known) return known;
    const { program, record } = this.#live.get(handle) ?? {};
    const replaced = this.#feedsGlsl && program && this.#library.replacements.active(program);
    const stage = Math.min(record?.stage ?? noStage, noStage);
    const described = this.#feed.add("add_program", handle, stage, replaced ? 1 : 0);
    this.#described.set(handle, described);
    if (program) this.#addOverrides(program, described);
    return described;
  }

  /** Gives the feed's record of a pair, which Cg draws if `linked` is undefined. */
  describePair(handles: readonly number[], gl: GlContext, linked: Linked | undefined, problems: Problem[]): number {
    const programs = handles.map((handle) => this.describeProgram(handle));
    const names = linked?.uniforms.map(({ name }) => name) ?? [];
    const camera = names.some((name) => builtIns.has(name)) ? needs.camera : 0;
    const scene = names.some((name) => Object.hasOwn(sceneUnits, name)) ? needs.scene : 0;
    const pair = this.#feed.add("add_pair", ...programs, linked?.name ?? 0, camera | scene);
    if (!linked) return pair;

    const sliders = new Map(
      inOrderOfSearch(linked)
        .toReversed()
        .flatMap(({ program }) => [...this.#library.sliders.of(program)]),
    );
    for (const uniform of linked.uniforms.filter(({ type }) => !isSampler(type))) {
      const type = uniformTypes.get(uniform.type);
      const count = uniform.length * (type?.columns ?? 0);
      const isTag = withoutFirstIndex(uniform.name) === tag.name && count <= tag.registers;
      const origin = isTag
        ? this.#followTag(pair, linked)
        : type && count <= maxUniformRegisters
          ? this.#findOrigin(linked, uniform, count, sliders)
          : undefined;
      if (type && origin) {
        const shape = [count, type.components, type.columns, Number(type.isInteger)];
        const setter = gl.procedure(type.setter).address;
        this.#feed.add("add_uniform", pair, origin.mirror, origin.first, ...shape, uniform.location, setter);
      } else {
        const fits = type && count <= maxUniformRegisters;
        const reason = fits ? "it is no built-in, Cg parameter or row of params.ini" : "its type or size cannot be fed";
        problems.push(...warnAbout(linked, uniform, `stays 0: ${reason}`));
      }
    }
    return pair;
  }

  /** With no table, or in a program that reads no `texture0`, the tag is zeros. */
  #followTag(pair: number, { stages }: Linked): Origin {
    const { program } = stages[1] as GlslStage;
    const parameter = cg.findParameter(program.handle, tag.sampler);
    const unit = this.#hasTags && parameter && cg.isReferenced(parameter) ? cgUnitOf(program, tag.sampler) : undefined;
    return { mirror: this.#feed.add("follow_tag", pair, unit ?? -1), first: 0 };
  }

  #addOverrides(program: Program, described: number): void {
    const problems: Problem[] = [];
    for (const [name, slider] of this.#library.sliders.of(program)) {
      const parameter = cg.findParameter(program.handle, name);
      if (!parameter && !this.#mayHaveTarget(slider)) {
        const text = `no program of this section has a uniform ${name}. Check its spelling and its letter case`;
        problems.push({ ...slider.row.place, level: "warning", text });
      }
      if (!parameter || !cg.isReferenced(parameter)) continue;
      const size = cg.sizeOf(parameter);
      const at = size > 0 && size <= slider.values.length ? this.#share(slider) : undefined;
      if (at === undefined) {
        const text = `a ${slider.row.type} cannot set ${name}, which is ${size ? `${size} numbers` : "a sampler"} in Cg`;
        problems.push({ ...slider.row.place, level: "error", text });
      } else {
        this.#feed.add("add_override", described, parameter, size, at);
        this.#onOverride(program, name);
      }
    }
    this.#library.problems.report(`sliders ${program.id}`, problems);
  }

  #mayHaveTarget(slider: Slider): boolean {
    const { sliders, replacements } = this.#library;
    const { name } = slider.row;
    return [...this.#live.values()]
      .filter(({ program }) => sliders.of(program).has(name))
      .some(({ program }) => replacements.find(program) || cg.findParameter(program.handle, name));
  }

  #share(slider: Slider): number | undefined {
    const at = this.#sliders.get(slider) ?? this.#feed.takeShared(1);
    if (at !== undefined) this.#sliders.set(slider, at);
    this.update(slider);
    return at;
  }

  #findOrigin(linked: Linked, uniform: ActiveUniform, count: number, sliders: Map<string, Slider>): Origin | undefined {
    const name = withoutFirstIndex(uniform.name);
    const builtIn = builtIns.get(name);
    if (builtIn) return count <= builtIn.registers ? { mirror: 0, first: this.builtInsAt + builtIn.first } : undefined;
    for (const { program, name: cgName } of candidatesFor(linked, name)) {
      const first = findRegisters(program, cgName, count);
      if (first !== undefined) return { mirror: this.#mirror(program, first, count, 0), first };
    }
    const slider = count === 1 ? sliders.get(name) : undefined;
    const first = slider ? this.#share(slider) : this.#borrow(name, count);
    return first === undefined ? undefined : { mirror: 0, first };
  }

  #mirror({ handle }: Program, first: number, count: number, shared: number): number {
    return this.#feed.add("mirror_registers", this.describeProgram(handle), first, count, shared);
  }

  /** Shared registers to which every program that has the parameter writes it, so that the last write wins. */
  #borrow(name: string, count: number): number | undefined {
    const known = this.#borrowed.get(name);
    if (known) return count <= known.count ? known.first : undefined;
    // Until the next write, the program that is drawn most is the best guess.
    const lenders = [...this.#live.values()]
      .sort((one, other) => one.record.binds - other.record.binds)
      .map(({ program }) => ({ program, at: findRegisters(program, name, count) }))
      .filter(({ at }) => at !== undefined);
    const first = lenders.length > 0 ? this.#feed.takeShared(count) : undefined;
    if (first === undefined) return undefined;
    for (const { program, at } of lenders) this.#mirror(program, at as number, count, first);
    this.#borrowed.set(name, { first, count });
    return first;
  }
}
