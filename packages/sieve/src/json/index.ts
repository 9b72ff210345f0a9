export { differences } from "./diff.ts";
export { fromJson } from "./from-json.ts";
export { isRecord, type Json, type JsonRecord, jsonText, parseJson } from "./text.ts";
export { JsonView } from "./to-json.ts";
