import { Refusal, type Scalar, SimError, type SimFunction, type SimNamespace, simFunction } from "../api.ts";
import type { SimHost } from "./namespaces.ts";

/** A message to send or, with a value, a data value to set. */
export type LevelStep = readonly [name: string, value?: number | string];

/** The map that a level script belongs to. */
export interface ScriptLevel {
  readonly stem: string;
  readonly key: string;
  readonly knots: Readonly<Record<string, string>>;
  /** How the game is told to make an object at a knot; or what is wrong with the options. */
  stepsFor(type: "crate" | "trigger", knot: string, options: Readonly<Record<string, Scalar>>): LevelStep[] | string;
}

export function levelNamespace(host: Pick<SimHost, "sendAs" | "setData">, level: ScriptLevel): SimNamespace {
  const maker = (type: "crate" | "trigger", options: string): SimFunction =>
    simFunction({
      doc: `Makes a ${type} at a knot. The options, with their defaults, are ${options}.`,
      params: [
        ["knot", "string"],
        ["options", "table?"],
      ],
      returns: "true",
      refuses: true,
      run(_, knot, given = {}) {
        const steps = level.stepsFor(type, knot, given);
        if (typeof steps === "string") throw new SimError(steps);
        if (!Object.hasOwn(level.knots, knot)) return new Refusal("unknown knot");
        for (const [name, value] of steps) {
          const reason = value === undefined ? host.sendAs("plain", name, undefined) : host.setData(name, value);
          if (reason !== undefined) return new Refusal(reason);
        }
        return true;
      },
    });
  return {
    name: "level",
    doc: "The map that is being played. Only its level script has this.",
    members: {
      stem: { doc: "The name that the map's files share.", type: "string", value: () => level.stem },
      key: { doc: "The map's key, which ends in `.S` for a Survivor copy.", type: "string", value: () => level.key },
      knots: {
        doc: "What each knot is, by its name: `spawn`, `crate`, `telepad`, `trigger` or `minefactory`.",
        type: "table<string, string>",
        value: () => level.knots,
      },
      crate: maker(
        "crate",
        "`kind` (`weapon`; or `utility` or `health`), `contents` (needed unless it is health), `count` (1), `amount` (25, for health), `hitpoints` (25) and `parachute` (false)",
      ),
      trigger: maker(
        "trigger",
        "`index` (0), `radius` (60), `teamCollect` (0), `teamDestroy` (4), `hitpoints` (1) and `wormCollect` (false)",
      ),
    },
  };
}
