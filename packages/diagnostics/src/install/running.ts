import { host } from "@melange/native";
import type { Install } from "./install.ts";

/** The install that this process is. */
export function runningInstall(): Install {
  return { gameFolder: host.gameFolder, homeFolder: host.homeFolder, documents: host.documentsFolder };
}
