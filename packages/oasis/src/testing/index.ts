export { tryAccessTable } from "./access-table.ts";
export { type Json, PlainClient } from "./plain-client.ts";
export { rawGet, rawRequest } from "./raw-http.ts";
