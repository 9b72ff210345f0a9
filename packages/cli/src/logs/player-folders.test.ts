import { join } from "node:path";
import { expect, test } from "vitest";
import { findPlayerFolders } from "./player-folders.ts";

const folder = import.meta.dirname;

test.each([`${folder}"`, join(folder, "wormsmayhem.EXE")])("%s stands for the game's folder", (given) => {
  expect(findPlayerFolders("logs", [given], {})).toEqual(findPlayerFolders("logs", [folder], {}));
});
