// For features that read the files which a manifest names. Small enough for the worker.
export { Choices } from "./choices.ts";
export { freeCells } from "./claims.ts";
export { readModFolders } from "./discover.ts";
export { type Checked, formatJson, isObject, parseJson, readJsonFile, timestamp } from "./json-file.ts";
export { anObject, ascii, describeIssue, flag, integer, matching, modId, oneOf, text } from "./manifest/fields.ts";
export { parseManifest } from "./manifest/parse.ts";
export { type Manifest, relation, versionText } from "./manifest/schema.ts";
export { spellAsDeclared } from "./manifest/spelling.ts";
export { type ModFolder, readModFolder } from "./mod-folder.ts";
export { locate } from "./paths.ts";
export { findAside } from "./sweep/sweep.ts";
export { meets } from "./versions.ts";
