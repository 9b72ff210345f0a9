import { CommandError } from "@melange/core";
import { anObject, describeIssue, matching, parseJson } from "@melange/thumper/mod-files";
import * as v from "valibot";
import { maxProfileBytes } from "./methods.ts";

const aName = "1 to 60 characters on one line";

const entry = v.object(
  {
    id: v.pipe(matching(/^[\w-]{1,64}$/, "a mod's id"), v.toLowerCase()),
    version: matching(/^[\w.+-]{1,64}$/, "a version"),
    settings: v.optional(v.record(v.string(), v.unknown(), anObject), {}),
  },
  anObject,
);

/** Nothing else is read from a file, so none can carry a Deep Desert grant. */
const profileSchema = v.object(
  {
    melangeProfile: v.literal(1, "1; a profile from a later Melange needs an update"),
    name: v.pipe(v.string(aName), v.trim(), v.regex(/^[^\p{Cc}\p{Cs}]{1,60}$/u, aName)),
    mods: v.pipe(
      v.array(entry, "a list"),
      v.maxLength(1000, "a list of at most 1,000"),
      v.check((mods) => new Set(mods.map(({ id }) => id)).size === mods.length, "a list with each mod once"),
    ),
  },
  anObject,
);

export type Profile = v.InferOutput<typeof profileSchema>;
export type Entry = Profile["mods"][number];

export function checkProfile(json: unknown): Profile {
  const result = v.safeParse(profileSchema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new CommandError(`That is not a profile: ${describeIssue(result.issues[0])}.`, "badParams");
}

/** Throws a `CommandError` that says what is wrong. */
export function parseProfile(text: string): Profile {
  const json = text.length > maxProfileBytes ? { mistake: "it is too large" } : parseJson(text.replace(/^\uFEFF/, ""));
  if ("mistake" in json) throw new CommandError(`That is not a profile: ${json.mistake}.`, "badParams");
  return checkProfile(json.value);
}

export const formatProfile = (profile: Profile): string => `${JSON.stringify(profile, null, 2)}\n`;
