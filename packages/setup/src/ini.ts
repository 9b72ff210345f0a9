import { CommandError, memoryLog, Settings } from "@melange/core";
import { findInstall } from "@melange/engine/install";
import { at } from "./files.ts";
import { asi, asiOff, copiesOf, iniFile } from "./layout.ts";

/** Reading adds nothing to the file. */
export const openIni = (game: string): Settings =>
  new Settings(at(findInstall(game, undefined).homeFolder, iniFile), { readOnly: true });

export const hasMelange = (game: string): boolean => [asi, asiOff].some((name) => copiesOf(game, name).length > 0);

export function writeIni(game: string, section: string, key: string, on: boolean): void {
  if (!hasMelange(game)) throw new CommandError("That needs Melange. Install it first.");
  const [ini, log] = [openIni(game), memoryLog()];
  ini.logTo(log.category("settings"));
  if (ini.set(section, key, on ? "1" : "0")) return;
  const denied = log.records.some(({ msg }) => /EPERM|EACCES/.test(msg));
  const [, cause = "an unknown error"] = /could not be saved \((.*)\), so/s.exec(log.records.at(-1)?.msg ?? "") ?? [];
  const message = `${iniFile} could not be saved (${cause}). Check that the file and its folder can be written.`;
  throw new CommandError(message, denied ? "needsAdmin" : "refused");
}
