import { version } from "@melange/core";
import type { Identity, ModIdentity } from "./identity.ts";
import type { PeerContent } from "./keys.ts";

const maxNamed = 4;

function some(names: readonly string[]): string {
  const rest = names.length - maxNamed;
  return names.slice(0, maxNamed).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

const withVersion = ({ id, version }: ModIdentity): string => `${id} ${version}`;

function modDifferences(ours: readonly ModIdentity[], { mods: theirs, cut }: PeerContent): string[] {
  const [oursById, theirsById] = [ours, theirs].map((mods) => new Map(mods.map((mod) => [mod.id, mod])));
  const pairs = theirs.flatMap((their) => {
    const our = oursById?.get(their.id);
    return our ? { our, their } : [];
  });
  const groups = {
    lacks: cut ? [] : ours.filter(({ id }) => !theirsById?.has(id)).map(withVersion),
    "has, and you lack,": theirs.filter(({ id }) => !oursById?.has(id)).map(withVersion),
    has: pairs
      .filter(({ our, their }) => our.version !== their.version)
      .map(({ our, their }) => `${withVersion(their)} (yours is ${our.version})`),
    "has other files in": pairs
      .filter(({ our, their }) => our.version === their.version && their.files && their.files !== our.files)
      .map(({ our }) => our.id),
  };
  return Object.entries(groups).flatMap(([verb, names]) => (names.length > 0 ? `${verb} ${some(names)}` : []));
}

/** Why a member cannot play with our content, to follow their name. Undefined if they can, or nobody has any. */
export function contentDifference(ours: Identity | undefined, theirs: PeerContent | undefined): string | undefined {
  if (!theirs) return ours && "does not have Melange";
  if (theirs.hash === undefined && !ours) return undefined;
  if (theirs.hash && !theirs.votes) return "runs the original Melange, whose content mods cannot be matched with yours";
  if (!theirs.allowsOnline) return "has SimOnline=0 under [Handshake]";
  if (theirs.hash === ours?.hash) return undefined;
  const found = modDifferences(ours?.mods ?? [], theirs);
  if (found.length > 0) return found.join("; ");
  if (theirs.version !== version) return `has Melange ${theirs.version} (yours is ${version})`;
  return "has the same mods, with another load order or other [SimBridge] or [Weapons] settings";
}
