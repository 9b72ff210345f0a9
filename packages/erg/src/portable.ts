// Levels on disk, and Erg with the game closed. `@melange/erg/model` has the part that also runs in a browser.
export type { Desk } from "./desk.ts";
export { type Databank, editDatabank, readDatabank } from "./files/bank.ts";
export { type BuiltLevel, buildLevel } from "./files/build.ts";
export { type Files, writeFiles } from "./files/disk.ts";
export { type Found, Install, isBuilt, levelsRoot, type Pack } from "./files/install.ts";
export { type Base, type LevelBytes, type Listing, mostFileBytes, unpackLevel } from "./files/unpack.ts";
export { ergSettings, type ServedLevels, serveLevels } from "./serve.ts";
export type { TestLevel } from "./work/edit.ts";
export { placesOf, testFolderIn } from "./work/places.ts";
export { shelvePacks } from "./work/shelve.ts";
