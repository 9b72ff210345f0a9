import {
  CommandError,
  type Commands,
  defineCommand,
  type Logger,
  type ModuleContext,
  runAs,
  type Settings,
  type SettingsSection,
  Unavailable,
} from "@melange/core";
import { type Engine, rendererSites, requireKnownBuild } from "@melange/engine";
import { type CodeSite, checkSite, HookError } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { object, optional, string } from "valibot";
import type { Compat, CompatItem } from "../compat/compat.ts";
import type { GlHub } from "../hub/index.ts";
import type { Stages } from "../stages/index.ts";
import type { SceneTargets } from "../supersample/scene-targets.ts";
import { Chore } from "./portable/chore.ts";
import type { Graphics, Part } from "./portable/parts.ts";
import type { Choices } from "./portable/settings.ts";

export interface GraphicsServices extends Pick<Engine, "build" | "frames"> {
  readonly commands: Commands;
  readonly compat: Compat;
  readonly hub: GlHub;
  readonly ini: Settings;
  readonly overlay: Overlay;
  readonly stages: Stages;
}

export interface GraphicsNeeds extends GraphicsServices {
  readonly graphics: Graphics;
  readonly targets: SceneTargets;
}

interface Naming<Key> {
  readonly key: Key;
  /** For the log and the player. */
  readonly title: string;
  /** In the compatibility report. */
  readonly id: string;
  readonly verb: string;
  readonly section: SettingsSection<Partial<Choices>>;
}

/** Throws `Unavailable` unless the renderer, and these parts of it, are as we know them. */
export function requireSites({ build }: GraphicsServices, sites: Readonly<Record<string, CodeSite>>): void {
  requireKnownBuild(build);
  try {
    for (const site of Object.values({ ...rendererSites, ...sites })) checkSite(site);
  } catch (error) {
    throw error instanceof HookError ? new Unavailable(error.message) : error;
  }
}

export function requireMirage({ stages }: GraphicsServices): void {
  if (!stages.available) throw new Unavailable("Mirage is off", { quiet: true });
}

/** Undoes a module's work between frames, and so not at all when it stops because the game exits. */
export function withdrawLater({ frames }: GraphicsServices, withdraw: () => void): void {
  runAs(undefined, () => frames.onNextUpdate(withdraw));
}

/** Gives a function that tells the log and the player of each new fallback. */
export function fallbackTeller(overlay: Overlay, log: Logger, title: string): (fallback: string | undefined) => void {
  let told: string | undefined;
  return (fallback) => {
    if (fallback !== undefined && fallback !== told) {
      log.warn(fallback);
      overlay.toast({ title, text: fallback, kind: "warning" });
    }
    told = fallback;
  };
}

function compatItem(id: string, { inForce, fallback, summary }: Part<unknown>): CompatItem {
  const status = inForce ? "loaded" : fallback ? "failed" : "skipped";
  return { kind: "feature", id, status, reason: fallback ?? summary, owner: "builtin" };
}

/** Has a part follow the requests for as long as its module runs, and gives it its verb and its line in the reports. */
export function runPart<Key extends "textures" | "shadows" | "supersample">(
  context: GraphicsNeeds & ModuleContext<Partial<Choices>>,
  { key, title, id, verb, section }: Naming<Key>,
  part: NonNullable<Graphics[Key]>,
): void {
  const { commands, compat, frames, graphics, overlay, settings, log, owned } = context;
  const { requests } = graphics;
  const keys = Object.keys(section.keys) as (keyof Choices)[];
  Object.assign(requests.choices, Object.fromEntries(keys.map((name) => [name, settings[name]])));
  graphics[key] = part;
  owned.defer(() => {
    graphics[key] = undefined;
    withdrawLater(context, () => part.withdraw());
  });

  const tell = fallbackTeller(overlay, log, title);
  let logged: string | undefined;
  const chore = new Chore(frames.onPresent, (frame) => {
    const progress = part.step(frame);
    if (progress === "busy") return progress;
    const summary = part.inForce || logged !== undefined ? part.summary : undefined;
    if (summary !== logged) log.info(`${title}: ${summary}`);
    logged = summary;
    tell(part.fallback);
    return progress;
  });
  owned.use(chore).wake();
  owned.use(requests.onChange.on(() => chore.wake()));
  owned.use(compat.add(() => [compatItem(id, part)]));

  function parse(name: keyof Choices, text: string): Choices[keyof Choices] {
    const setting = section.keys[name];
    const value = setting?.parse(text);
    if (value === undefined) throw new CommandError(`${name} must be ${setting?.accepts}, not "${text}".`);
    return value;
  }

  const command = defineCommand({
    name: verb,
    summary: `${title}: logs and gives what is in force, after saving any values given under [${section.name}].`,
    params: object(Object.fromEntries(keys.map((name) => [name, optional(string())]))),
    words: keys,
    async run(texts) {
      const given = keys.flatMap((name) =>
        texts[name] === undefined ? [] : { name, value: parse(name, texts[name]) },
      );
      for (const { name, value } of given) requests.choose(name, value);
      await chore.settled();
      const { state, summary, fallback = null } = part;
      log.info(`${title}: ${summary}`, { ...state });
      return { ...state, summary, fallback };
    },
  });
  owned.use(commands.register(command));
}
