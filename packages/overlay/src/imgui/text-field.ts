import type { TextInputOptions } from "../portable/ui.ts";
import { heap, heapText, ImGui, lib } from "./library.ts";

/** `ImGuiInputTextState` in imgui_internal.h of 1.92.8. Its editor begins with the caret and the selection's ends. */
const State = { context: 0, editor: 4, id: 12, length: 16, capacity: 28, text: 32 };
const contextBytes = 12_000;
const defaultMaxLength = 1024;

const word = (address: number): number => heap().getUint32(address, true);

/** Text fields. jsimgui binds no callbacks, so history and completion edit the active field's state in memory. */
export class TextFields {
  readonly #context: number;
  #state: number | undefined;
  /** How far back in its history the active field is, and what had been typed before. */
  #recall = { back: 0, draft: "" };

  constructor(context: number) {
    this.#context = context;
  }

  draw(label: string, text: string, options: TextInputOptions): string {
    const { hint = "", maxLength = defaultMaxLength, lines = 1, history, complete, submit } = options;
    const Flags = lib.ImGuiInputTextFlags;
    // The undo stack would not know of our edits.
    const edited = history || complete || submit;
    const flags = (edited ? Flags.NoUndoRedo : 0) | (submit ? Flags.EnterReturnsTrue : 0);
    // A longer text than may be typed is shown whole, and can be shortened.
    const size = Math.max(maxLength, Buffer.byteLength(text)) + 1;
    const buffer: [string] = [text];
    if (options.focus) ImGui.SetKeyboardFocusHere();
    if (submit) ImGui.GetIO().ConfigInputTextEnterKeepActive = true;
    const height = lines > 1 ? (lines - 1) * ImGui.GetTextLineHeight() + ImGui.GetFrameHeight() : 0;
    const returned = height
      ? ImGui.InputTextMultiline(label, buffer, size, { x: 0, y: height }, flags)
      : ImGui.InputTextWithHint(label, hint, buffer, size, flags);
    if (submit) ImGui.GetIO().ConfigInputTextEnterKeepActive = false;
    if (!edited) return returned ? buffer[0] : text;

    if (ImGui.IsItemActivated()) this.#recall = { back: 0, draft: "" };
    if (submit && returned) {
      this.#recall = { back: 0, draft: "" };
      this.#replace("", "");
      submit(buffer[0]);
      return "";
    }
    if (!ImGui.IsItemActive()) return buffer[0];
    return (history && this.#browse(history, buffer[0])) ?? (complete && this.#complete(complete)) ?? buffer[0];
  }

  /** Claims the key, or it would move the focus. */
  #pressed(key: number): boolean {
    ImGui.SetItemKeyOwner(key);
    return ImGui.IsKeyPressed(key);
  }

  #browse(history: readonly string[], text: string): string | undefined {
    const step = Number(this.#pressed(lib.ImGuiKey._UpArrow)) - Number(this.#pressed(lib.ImGuiKey._DownArrow));
    const recall = this.#recall;
    const back = Math.min(Math.max(recall.back + step, 0), history.length);
    if (step === 0 || back === recall.back) return undefined;
    if (recall.back === 0) recall.draft = text;
    recall.back = back;
    return this.#replace(history[history.length - back] ?? recall.draft, "");
  }

  #complete(complete: (beforeCaret: string) => string): string | undefined {
    const state = this.#pressed(lib.ImGuiKey._Tab) ? this.#activeState() : undefined;
    if (state === undefined) return undefined;
    const [text, caret] = [word(state + State.text), word(word(state + State.editor))];
    const after = heapText(text + caret, word(state + State.length) - caret);
    return this.#replace(complete(heapText(text, caret)), after);
  }

  /** Gives the active field a new text, with the caret between the two parts, unless that does not fit. */
  #replace(before: string, after: string): string | undefined {
    const state = this.#activeState();
    const bytes = Buffer.from(`${before}${after}\0`);
    if (state === undefined || bytes.length >= word(state + State.capacity)) return undefined;
    const view = heap();
    new Uint8Array(view.buffer).set(bytes, word(state + State.text));
    view.setUint32(state + State.length, bytes.length - 1, true);
    for (const offset of [0, 4, 8])
      view.setUint32(word(state + State.editor) + offset, Buffer.byteLength(before), true);
    return before + after;
  }

  #activeState(): number | undefined {
    const id = ImGui.GetItemID();
    const isIt = (at: number): boolean => word(at + State.context) === this.#context && word(at + State.id) === id;
    for (let at = this.#context; this.#state === undefined && at < this.#context + contextBytes; at += 4) {
      if (isIt(at)) this.#state = at;
    }
    return this.#state !== undefined && isIt(this.#state) ? this.#state : undefined;
  }
}
