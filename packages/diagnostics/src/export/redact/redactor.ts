import { createHmac, randomBytes } from "node:crypto";
import { hideIpAddresses } from "./ip-addresses.ts";
import { nameHider } from "./names.ts";
import { hideSteamIds, quoteSteamIds } from "./steam-ids.ts";

export interface Identity {
  readonly users: readonly string[];
  readonly computers: readonly string[];
}

/** Decides what else is hidden, and how. */
export type TextKind = "text" | "json" | "ini";

const secretSetting = /^([ \t]*[\w.]*(?:salt|token|secret|password|api_?key)[ \t]*=[ \t]*)[^\s;][^\r\n]*/gim;

/** Hides who wrote a log. One id or address always gets the same alias from one redactor, and another from the next. */
export class Redactor {
  readonly #salt = randomBytes(32);
  readonly #aliases = new Map<string, string>();
  readonly #hideNames: (bytes: string) => string;

  /** With no identity, names and paths stay as they are. */
  constructor(identity: Identity | undefined) {
    this.#hideNames = identity ? nameHider(identity.users, identity.computers) : (bytes): string => bytes;
  }

  /** Takes whole lines in UTF-8, an ANSI code page or a mix, and leaves every other byte as it is. */
  bytes(lines: Buffer, kind: TextKind = "text"): Buffer {
    let text = lines.toString("latin1");
    if (kind === "json") text = quoteSteamIds(text);
    if (kind === "ini") text = text.replace(secretSetting, "$1%SECRET%");
    text = hideSteamIds(text, (id) => this.#alias("steam", id));
    text = hideIpAddresses(text, (address) => this.#alias("ip", address));
    return Buffer.from(this.#hideNames(text), "latin1");
  }

  text(text: string, kind: TextKind = "text"): string {
    return this.bytes(Buffer.from(text), kind).toString();
  }

  #alias(kind: string, value: string): string {
    let alias = this.#aliases.get(value);
    if (alias === undefined) {
      alias = `${kind}-${createHmac("sha256", this.#salt).update(value).digest("hex").slice(0, 8)}`;
      this.#aliases.set(value, alias);
    }
    return alias;
  }
}
