import { BadInput, ValueProblem, within } from "../errors.ts";
import type { XomFile, XomObject } from "../model.ts";
import { type BoundClass, boundClass } from "./classes.ts";
import type { Reader } from "./reader.ts";

/** `CTNR` */
export const objectTag = 0x524e5443;

/** After this many misfits a class is no longer tried, since each try may read far into the file. */
const mostMisfits = 16;

export interface ReadOptions {
  /**
   * What to do about an object that cannot be decoded. `strict` fails. `lenient` keeps its bytes. By default the bytes
   * are kept if the class is unknown or laid out differently, and it is a failure if they are damaged.
   */
  readonly mode?: "strict" | "lenient";
}

/** The objects of one class, which lie together. */
interface Run {
  readonly className: string;
  readonly layout: BoundClass | undefined;
  readonly first: number;
  readonly end: number;
  readonly misfits: { readonly problem: ValueProblem; readonly index: number }[];
  decoded: number;
}

export function located(problem: ValueProblem, owner: string): BadInput {
  return new BadInput(problem.explain(`at offset ${problem.offset} (0x${problem.offset.toString(16)}), ${owner}`));
}

/** Objects have no sizes, so this decodes each to find the next, and falls back on their tags where it cannot. */
class ObjectReader {
  readonly #from: Reader;
  readonly #file: XomFile;
  readonly #mode: ReadOptions["mode"];
  readonly #runs: Run[] = [];
  /** The start of the latest stretch of objects whose ends were found by their tags alone. */
  #guessed: { readonly index: number; readonly offset: number } | undefined;
  /** The latest answer of `#tagsFrom`, from which the next is counted. */
  #tags: { offset: number; count: number } | undefined;

  constructor(from: Reader, file: XomFile, counts: readonly number[], { mode }: ReadOptions) {
    [this.#from, this.#file, this.#mode] = [from, file, mode];
    for (const [place, { className }] of file.types.entries()) {
      const [first, count] = [this.#runs.at(-1)?.end ?? 0, counts[place] ?? 0];
      if (count === 0) continue;
      const layout = boundClass(file, className);
      this.#runs.push({ className, layout, first, end: first + count, misfits: [], decoded: 0 });
    }
  }

  #tagAt(offset: number): boolean {
    return offset + 4 <= this.#from.bytes.length && this.#from.view.getUint32(offset, true) === objectTag;
  }

  #nextTag(offset: number): number {
    let place = this.#from.bytes.indexOf(objectTag & 255, offset);
    while (place >= 0 && !this.#tagAt(place)) place = this.#from.bytes.indexOf(objectTag & 255, place + 1);
    return place;
  }

  #tagsFrom(offset: number): number {
    const known = this.#tags ?? { offset: this.#from.bytes.length, count: 0 };
    const [low, high] = [Math.min(offset, known.offset), Math.max(offset, known.offset)];
    let between = 0;
    for (let place = this.#nextTag(low); place >= 0 && place < high; place = this.#nextTag(place + 4)) between++;
    this.#tags = { offset, count: known.count + (offset < known.offset ? between : -between) };
    return this.#tags.count;
  }

  /** How many objects from `index` on start with a tag. Those of unknown classes are taken to, unless `surely`. */
  #taggedFrom(index: number, surely = false): number {
    const tagged = this.#runs.filter(({ layout }) => layout?.tagged ?? !surely);
    return tagged.reduce((sum, { first, end }) => sum + Math.max(0, end - Math.max(first, index)), 0);
  }

  #damage(run: Run, index: number, problem: ValueProblem): BadInput {
    // What follows from a misfit is not the cause.
    const first = run.misfits[0] ?? { index, problem };
    return located(first.problem, `object #${first.index + 1} ${run.className}`);
  }

  /** Fails unless the object that was just decoded ends where the next one starts. */
  #checkEnd(run: Run, layout: BoundClass, index: number, next: Run | undefined, fieldsStart: number): void {
    const { offset, remaining } = this.#from;
    if (!next) {
      if (remaining === 0 || layout.certain || run.decoded > 0) return;
    } else {
      if (this.#tagAt(offset) || next.layout?.tagged === false || remaining < 4) return;
      // With too few tags left, it is the next object that lacks its own.
      if (this.#tagsFrom(fieldsStart) < this.#taggedFrom(index + 1)) return;
    }
    const problem = new ValueProblem(`its last field is not followed by ${next ? "CTNR" : "the file's end"}`, offset);
    throw within(layout.fields.at(-1)?.name ?? "DxFieldCount", problem);
  }

  #decode(run: Run, layout: BoundClass, object: XomObject, index: number, next: Run | undefined): void {
    const from = this.#from;
    if (layout.tagged) {
      try {
        const start = from.take(7);
        if (!this.#tagAt(start)) throw new ValueProblem("the object does not start with this tag", start);
        object.internalFlags = from.bytes[start + 4] as number;
        object.userFlags = from.bytes[start + 5] as number;
      } catch (error) {
        throw within("CTNR", error);
      }
      if (from.bytes[from.offset - 1] !== 0) {
        throw within("DxFieldCount", new ValueProblem("it is not 0", from.offset - 1, "inexact"));
      }
    }
    const fieldsStart = from.offset;
    const fields = layout.codec.read(from);
    this.#checkEnd(run, layout, index, next, fieldsStart);
    object.fields = fields;
  }

  /** Decodes one object, or says why not. */
  #tryDecode(run: Run, object: XomObject, index: number, next: Run | undefined): ValueProblem | undefined {
    const { layout, misfits } = run;
    if (!layout) return new ValueProblem("the class is not in the schema", this.#from.offset);
    if (misfits.length >= mostMisfits) return new ValueProblem("the class has another layout here", this.#from.offset);
    try {
      this.#decode(run, layout, object, index, next);
      run.decoded++;
      return undefined;
    } catch (problem) {
      if (!(problem instanceof ValueProblem)) throw problem;
      if (problem.kind !== "inexact") misfits.push({ problem, index });
      return problem;
    }
  }

  /** Damage hits an object here and there. Another game's layout for a class hits many or all of its objects. */
  #isDamaged({ layout, misfits, decoded, first, end }: Run): boolean {
    const [misfit] = misfits;
    if (!layout || !misfit || this.#mode === "lenient") return false;
    if (!layout.tagged) return decoded > 0 || end - first === 1 || this.#taggedFrom(end) === 0;
    if (misfits.length > 1) return layout.certain && decoded > 0;
    return layout.certain || misfit.problem.kind === "overrun" || (decoded > 0 && !layout.newer);
  }

  #keepTail(index: number, offset: number, reason: string): void {
    this.#file.tail = { reason: `#${index + 1}: ${reason}`, bytes: this.#from.bytes.slice(offset) };
    for (const run of this.#runs) {
      for (let place = Math.max(index, run.first); place < run.end; place++) {
        Object.assign(this.#from.object(place), { type: run.className, fields: {}, undecoded: { reason } });
      }
    }
  }

  /** Fails if the bytes from `offset` on are too few for the objects from `index` on. */
  #checkTail(run: Run, index: number, offset: number): void {
    const { length } = this.#from.bytes;
    const startsTagged = this.#tagAt(offset);
    const isTagged = run.layout?.tagged ?? (startsTagged || index > run.first || length - offset < 4);
    // An unknown class without tags shows that not every unknown class can be taken to have them.
    const [needed, found] = [this.#taggedFrom(index, !run.layout && !isTagged), this.#tagsFrom(offset)];
    if (this.#mode !== "lenient" && (found < needed || (isTagged && !startsTagged) || offset === length)) {
      const problem = `the file is cut or damaged: ${needed} object(s) should start from here on, and ${found} do`;
      throw this.#damage(run, index, within("CTNR", new ValueProblem(problem, offset)) as ValueProblem);
    }
  }

  /** Keeps the bytes of an object that was not decoded, and says whether the next one was found. */
  #keep(run: Run, index: number, start: number, next: Run | undefined, problem: ValueProblem): boolean {
    const { bytes } = this.#from;
    const reason = problem.path ? `field ${problem.path.slice(1)}: ${problem.message}` : problem.message;
    const guessed = this.#guessed;
    if (guessed && run.misfits[0]?.index === index && this.#tagsFrom(start) > this.#taggedFrom(index)) {
      // There are tags to spare, so one of those that led here was only an unknown object's data.
      this.#keepTail(guessed.index, guessed.offset, "the end of an undecoded object could not be found");
      return false;
    }
    const hasEnd = this.#tagAt(start) && start + 7 <= bytes.length && next?.layout?.tagged !== false;
    const end = !hasEnd ? -1 : next ? this.#nextTag(start + 7) : bytes.length;
    if (end < 0) {
      if (this.#isDamaged(run)) throw this.#damage(run, index, problem);
      this.#checkTail(run, index, start);
      this.#keepTail(index, start, reason);
      return false;
    }
    Object.assign(this.#from.object(index), { fields: {}, undecoded: { reason, bytes: bytes.slice(start + 4, end) } });
    this.#guessed ??= { index, offset: start };
    this.#from.offset = end;
    return true;
  }

  read(): void {
    const from = this.#from;
    for (const [place, run] of this.#runs.entries()) {
      for (let index = run.first; index < run.end; index++) {
        const [object, start] = [from.object(index), from.offset];
        const next = index + 1 < run.end ? run : this.#runs[place + 1];
        object.type = run.className;
        const problem = this.#tryDecode(run, object, index, next);
        if (!problem) this.#guessed = undefined;
        else if (this.#mode === "strict") throw this.#damage(run, index, problem);
        else if (!this.#keep(run, index, start, next, problem)) return;
      }
      const [misfit] = run.misfits;
      if (misfit && this.#isDamaged(run)) throw this.#damage(run, misfit.index, misfit.problem);
    }
    if (from.remaining > 0) this.#file.trailer = from.copy(from.remaining);
  }
}

/** Fills `from.objects`, and the file's tail or trailer. `counts` has the number of objects for each of its types. */
export function readObjects(from: Reader, file: XomFile, counts: readonly number[], options: ReadOptions): void {
  new ObjectReader(from, file, counts, options).read();
}
