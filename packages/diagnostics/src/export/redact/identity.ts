import { homedir, hostname, userInfo } from "node:os";
import { basename } from "node:path";
import { engineLogName, filesIn, type Install } from "@melange/engine/install";
import type { Identity } from "./redactor.ts";

/** Windows cuts a host's name to this for the name that the game sees. */
const netBiosLetters = 15;

function accountName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return undefined;
  }
}

const named = (names: readonly (string | undefined)[]): string[] => [...new Set(names.flatMap((name) => name || []))];

/** The names to hide: those of whoever exports, and those that the install's paths and logs give away. */
export function findIdentity({ gameFolder, documents }: Install): Identity {
  const { USERNAME, USER, USERPROFILE, WINEHOMEDIR, COMPUTERNAME } = process.env;
  const profiles = [USERPROFILE, WINEHOMEDIR, homedir()].map((path) => path && basename(path.replaceAll("\\", "/")));
  const inPaths = [...`${gameFolder}\n${documents}`.matchAll(/[\\/](?:Users|home)[\\/](?!Public\b)([^\\/\n]+)/gi)];
  const [host = ""] = hostname().split(".");
  const inLogNames = filesIn([gameFolder], engineLogName).map(({ name }) => engineLogName.exec(name)?.[1]);
  return {
    users: named([USERNAME, USER, accountName(), ...profiles, ...inPaths.map(([, name]) => name)]),
    computers: named([COMPUTERNAME, hostname(), host, host.slice(0, netBiosLetters), ...inLogNames]),
  };
}
