import { declareChannels, declareMethods, shape } from "@melange/core";
import { array, boolean, literal, object, optional, string, variant } from "valibot";
import type { ImportedMaps, ImportedPack, Importer, ImportJob, PickedZip } from "./shapes.ts";

export type * from "./shapes.ts";

const plugin = string();
const ofPlugin = { params: object({ plugin }), words: ["plugin"] };

export const importMethods = declareMethods({
  "import.list": { summary: "The installed importers.", result: shape<{ importers: Importer[] }>(), changes: false },
  "import.status": { summary: "One importer.", ...ofPlugin, result: shape<Importer>(), changes: false },
  "import.browse": {
    summary: "Asks the player for a zip, in a dialog.",
    ...ofPlugin,
    result: shape<PickedZip | { cancelled: true }>(),
    changes: true,
  },
  "import.start": {
    summary: "Starts an import, once the player has accepted its disclosure.",
    params: object({
      plugin,
      source: variant("kind", [
        object({ kind: literal("download"), id: string() }),
        object({ kind: literal("file"), path: string() }),
      ]),
      keepZip: optional(boolean(), true),
      accepted: literal(true),
    }),
    result: shape<{ started: true }>(),
    changes: true,
  },
  "import.wait": {
    summary: "As import.status, once no import is running.",
    ...ofPlugin,
    result: shape<Importer>(),
    changes: false,
  },
  "import.cancel": {
    summary: "Stops an import.",
    ...ofPlugin,
    result: shape<{ cancelling: boolean }>(),
    changes: true,
  },
  "import.maps": { summary: "What was imported.", ...ofPlugin, result: shape<ImportedMaps>(), changes: false },
  "import.setHidden": {
    summary: "Keeps maps out of the picker and the random pools, or lets them back.",
    params: object({ plugin, files: array(string()), hidden: boolean() }),
    result: shape<{ hidden: number }>(),
    changes: true,
  },
  "import.setPacks": {
    summary: "Switches imported packs on or off.",
    params: object({ plugin, packs: array(object({ id: string(), enabled: boolean() })) }),
    result: shape<{ packs: ImportedPack[] }>(),
    changes: true,
  },
  "import.uninstall": {
    summary: "Removes an importer's packs.",
    params: object({ plugin, deleteZip: optional(boolean(), false) }),
    words: ["plugin"],
    result: shape<{ removed: string[] }>(),
    changes: true,
  },
  "import.deleteZip": {
    summary: "Deletes the kept zip.",
    ...ofPlugin,
    result: shape<{ freed: number }>(),
    changes: true,
  },
});

export const importChannels = declareChannels({
  import: {
    summary: "The importers, and the latest import.",
    payload: shape<{ importers: Importer[]; job?: ImportJob }>(),
    overflow: "latest",
  },
});
