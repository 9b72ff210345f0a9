import type { CodeSite } from "@melange/native/layout";
import { busFunctions } from "./bus.ts";
import { swapBuffers } from "./frame.ts";

/** A function that the exe must import, by name or ordinal. */
export interface ImportBinding {
  readonly dll: string;
  readonly import: string | number;
}

/**
 * Something that can be compared with the exe on disk. A site's bytes start at `checkedFrom ?? address`.
 * One whose `startsWith` is empty has no known bytes, and is not checkable.
 */
export type Binding = CodeSite | ImportBinding;

/** What each feature needs of the exe, by the feature's key or module name and then the binding's name. */
export const bindingsByFeature: Readonly<Record<string, Readonly<Record<string, Binding>>>> = {
  Frames: { swapBuffers },
  EventBus: busFunctions,
};
