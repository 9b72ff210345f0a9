import { type LevelScriptService, scriptHalted, type VariableType } from "@melange/engine/bindings";
import { GameClasses, Variables } from "@melange/engine/state";
import { allocate, memory, nativeCallback, nativeCaller, type ViewOf } from "@melange/native";
import { Refusal, type Scalar } from "../api.ts";
import { findMessage } from "../message-registry.ts";
import { DenyList } from "./deny-list.ts";
import type { MessageKind } from "./namespaces.ts";
import type { Vm } from "./vm.ts";

export type Service = ViewOf<typeof LevelScriptService>;

const luaTypes: Partial<Record<VariableType, string>> = {
  Int: "number",
  Uint: "number",
  Float: "number",
  String: "string",
};

/** One for all matches, since its memory is never freed. */
let variables: Variables | undefined;

export function gameVariables(): Variables {
  variables ??= new Variables({ memory, allocate, nativeCaller, nativeCallback }, new GameClasses(memory));
  return variables;
}

/** The level script's send and data globals. A bad call would halt that script, so each is checked first. */
export class LevelAccess {
  readonly #vm: Vm;
  readonly #service: Service;
  readonly #senders: Record<MessageKind, number>;
  readonly #getData: number;
  readonly #setData: number;
  readonly #numberText: number;
  readonly #deniedMessages = new DenyList(memory);
  readonly #deniedData = new DenyList(memory);

  constructor(vm: Vm, service: Service, numberText: number) {
    this.#vm = vm;
    this.#service = service;
    this.#numberText = numberText;
    this.#senders = {
      plain: vm.keepField("SendMessage"),
      int: vm.keepField("SendIntMessage"),
      float: vm.keepField("SendFloatMessage"),
      string: vm.keepField("SendStringMessage"),
    };
    this.#getData = vm.keepField("GetData");
    this.#setData = vm.keepField("SetData");
  }

  get halted(): boolean {
    return this.#service.runState === scriptHalted;
  }

  send(kind: MessageKind, name: string, value: number | string | undefined): string | undefined {
    if (name === "") return "bad arguments";
    if (this.halted) return "halted";
    if (findMessage(memory, name) === undefined) return "not registered";
    const { deniedMessages, deniedMessagesEnd, allowsAll } = this.#service;
    const text = (): string | undefined => this.#textOf(value);
    if (!allowsAll && this.#deniedMessages.denies(deniedMessages, deniedMessagesEnd, name, text)) return "denied";
    const slots = this.#vm.prepare(this.#senders[kind]).scalar(name);
    if (kind !== "plain") slots.scalar(value);
    return this.#call("bad arguments");
  }

  getData(id: string): Scalar | Refusal {
    const checked = this.#checkData(id, undefined);
    if (checked instanceof Refusal) return checked;
    this.#vm.prepare(this.#getData).scalar(id);
    const failure = this.#call("GetData failed");
    const { result } = this.#vm;
    return failure || typeof result !== checked ? new Refusal(failure ?? "GetData failed") : (result as Scalar);
  }

  setData(id: string, value: unknown): string | undefined {
    const checked = this.#checkData(id, value);
    if (checked instanceof Refusal) return checked.reason;
    if (typeof value !== checked || (checked === "number" && !Number.isFinite(value))) {
      return `the value must be a ${checked}`;
    }
    this.#vm
      .prepare(this.#setData)
      .scalar(id)
      .scalar(value as Scalar);
    return this.#call("SetData failed");
  }

  /** Gives the Lua type of the value. */
  #checkData(id: string, value: unknown): string | Refusal {
    if (this.halted) return new Refusal("halted");
    // The game would read up to the NUL, and the deny list would not.
    const type = id.includes("\0") ? undefined : gameVariables().typeOf(id);
    if (type === undefined) return new Refusal("unknown data id");
    const luaType = luaTypes[type as VariableType];
    if (!luaType) return new Refusal("not a number or string");
    const { deniedData, deniedDataEnd, allowsAll } = this.#service;
    const denied = !allowsAll && this.#deniedData.denies(deniedData, deniedDataEnd, id, () => this.#textOf(value));
    return denied ? new Refusal("denied") : luaType;
  }

  #call(failure: string): string | undefined {
    const returned = this.#vm.callEngine();
    return this.halted ? "halted" : returned ? undefined : failure;
  }

  /** As the game compares it with an entry's value. */
  #textOf(value: unknown): string | undefined {
    if (typeof value === "string") return value.split("\0", 1)[0];
    if (typeof value !== "number") return undefined;
    this.#vm.prepare(this.#numberText).scalar(value);
    return this.#vm.callEngine() ? (this.#vm.result as string) : undefined;
  }
}
