import { eraseInputs, type InputKind, inputKinds, resendInputs } from "@melange/engine";
import { allocate, hookFunction, memory, nativeCaller } from "@melange/native";
import type { Fix } from "../fixes.ts";
import { type Carried, findCarried, findDuplicates } from "./pending-inputs.ts";

/** The resend carries the whole turn, and the next flush would send its newest inputs once more. */
export function fixResendDuplicates({ log, owned, steppedIn }: Fix): void {
  const erase = nativeCaller(eraseInputs);
  const iterator = allocate(8);
  const leaveAlone = ({ name }: InputKind, why: string): void =>
    log.warn(`FixResendDuplicates left the queued ${name} inputs alone, because ${why}.`);

  function beforeResend(store: number): Carried[] {
    return inputKinds.flatMap((kind) => {
      const found = findCarried(memory, store, kind);
      if (typeof found === "string") leaveAlone(kind, found);
      return typeof found === "object" ? found : [];
    });
  }

  function afterResend(lists: readonly Carried[]): void {
    for (const carried of lists) {
      const { kind, list, bytes } = carried;
      const span = findDuplicates(memory, carried);
      if (typeof span === "string") {
        leaveAlone(kind, span);
        continue;
      }
      erase(kind.erase, list, iterator, span.proxy, span.first, span.proxy, span.end);
      const count = bytes.length / kind.entryBytes;
      steppedIn(() => `dropped the queued ${kind.name} inputs that the resend had carried (${count}).`, kind.name);
    }
  }

  owned.use(
    hookFunction(resendInputs, {
      onEnter: (call) => beforeResend(call.arg(0)),
      onLeave: (_, lists) => afterResend(lists),
    }),
  );
}
