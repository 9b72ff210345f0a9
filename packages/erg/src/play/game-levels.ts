import type { MessageBus } from "@melange/engine";
import * as game from "@melange/engine/bindings";
import { Banks, GameClasses, methodOf, Variables } from "@melange/engine/state";
import {
  allocate,
  checkSite,
  hookInstruction,
  memory,
  nativeCallback,
  nativeCaller,
  nativeFunction,
} from "@melange/native";

const { loadIntoSection, clearSection, setText, rebuildPools } = game.levelFunctions;
const { allocateMessage, initStringMessage, initTwoStringMessage } = game.levelFunctions;
const { getContainer, getText } = game.resourceFunctions;
const { section } = game.textOptions;
const [maxKeyBytes, maxPoolBytes] = [127, 4096];

export interface LevelHooks {
  /** Gives the key of the level to load instead, if any. */
  onLoad(key: string): string | undefined;
  isListed(key: string): boolean;
  isPooled(key: string): boolean;
}

const textAt = (address: number): string =>
  address === 0 ? "" : Buffer.from(memory.terminatedBytes(address, maxKeyBytes)).toString("latin1");

/** The game's registry of levels and its menus, as plain calls. Making one throws if the game's code is not as expected. */
export class GameLevels {
  readonly #bus: MessageBus;
  readonly #banks: Banks;
  readonly #variables: Variables;
  readonly #lookUp = nativeCaller(getContainer);
  readonly #result = allocate(4);

  constructor(bus: MessageBus) {
    for (const site of Object.values(game.levelSites)) checkSite(site);
    const access = { allocate, memory, nativeCallback, nativeCaller };
    this.#bus = bus;
    this.#banks = new Banks(access);
    this.#variables = new Variables(access, new GameClasses(memory));
  }

  get atFrontend(): boolean {
    return this.#banks.atFrontend;
  }

  get isAttractDemo(): boolean {
    const flow = memory.pointerAt(game.levelGlobals.frontendFlow);
    return flow !== 0 && (memory.u8(flow + game.levelOffsets.attractRunning) & 1) === 1;
  }

  /** Only in a match. */
  get waterLevel(): number | null {
    return this.#variables.get("Water.Level", "Float") ?? null;
  }

  has(key: string): boolean {
    return this.#find(getContainer.address, key) !== 0;
  }

  stemOf(key: string): string {
    const details = this.#find(getContainer.address, key);
    return details === 0 ? "" : textAt(memory.pointerAt(details + game.levelOffsets.fileName));
  }

  /** Empty if there is none. */
  text(name: string): string {
    return textAt(this.#find(getText.address, name));
  }

  /** Until the game closes. */
  setText(name: string, text: string): void {
    nativeFunction(setText)(this.#banks.keep(name), this.#characters(text));
  }

  /** As the menus do it, so that the save keeps it. */
  saveText(name: string, text: string): void {
    this.#post("WXMsg.SetDataResource", name, text);
  }

  /** Says whether the game could be asked. */
  startQuickGame(): boolean {
    return this.#post("WXMsg.StartGame", "QuickStartHvC");
  }

  addRoot(folder: string): void {
    this.#banks.addSearchPath(folder);
  }

  loadBank(path: string): boolean {
    return nativeFunction(loadIntoSection)(this.#characters(path), section, game.levelBankFlags) === 0;
  }

  addTitle(key: string, title: string): void {
    this.#banks.addText(key, title, game.textOptions);
  }

  /** Takes out every level that was added. The texts of other features share their section, and are put back. */
  clear(): void {
    nativeFunction(clearSection)(section);
    this.#banks.restoreMenuTexts();
  }

  rebuildPools(): void {
    const service = memory.pointerAt(game.levelGlobals.missionService);
    if (service !== 0) nativeFunction(rebuildPools)(service);
  }

  pool(offset: number): string[] {
    const service = memory.pointerAt(game.levelGlobals.missionService);
    if (service === 0) return [];
    const begin = memory.pointerAt(service + offset);
    const bytes = memory.pointerAt(service + offset + 4) - begin;
    const length = begin !== 0 && bytes > 0 && bytes <= maxPoolBytes ? bytes >> 2 : 0;
    return Array.from({ length }, (_, index) => textAt(memory.pointerAt(begin + 4 * index)));
  }

  hook({ onLoad, isListed, isPooled }: LevelHooks): Disposable {
    using hooks = new DisposableStack();
    const callEntry = nativeCaller(game.entryKey);
    const keyOf = (entry: number): string => textAt(callEntry(methodOf(memory, entry, game.entryKey.offset), entry));
    hooks.use(
      hookInstruction(game.levelChoice, (cpu) => {
        const slot = cpu.esp + game.levelChoice.keyOnStack;
        const instead = onLoad(textAt(memory.u32(slot)));
        if (instead !== undefined) memory.setU32(slot, this.#characters(instead));
      }),
    );
    hooks.use(
      hookInstruction(game.pickerFilter, (cpu) => {
        if (!isListed(keyOf(cpu.ebp))) cpu.resumeAt(game.pickerReject.address);
      }),
    );
    hooks.use(
      hookInstruction(game.poolFilter, (cpu) => {
        if (!isPooled(keyOf(cpu.ebx))) cpu.resumeAt(game.poolSkip.address);
      }),
    );
    return hooks.move();
  }

  #characters(text: string): number {
    return this.#banks.keep(text) + 4;
  }

  #find(getter: number, name: string): number {
    memory.setU32(this.#result, 0);
    const status = this.#lookUp(getter, this.#banks.keep(name), this.#result);
    return getter === getText.address && status < 0 ? 0 : memory.u32(this.#result);
  }

  #post(name: string, first: string, second?: string): boolean {
    const id = this.#bus.names.list().find((known) => known.name === name)?.id;
    const factory = memory.pointerAt(game.levelGlobals.messageFactory);
    if (id === undefined || factory === 0) return false;
    const message = nativeFunction(allocateMessage)(factory, second === undefined ? 0xc : 0x10);
    if (message === 0) return false;
    if (second === undefined) nativeFunction(initStringMessage)(message, id, this.#characters(first));
    else nativeFunction(initTwoStringMessage)(message, id, this.#characters(first), this.#characters(second));
    nativeFunction(game.busFunctions.post)(message);
    return true;
  }
}
