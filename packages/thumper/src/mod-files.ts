// For features that read the files which a manifest names. Small enough for the worker.
export { type Checked, readJsonFile } from "./json-file.ts";
export { anObject, ascii, describeIssue, flag, integer, matching } from "./manifest/fields.ts";
export { spellAsDeclared } from "./manifest/spelling.ts";
export { locate } from "./paths.ts";
