import { currentOwner, disposable, type Owner } from "@melange/core";
import { allocate, placeCode } from "../allocate.ts";
import { bridge } from "../bridge.ts";
import { field, struct, type ViewOf } from "../layout/struct.ts";
import { i32, pointer, u32 } from "../layout/types.ts";
import { memory } from "../process-memory.ts";
import type { Patch } from "./patch.ts";
import { jump, jumpThrough, push } from "./x86.ts";

/** `Site` in hook.h. */
const SiteRecord = struct("Site", {
  entry: field(0, pointer),
  id: field(4, u32),
  original: field(8, pointer),
  observed: field(12, u32),
  textArgument: field(16, i32),
  missed: field(20, u32),
  isFormat: field(24, u32),
});

/** Turns calls away before they reach JavaScript. */
export interface HookFilter {
  /** At most 38 bytes of code that fall through for a wanted call, and otherwise jump to where `original` points. */
  assemble(original: number): number[];
  /** The same test, for a site that other listeners keep open. */
  passesCurrentCall(): boolean;
}

export interface Handlers {
  /** What the handlers are given: a `Call`, or the `Cpu`. */
  readonly context: unknown;
  readonly onEnter?: ((context: never) => unknown) | undefined;
  readonly onLeave?: ((context: never, state: never) => void) | undefined;
  readonly filter?: HookFilter | undefined;
  /** Also hears calls made on other threads, from a copy. */
  readonly observes?: boolean;
  readonly textArgument?: number | undefined;
  readonly isFormat?: boolean | undefined;
}

export interface Attachment extends Handlers {
  readonly owner: Owner | undefined;
  active: boolean;
}

/** By id. Sites are kept for good, since the game may be inside one long after its last listener has gone. */
export const sites: Site[] = [];

/** One hooked place and everyone who listens there. The patch is in only while someone does. */
export class Site {
  readonly name: string;
  readonly record: ViewOf<typeof SiteRecord> = SiteRecord.at(memory, allocate(SiteRecord.size));
  /** Where the patch must lead. */
  readonly door: number = placeCode(6, () => jumpThrough(this.record.address));
  /** Replaced rather than changed, so that handlers may come and go during a call. */
  attachments: readonly Attachment[] = [];
  /** Whether native code has already applied every listener's filter. */
  filtersNatively = false;
  /** Someone else wrote over the patch and may still lead here, so this site must never be patched in again. */
  abandoned = false;
  readonly #install: ((site: Site) => Patch) | undefined;
  readonly #entries = new Map<HookFilter | undefined, number>();
  #patch: Patch | undefined;

  constructor(name: string, original: number, install?: (site: Site) => Patch) {
    this.name = name;
    this.#install = install;
    this.record.id = sites.push(this) - 1;
    this.record.original = original;
    this.#route();
  }

  attach(handlers: Handlers): Disposable {
    const { context, onEnter, onLeave, filter, observes = false, textArgument, isFormat } = handlers;
    const owner = currentOwner();
    const attachment: Attachment = {
      context,
      onEnter,
      onLeave,
      filter,
      observes,
      textArgument,
      isFormat,
      owner,
      active: true,
    };
    this.#patch ??= this.#install?.(this);
    this.attachments = [...this.attachments, attachment];
    this.#route();

    return disposable(() => {
      attachment.active = false;
      this.attachments = this.attachments.filter((other) => other !== attachment);
      this.#route();
      if (this.attachments.length > 0 || !this.#patch) return;
      this.abandoned = !this.#patch.undo();
      this.#patch = undefined;
    });
  }

  #route(): void {
    const { attachments, record } = this;
    const filter = attachments[0]?.filter;
    this.filtersNatively = attachments.every((attachment) => attachment.filter === filter);
    record.observed = attachments.some(({ observes }) => observes) ? 1 : 0;
    record.textArgument = attachments.find(({ textArgument }) => textArgument !== undefined)?.textArgument ?? -1;
    record.isFormat = attachments.some(({ isFormat }) => isFormat) ? 1 : 0;
    record.entry = attachments.length === 0 ? record.original : this.#entry(this.filtersNatively ? filter : undefined);
  }

  #entry(filter: HookFilter | undefined): number {
    const entry =
      this.#entries.get(filter) ??
      placeCode(48, (address) => {
        const test = filter?.assemble(this.record.address + (SiteRecord.fields.original?.offset as number)) ?? [];
        const code = [...test, ...push(this.record.address)];
        return [...code, ...jump(address + code.length, bridge.hookEntry)];
      });
    this.#entries.set(filter, entry);
    return entry;
  }
}
