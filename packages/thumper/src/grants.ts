import { describeError, type Logger, type Settings } from "@melange/core";
import type { Choices } from "./choices.ts";
import { fingerprint, grantHash, type Scripts } from "./fingerprint.ts";
import { timestamp } from "./json-file.ts";
import type { ModFolder } from "./mod-folder.ts";
import { type ThumperSettings, thumperSettings } from "./settings.ts";

/** Where a mod stands with Deep Desert. `changed` was granted, but not as it now is. */
export type Standing = "not-needed" | "unasked" | "changed" | "refused" | "granted" | "automatic";

/** Which mods have Deep Desert. */
export class Grants {
  /** Once the player has allowed this mod, its grant covers whatever its folder holds, until the game closes. */
  underDevelopment: string | undefined;
  #isDevelopmentAllowed = false;
  readonly #choices: Choices;
  readonly #ini: Settings;
  readonly #log: Logger;
  readonly #automatic: boolean;
  #salt: string;
  /** Read once for each reading of a folder. */
  readonly #scripts = new WeakMap<ModFolder, Scripts | undefined>();

  constructor(choices: Choices, settings: ThumperSettings, ini: Settings, log: Logger) {
    this.#choices = choices;
    this.#ini = ini;
    this.#log = log;
    this.#automatic = settings.AutoGrantDeepDesert;
    this.#salt = settings.GrantSalt;
  }

  standingOf(folder: ModFolder): Standing {
    if (!folder.manifest.permissions.unsafe) return "not-needed";
    const consent = this.#choices.consentOf(folder.id);
    if (consent?.granted === false) return "refused";
    if (this.#automatic && !folder.problem) return "automatic";
    if (!consent) return "unasked";
    if (this.#isDevelopmentAllowed && folder.id === this.underDevelopment) return "automatic";
    // Without a salt, a mod could come with a state file that grants it.
    const scripts = this.#salt && !folder.problem ? this.scriptsOf(folder) : undefined;
    return scripts && grantHash(folder, scripts, this.#salt) === consent.grantHash ? "granted" : "changed";
  }

  scriptsOf(folder: ModFolder): Scripts | undefined {
    if (!this.#scripts.has(folder)) this.#scripts.set(folder, this.#read(folder));
    return this.#scripts.get(folder);
  }

  /** Makes the next question about the folder look at its scripts again. */
  forgetScripts(folder: ModFolder): void {
    this.#scripts.delete(folder);
  }

  record(folder: ModFolder, granted: boolean): void {
    const { id, manifest } = folder;
    const scripts = granted ? this.scriptsOf(folder) : undefined;
    if (scripts && !this.#salt) {
      this.#salt = process.getBuiltinModule("node:crypto").randomBytes(16).toString("hex");
      this.#ini.set(thumperSettings, "GrantSalt", this.#salt);
    }
    const grant = scripts && { grantHash: grantHash(folder, scripts, this.#salt), author: manifest.authors[0] ?? "" };
    this.#choices.setConsent(id, {
      granted: grant !== undefined,
      grantHash: "",
      author: "",
      ...grant,
      at: timestamp(),
    });
    if (id === this.underDevelopment) this.#isDevelopmentAllowed = grant !== undefined;
    this.#log.info(grant ? "deep_desert_grant" : "deep_desert_declined", { id });
  }

  #read(folder: ModFolder): Scripts | undefined {
    try {
      return fingerprint(folder);
    } catch (error) {
      const { id } = folder;
      this.#log.warn(`${id} cannot have Deep Desert, since its scripts cannot be read: ${describeError(error)}.`, {
        id,
      });
      return undefined;
    }
  }
}
