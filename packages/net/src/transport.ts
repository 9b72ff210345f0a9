import { defineModule, defineSettings, type Logger, setting, type ValuesOf } from "@melange/core";
import { requireKnownBuild, transportFunctions } from "@melange/engine";
import { switchesOf } from "./catalogue.ts";
import type { Fix } from "./fixes.ts";
import { installNativeFix, onNativeEvent } from "./native-fixes.ts";
import type { FixNeeds } from "./needs.ts";
import { tryToTrace } from "./traces/try-to-trace.ts";

const settings = defineSettings("NetTransport", "Fixes for lost packets and dropped connections.", {
  ...switchesOf("NetTransport"),
  LogAcks: setting.bool(false, "Logs every acknowledgement that arrives."),
});

function fixRetransmit({ owned, steppedIn }: Fix): void {
  installNativeFix(transportFunctions.acknowledged, "fix_retransmit");
  owned.use(
    onNativeEvent("window-moved", (peer, sequence) =>
      steppedIn(() => `resends to ${peer} now start after packet ${sequence}.`, "window"),
    ),
  );
  owned.use(
    onNativeEvent("timer-armed", (peer, sequence) =>
      steppedIn(() => `kept the resend timer running, since ${peer} has only up to packet ${sequence}.`, "timer"),
    ),
  );
}

function reAckDuplicates({ owned, steppedIn }: Fix): void {
  installNativeFix(transportFunctions.received, "acknowledge_duplicate");
  owned.use(
    onNativeEvent("acknowledged-again", (peer, sequence) =>
      steppedIn(() => `packet ${sequence} from ${peer} came twice, and was acknowledged again.`),
    ),
  );
}

function ignoreOtherPeerFails({ owned, steppedIn }: Fix): void {
  installNativeFix(transportFunctions.peerFailed, "ignore_other_peers_failure");
  owned.use(
    onNativeEvent("failure-ignored", (peer, failed) =>
      steppedIn(() => `kept the connection to ${peer} open, since the one that failed is to ${failed}.`),
    ),
  );
}

function logAcknowledgements(log: Logger, owned: DisposableStack): void {
  for (const event of ["acknowledged", "window-moved", "timer-armed"] as const) {
    owned.use(onNativeEvent(event, (peer, sequence) => log.info(`${peer} acknowledged packet ${sequence}.`)));
  }
}

export const netTransport = defineModule<FixNeeds, ValuesOf<typeof settings>>({
  name: "NetTransport",
  settings,
  start(module) {
    const { build, frames, fixes, settings, log, owned } = module;
    requireKnownBuild(build);
    const install = (): void => {
      fixes.apply(module, {
        FixRetransmit: fixRetransmit,
        ReAckDuplicates: reAckDuplicates,
        IgnoreOtherPeerFails: ignoreOtherPeerFails,
      });
      if (!settings.LogAcks) return;
      logAcknowledgements(log, owned);
      // The fix reports each one itself.
      if (settings.FixRetransmit) return;
      tryToTrace(log, "Acknowledgements", () =>
        installNativeFix(transportFunctions.acknowledged, "report_acknowledgement"),
      );
    };
    owned.use(frames.onNextUpdate(install));
  },
});
