import { declareChannels, declareMethods, shape } from "@melange/core";
import { boolean, maxLength, object, optional, pipe, string } from "valibot";

export const maxProfileBytes: number = 256 << 10;

export interface ListedProfile {
  readonly name: string;
  readonly mods: readonly { readonly id: string; readonly version: string }[];
  /** The mods and settings are now as it has them. */
  readonly current: boolean;
  /** Why its file cannot be used; else empty. */
  readonly error: string;
}

/** What switching to a profile would do. Each member is a sentence for the player. */
export interface Preview {
  readonly name: string;
  readonly changes: readonly string[];
  /** What cannot be as the profile has it, and is left out. */
  readonly problems: readonly string[];
  /** What to know before agreeing. */
  readonly cautions: readonly string[];
  /** Whether it has problems, or would download something. */
  readonly needsConfirming: boolean;
}

export interface ProfilesStatus {
  readonly folder: string;
  readonly profiles: readonly ListedProfile[];
  /** The switch that is under way, or the last one. */
  readonly job: { readonly done: boolean; readonly text: string; readonly needsAttention: boolean } | null;
}

const name = pipe(string(), maxLength(200));
/** A saved profile by its name, or the text of a profile's file. */
const source = { name: optional(name), text: optional(pipe(string(), maxLength(maxProfileBytes))) };
const change = { result: shape<ProfilesStatus>(), changes: true, heavy: true } as const;

export const profileMethods = declareMethods({
  "profiles.list": {
    summary: "The saved profiles, and the last switch.",
    result: shape<ProfilesStatus>(),
    changes: false,
  },
  "profiles.save": {
    summary: "Saves the mods that are on, with their versions and settings.",
    params: object({ name, replace: optional(boolean(), false) }),
    words: ["name", "replace"],
    ...change,
  },
  "profiles.remove": { summary: "Deletes a profile.", params: object({ name }), words: ["name"], ...change },
  "profiles.export": {
    summary: "A profile as a file to pass on.",
    params: object({ name }),
    words: ["name"],
    result: shape<{ fileName: string; text: string }>(),
    changes: false,
  },
  "profiles.preview": {
    summary: "What switching to a profile would do. It fetches the Store's list if a mod is missing.",
    params: object(source),
    words: ["name"],
    result: shape<Preview>(),
    changes: false,
  },
  "profiles.switch": {
    summary:
      "Starts to switch to a profile, and saves one that comes as text. Downloads and problems need `confirmed`.",
    params: object({ ...source, confirmed: optional(boolean(), false) }),
    words: ["name", "confirmed"],
    ...change,
  },
});

export const profileChannels = declareChannels({
  profiles: { summary: "As `profiles.list`, after each change.", payload: shape<ProfilesStatus>(), overflow: "latest" },
});
