import { resolve } from "node:path";
import { CommandError, loggerFrom } from "@melange/core";
import type { Store, StoreJob } from "@melange/store/portable";
import { type CliCommand, parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { findPlayerFolders, folderOptions, folderOptionsUsage } from "../logs/player-folders.ts";
import { openStandalone } from "../oasis/standalone.ts";
import { formatDetails, formatList } from "./format.ts";

const flag = { type: "boolean" } as const;
const options = {
  ...folderOptions,
  game: { type: "string" },
  category: { type: "string" },
  ...{
    installed: flag,
    updates: flag,
    all: flag,
    offline: flag,
    json: flag,
    yes: flag,
    off: flag,
    "delete-data": flag,
  },
} as const;

type Values = ReturnType<typeof parseArguments<{ options: typeof options }>>["values"];
type Action = (store: Store, names: readonly string[], values: Values) => Promise<boolean>;

const isZip = (name: string): boolean => /\.zip$/i.test(name);

async function useList(store: Store, { offline }: Values): Promise<void> {
  if (!offline) await store.refresh();
  const { notices, error, haveIndex } = store.status;
  for (const notice of notices) console.error(notice);
  if (!haveIndex) throw new Failure(error || "No list has been fetched yet. Leave --offline out.");
  if (error) console.error(error);
}

/** Shows a job's steps until it ends. Ctrl+C cancels it. */
async function follow(store: Store, running: Promise<StoreJob>, { json }: Values): Promise<boolean> {
  let last = "";
  using _ = store.onChange.on(() => {
    const { busy, message, bytes, total } = store.progress;
    const line = busy ? `${message}${total > 0 ? ` ${Math.floor((100 * bytes) / total)}%` : ""}` : "";
    if (process.stderr.isTTY && line !== last) process.stderr.write(`\r\x1b[K${line}`);
    last = line;
  });
  const cancel = (): void => void store.cancel();
  process.on("SIGINT", cancel);
  const job = await running;
  process.off("SIGINT", cancel);
  if (json) console.log(JSON.stringify(job));
  else console[job.phase === "done" ? "log" : "error"](job.message);
  return job.phase === "done";
}

/** One plugin's failure does not keep the rest from their turn. */
async function forEach(names: readonly string[], act: (name: string) => Promise<boolean>): Promise<boolean> {
  let isAllDone = true;
  for (const name of names) {
    try {
      if (!(await act(name))) isAllDone = false;
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      console.error(error.message);
      isAllDone = false;
    }
  }
  return isAllDone;
}

function agree(store: Store, id: string, version: string | undefined, { yes }: Values): void {
  const { cautions } = store.plan(id, version);
  for (const caution of cautions) console.error(caution);
  if (cautions.length > 0 && !yes) throw new CommandError(`Nothing was downloaded for ${id}. To go ahead, add --yes.`);
}

const list: Action = async (store, words, values) => {
  await useList(store, values);
  const filter = values.updates ? "updates" : values.installed ? "installed" : "all";
  const wanted = { query: words.join(" "), category: values.category, filter } as const;
  const items = store.list({ ...wanted, incompatible: values.all });
  console.log(values.json ? JSON.stringify(items) : formatList(items));
  const hidden = store.list({ ...wanted, incompatible: true }).length - items.length;
  if (hidden > 0) console.error(`${hidden} more cannot run here. --all lists them, with the reason.`);
  return true;
};

const actions: Readonly<Record<string, Action>> = {
  list,
  search: list,
  async info(store, ids, values): Promise<boolean> {
    await useList(store, values);
    const all = ids.map((id) => store.details(id, { screenshots: false }));
    for (const details of all) console.log(values.json ? JSON.stringify(details) : formatDetails(details));
    return true;
  },
  async install(store, names, values): Promise<boolean> {
    if (!names.every(isZip)) await useList(store, values);
    const how = { enable: !values.off, replaceManual: values.yes };
    return forEach(names, async (name) => {
      if (isZip(name)) return follow(store, store.installFile(resolve(name), how), values);
      const [id = "", version] = name.split("@");
      const { installed, latest, state, reason } = store.details(id, { screenshots: false });
      if (installed?.managed && state !== "pending" && installed.version === (version ?? latest)) {
        console.error(`${id} ${installed.version} is installed already. ${reason}`.trim());
        return true;
      }
      agree(store, id, version, values);
      return follow(store, store.install(id, { ...how, version }), values);
    });
  },
  async update(store, ids, values): Promise<boolean> {
    await useList(store, values);
    const due = (): string[] =>
      store.list({ filter: "updates" }).flatMap(({ id, installed }) => (installed?.managed ? id : []));
    if (ids.length + due().length === 0) console.error("Every plugin from the Store is up to date.");
    return forEach(ids.length > 0 ? ids : due(), async (id) => {
      // An earlier plugin may have brought it along.
      if (ids.length === 0 && !due().includes(id)) return true;
      if (!due().includes(id.toLowerCase())) return follow(store, store.update(id), values);
      agree(store, id, undefined, values);
      return follow(store, store.update(id), values);
    });
  },
  remove: (store, ids, values) =>
    forEach(ids, async (id) => {
      const { dependants } = store.details(id, { screenshots: false });
      if (dependants.length > 0 && !values.yes) {
        throw new CommandError(
          `These need ${id}, and would not load: ${dependants.join(", ")}. To go ahead, add --yes.`,
        );
      }
      return follow(store, store.remove(id, { deleteData: values["delete-data"] }), values);
    }),
};

export const storeCommand: CliCommand = {
  summary: "Lists, installs, updates and removes plugins, with the game closed.",
  usage: [
    "Usage: melange store <action> [options]",
    "",
    "  list, search <text>   The plugins; narrow it with --installed, --updates or --category <name>",
    "  info <id>             One plugin, with its versions",
    "  install <what>...     Each is an id, an id@version or a zip file",
    "  update [id]...        Without an id, all that came from the Store",
    "  remove <id>...        Settings and saved data stay, unless you add --delete-data",
    "",
    "  --game <folder>       The game's folder, if it is not found",
    "  --all                 Also lists the plugins that cannot run here",
    "  --offline             Uses the list as it was last fetched",
    "  --off                 Leaves what is installed switched off",
    "  --yes                 Agrees to what is asked, such as an older version or replacing your own copy",
    "  --json                Prints JSON, as the store.* methods give it",
    ...folderOptionsUsage,
  ].join("\n"),
  async run(args) {
    const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
    const [name = "list", ...names] = positionals;
    const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
    if (!action) throw new Failure(`There is no action "${name}". Use one of ${Object.keys(actions).join(", ")}.`);
    if (names.length === 0 && name !== "list" && name !== "update") {
      throw new Failure(`Say what to ${name === "info" ? "show" : name}: melange store ${name} <name>`);
    }
    const { install } = findPlayerFolders("store --game", values.game === undefined ? [] : [values.game], values);
    // Records with data are of mods' states and jobs' outcomes, which are printed where they matter.
    const log = loggerFrom("warn", (_, message, data) => void (data || console.error(message)));
    using standalone = openStandalone(install, log);
    try {
      const store = await standalone.store();
      return (await action(store, names, values)) ? 0 : 1;
    } catch (error) {
      throw error instanceof CommandError ? new Failure(error.message) : error;
    }
  },
};
