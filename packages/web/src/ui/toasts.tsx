import { X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./controls.tsx";
import { Notice, type Tone } from "./display.tsx";
import { messageOf } from "./format.ts";
import { Store, useStore } from "./store.ts";

interface Toast {
  readonly tone: Tone;
  readonly text: string;
}

const shown = new Store<readonly Toast[]>([]);
const dismiss = (toast: Toast): void => shown.set(shown.get().filter((other) => other !== toast));

export function toast(tone: Tone, text: string): void {
  const added = { tone, text };
  shown.set([...shown.get().filter((other) => other.text !== text), added].slice(-4));
  setTimeout(() => dismiss(added), tone === "error" ? 12_000 : 4000);
}

export const toastError = (error: unknown): void => toast("error", messageOf(error));

export function copy(text: string): void {
  navigator.clipboard.writeText(text).then(() => toast("good", "Copied."), toastError);
}

export function Toasts(): ReactNode {
  return (
    <div className="toasts" aria-live="polite">
      {useStore(shown).map((one) => (
        <div key={one.text}>
          <Notice tone={one.tone} action={<IconButton icon={X} label="Dismiss" onClick={() => dismiss(one)} />}>
            {one.text}
          </Notice>
        </div>
      ))}
    </div>
  );
}
