import { CommandError, describeError, errorCode } from "@melange/core";
import { below, shown } from "../files.ts";

const asAdministrator =
  process.platform === "win32" ? "run Melange as administrator" : "make sure that your user may write there";

/** Words a failed write for the player. `outcome` says what became of the folder. */
export function explainTrouble(error: unknown, folder: string, outcome = "Nothing was changed."): CommandError {
  if (error instanceof CommandError) return error;
  const { path, dest } = error as { path?: string; dest?: string };
  const names = [path, dest].flatMap((file) => (file ? shown(below(folder, file)) : []));
  const name = names.find((each) => !/^Melange\\(setup|backup)\b/i.test(each)) ?? "The game folder";
  const say = (text: string, kind?: CommandError["kind"]): CommandError => new CommandError(`${text} ${outcome}`, kind);
  switch (errorCode(error)) {
    case "ENOSPC":
    case "EDQUOT":
      return say("The disk is full. Free some space and try again.");
    case "EBUSY":
    case "ETXTBSY":
      return say(`${name} is in use. Close the program that has it open and try again.`);
    case "EPERM":
    case "EACCES":
      return say(
        `${name} may not be changed. Close any program that has it open, or ${asAdministrator}.`,
        "needsAdmin",
      );
    case "EROFS":
      return say("The game is on a disk that cannot be written.");
    case "EXDEV":
      return say(`${name} is on another disk than the game, so it cannot be moved in one step. Move it yourself.`);
    default:
      return say(`${name} could not be changed (${describeError(error)}).`);
  }
}
