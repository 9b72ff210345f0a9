import { audioNamespace } from "@melange/audio/portable";
import { unsafeNamespace } from "@melange/deep-desert/portable";
import { gameNamespace, inputNamespace } from "@melange/gameplay/mod-api";
import { drawNamespace, renderNamespace } from "@melange/mirage/draw";
import { graphicsNamespace } from "@melange/mirage/graphics";
import { postFxNamespace } from "@melange/mirage/postfx";
import { shadersNamespace } from "@melange/mirage/shaders";
import { webNamespace } from "@melange/oasis/portable";
import { uiNamespace } from "@melange/overlay/portable";
import type { Namespace } from "@melange/sandbox";
import { wormsignNamespace } from "@melange/wormsign/mod-api";

/** Stands for whatever a namespace acts on. The declarations are only read here, never run. */
const unused = undefined as never;

/** What features add to `wum`, in the reference's order. After a change, run `npm run api`. */
export const featureNamespaces = (): Namespace[] => [
  gameNamespace(unused),
  uiNamespace(unused, unused),
  drawNamespace(unused),
  renderNamespace(unused),
  postFxNamespace(unused),
  graphicsNamespace(unused),
  shadersNamespace(unused, unused),
  webNamespace(unused),
  inputNamespace(unused),
  audioNamespace(unused),
  wormsignNamespace(unused),
  unsafeNamespace(unused, unused),
];
