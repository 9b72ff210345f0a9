import { defineModule, defineSettings, type ValuesOf } from "@melange/core";
import { aiServiceExit, netServiceExit, requireKnownBuild } from "@melange/engine";
import { switchesOf } from "../catalogue.ts";
import type { Fix } from "../fixes.ts";
import { installNativeFix, onNativeEvent } from "../native-fixes.ts";
import type { FixNeeds } from "../needs.ts";
import { fixSchemeCode } from "./scheme-code.ts";
import { fixSepiaSwitch } from "./sepia.ts";

const settings = defineSettings("Fixes", "Fixes for crashes in the game itself.", switchesOf("Fixes"));

function fixNetServiceExit({ owned, steppedIn }: Fix): void {
  installNativeFix(netServiceExit, "fix_net_service_exit");
  owned.use(onNativeEvent("net-exit", () => steppedIn(() => "the input service had already closed, and was spared.")));
}

function fixAiServiceExit({ owned, steppedIn }: Fix): void {
  installNativeFix(aiServiceExit, "fix_ai_service_exit");
  owned.use(onNativeEvent("ai-exit", () => steppedIn(() => "the configuration had already closed, and was spared.")));
}

export const crashFixes = defineModule<FixNeeds, ValuesOf<typeof settings>>({
  name: "Fixes",
  settings,
  start(module) {
    const { build, frames, fixes, owned } = module;
    requireKnownBuild(build);
    // The game reads its command line long before the first frame.
    fixes.apply(module, { SepiaSwitch: (fix) => fixSepiaSwitch(fix, frames) });
    owned.use(
      frames.onNextUpdate(() =>
        fixes.apply(module, {
          SchemeCode: fixSchemeCode,
          NetServiceExit: fixNetServiceExit,
          AiServiceExit: fixAiServiceExit,
        }),
      ),
    );
  },
});
