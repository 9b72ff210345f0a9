import { readFileSync } from "node:fs";

export const loopback = "127.0.0.1";

/** What `automation.json` holds. */
export interface Endpoint {
  readonly port: number;
  readonly token: string;
  readonly pid: number;
}

/** Undefined if the file is missing, or is not such a file. */
export function readEndpoint(file: string): Endpoint | undefined {
  try {
    const endpoint: Endpoint = JSON.parse(readFileSync(file, "utf8"));
    return Number.isInteger(endpoint.port) && typeof endpoint.token === "string" ? endpoint : undefined;
  } catch {
    return undefined;
  }
}
