import type { Memory, ViewOf } from "@melange/native/layout";
import {
  ControlGroup,
  ControlMapping,
  controlGroupBytes,
  controlGroupNames,
  decodeGameText,
  InputService,
  inputFlags,
  inputServiceGlobal,
} from "../bindings/index.ts";

export type InputServiceView = ViewOf<typeof InputService>;

export interface Mapping {
  /** The engine message that it posts. */
  readonly message: string;
  /** Whether its group is. */
  readonly active: boolean;
  readonly view: ViewOf<typeof ControlMapping>;
}

interface Group {
  readonly name: string;
  readonly active: boolean;
  readonly view: ViewOf<typeof ControlGroup>;
}

const maxMappingsInGroup = 1024;

/** What the game's controls are bound to, and which of them apply now. Empty while it has no input service. */
export class ControlGroups {
  readonly #memory: Memory;
  /** By address: the names are constants of the exe. */
  readonly #messages = new Map<number, string>();

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  service(): InputServiceView | undefined {
    return InputService.tryAt(this.#memory, this.#memory.u32(inputServiceGlobal));
  }

  /** In index order. */
  active(): string[] {
    return this.#groups().flatMap(({ name, active }) => (active ? name : []));
  }

  /** Those of one of the `mappingTypes`, in all groups and in their order. */
  mappings(type: number): Mapping[] {
    const memory = this.#memory;
    const found: Mapping[] = [];
    for (const { active, view: group } of this.#groups()) {
      const [first, end] = [group.firstMapping, group.endMapping];
      if (end <= first || end - first > 4 * maxMappingsInGroup || !memory.isReadable(first, end - first)) continue;
      for (let at = first; at + 4 <= end; at += 4) {
        const view = ControlMapping.tryAt(memory, memory.u32(at));
        if (view?.type === type) found.push({ message: this.#messageAt(view.name), active, view });
      }
    }
    return found;
  }

  #groups(): Group[] {
    const service = this.service();
    const array = service && this.#memory.pointerAt(service.groups);
    if (!service || !array) return [];
    const { firstGroup, lastGroup, flags } = service;
    const groups: Group[] = [];
    for (const [index, name] of controlGroupNames.entries()) {
      const view = ControlGroup.tryAt(this.#memory, array + index * controlGroupBytes);
      if (!view) break;
      const switchedOn = (view.flags & 1) !== 0 || (flags & inputFlags.allGroupsActive) !== 0;
      groups.push({ name, view, active: switchedOn && index >= firstGroup && index <= lastGroup });
    }
    return groups;
  }

  #messageAt(address: number): string {
    const name = this.#messages.get(address) ?? decodeGameText(this.#memory.terminatedBytes(address, 127));
    this.#messages.set(address, name);
    return name;
  }
}
