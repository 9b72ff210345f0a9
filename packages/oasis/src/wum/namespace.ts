import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import {
  ApiError,
  defineFunction,
  defineNamespace,
  Handles,
  type Mod,
  type Namespace,
  objectType,
  t,
} from "@melange/sandbox";
import { locate } from "@melange/thumper";
import type { Registries } from "../server/context.ts";
import { message } from "./json.ts";
import { ModChannel } from "./mod-channel.ts";
import { modMethod } from "./mod-method.ts";

const [maxChannels, channelsPerMod, methodsPerMod, maxNameLength, maxTitleLength] = [256, 64, 256, 48, 64];

/** One version's things of a kind, of which each name has one. */
class Named<Item extends Disposable> {
  readonly handles: Handles<Item>;
  readonly #byMod = new WeakMap<Mod, Map<string, number>>();

  constructor(plural: string, limit: number) {
    this.handles = new Handles(plural, limit);
  }

  handleOf(mod: Mod, name: string): number | undefined {
    return this.#byMod.get(mod)?.get(name);
  }

  /** Takes the place of an earlier one. */
  put(mod: Mod, name: string, item: Item): number {
    this.handles.remove(mod, this.handleOf(mod, name) ?? 0);
    const handle = this.handles.add(mod, item);
    this.#byMod.set(mod, (this.#byMod.get(mod) ?? new Map()).set(name, handle));
    return handle;
  }
}

function fullName(mod: Mod, name: string, pattern: RegExp, letters: string): string {
  if (!pattern.test(name)) throw new ApiError(`a name is made of ${letters}, digits and . _ -`);
  return `mod.${mod.id}.${name}`;
}

function findPage(mod: Mod, entry: string): string {
  const page = mod.dir && locate(mod, entry);
  if (page && statSync(page).isFile()) return page;
  throw new ApiError(`there is no file "${entry.slice(0, 200)}" in the mod's folder`);
}

export function webNamespace(registries: Registries): Namespace {
  const channels = new Named<ModChannel>("channels", channelsPerMod);
  const methods = new Named<Disposable>("methods", methodsPerMod);
  const panels = new Named<Disposable>("panels", 1);

  const channel = objectType("channel", {
    publish: defineFunction({
      doc: "Sends one value to every subscriber.",
      params: [
        ["self", t.self],
        ["value", message],
      ],
      run: (mod, self, value) => channels.handles.get(mod, self)?.publish(value),
    }),
    subscribers: defineFunction({
      doc: "How many clients subscribe to it now.",
      params: [["self", t.self]],
      returns: t.integer,
      run: (mod, self) => channels.handles.get(mod, self)?.subscribers ?? 0,
    }),
  });

  return defineNamespace("web", "A mod's own channels, methods and panel in Oasis, the web app.", {
    channel: defineFunction({
      doc:
        "Makes the channel `mod.<id>.<name>`. Its `publish` sends one JSON value to every subscriber, and " +
        "`subscribers` counts them. In Lua, call both with a colon.",
      params: [["name", t.string]],
      returns: channel,
      run(mod, name) {
        const full = fullName(mod, name, /^[a-z0-9._-]+$/, "small letters");
        if (full.length > maxNameLength) throw new ApiError(`${full.slice(0, 80)} is over ${maxNameLength} characters`);
        const isFull = !registries.channels.find(full) && registries.channels.names.length >= maxChannels;
        if (isFull) throw new ApiError(`Oasis has ${maxChannels} channels already`);
        return channels.handleOf(mod, name) ?? channels.put(mod, name, new ModChannel(full, registries.channels));
      },
    }),
    method: defineFunction({
      doc:
        "Makes `mod.<id>.<name>` an Oasis method and a verb. `fn` gets the call's parameters and returns plain data. " +
        "If it raises an error, so does the call.",
      params: [
        ["name", t.string],
        ["fn", t.callback([["params", { ...t.data, lua: "table", ts: "Record<string, unknown>" }]], message)],
      ],
      run(mod, name, callback) {
        using held = new DisposableStack();
        held.use(callback);
        const full = fullName(mod, name, /^[\w.-]{1,64}$/, "up to 64 letters");
        held.use(registries.commands.register(modMethod(full, callback), { successor: true }));
        methods.put(mod, name, held.move());
      },
    }),
    panel: defineFunction({
      doc:
        "Shows a page of the mod as a tab of Oasis, in a sandboxed frame. The folder that holds `entry`, " +
        '"web/index.html" unless given, is served at `/ext/<id>/`. A mod has one panel.',
      params: [["options", t.options({ title: t.optional(t.string), entry: t.optional(t.string, "web/index.html") })]],
      run(mod, { title, entry }) {
        const page = findPage(mod, entry);
        const shown = (title || mod.name).slice(0, maxTitleLength);
        const panel = { id: mod.id, title: shown, folder: dirname(page), entry: basename(page) };
        panels.put(mod, "", registries.site.addPanel(panel));
      },
    }),
  });
}
