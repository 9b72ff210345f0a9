import { type Channels, type Commands, implement, sendOnChange, supply } from "@melange/core";
import type { Captures } from "./captures.ts";
import { listCaptures } from "./folder.ts";
import { captureChannels, captureMethods } from "./methods.ts";

/** Registers the `capture.*` methods and the `capture` channel. */
export function offerCaptures(
  captures: Captures,
  { commands, channels }: { readonly commands: Commands; readonly channels: Channels },
  owned: DisposableStack,
): void {
  const methods = implement(captureMethods, {
    "capture.list": () => listCaptures(captures.folder),
    "capture.request"(options) {
      void captures.request(options);
      return { armed: true };
    },
  });
  const feeds = supply(captureChannels, {
    capture: (_, feed) => sendOnChange(feed, [captures.onChange], () => captures.status),
  });
  for (const method of methods) owned.use(commands.register(method));
  for (const channel of feeds) owned.use(channels.register(channel));
}
