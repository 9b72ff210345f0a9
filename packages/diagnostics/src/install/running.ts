import type { Install } from "@melange/engine/install";
import { host } from "@melange/native";

/** The install that this process is. */
export function runningInstall(): Install {
  return { gameFolder: host.gameFolder, homeFolder: host.homeFolder, documents: host.documentsFolder };
}
