import { locate } from "@melange/thumper";
import { pathOf } from "./access.ts";
import type { ServerOptions } from "./context.ts";
import { extScript } from "./ext-script.ts";
import { type Exchange, type FileOptions, sendFile, sendText } from "./send-file.ts";

const panelPolicy = "sandbox allow-scripts; default-src 'self'; connect-src 'none'";

interface Wanted extends FileOptions {
  readonly folder: string;
  readonly file: string;
  readonly policy?: string;
}

/** Once, so that a name can hold spaces and any letter. Undefined if a separator is spelt any way but `/`. */
function decode(path: string): string | undefined {
  try {
    return /\\|%2f|%5c/i.test(path) ? undefined : decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

function find(path: string, { appFolder, site }: ServerOptions): Wanted | undefined {
  const app = { folder: appFolder, cacheControl: "no-cache", compress: true };
  if (path === "/" || path === "/index.html") return { ...app, file: "index.html" };
  if (path.startsWith("/app/")) return { ...app, file: path.slice("/app/".length) };

  const [, id, file] = /^\/ext\/([^/]+)\/(.*)$/s.exec(path) ?? [];
  const panel = id && site.panel(id);
  if (panel) return { folder: panel.folder, file: file || panel.entry, cacheControl: "no-store", policy: panelPolicy };

  const route = site.routeFor(path);
  const rest = path.slice(route?.prefix.length);
  const found = route?.accepts.test(rest) ? route.find(rest) : undefined;
  return found && { ...found, cacheControl: route?.cacheControl ?? "no-cache" };
}

function sendWanted(exchange: Exchange, wanted: Wanted, { libraries }: ServerOptions): boolean {
  try {
    // This refuses `..`, drives, streams, device names, trailing dots and links that lead outside.
    const path = locate({ dir: wanted.folder }, wanted.file);
    if (path && wanted.policy) exchange.response.setHeader("Content-Security-Policy", wanted.policy);
    return path !== undefined && sendFile(exchange, path, wanted, libraries);
  } catch (error) {
    // The file went away or cannot be looked at.
    if (error instanceof Error && "syscall" in error) return false;
    throw error;
  }
}

/** Answers a request that has passed the access checks. */
export function serve(exchange: Exchange, options: ServerOptions): void {
  const spelt = pathOf(exchange.request);
  const path = decode(spelt);
  const wanted = path === undefined ? undefined : find(path, options);
  if (spelt === "/app/ext.js") sendText(exchange, 200, extScript, "text/javascript");
  else if (wanted && sendWanted(exchange, wanted, options)) return;
  else if (path !== "/") sendText(exchange, 404, "Not Found\n");
  else sendText(exchange, 404, "The app's files are missing. Reinstall Melange, or clear [Oasis] WebRoot.\n");
}
