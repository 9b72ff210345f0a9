import type { ListedMod } from "@melange/runtime/api";
import type { SetupStatus } from "@melange/setup/methods";
import { Gamepad2, type LucideIcon, Package, Plug, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { oasis, useChannel, useLink, useLoaded } from "../client/hooks.ts";
import { openPanel } from "../shell/navigation.ts";
import { Button } from "../ui/controls.tsx";
import { Badge, Scroll, type Tone } from "../ui/display.tsx";
import { counted } from "../ui/format.ts";
import { toastError } from "../ui/toasts.tsx";
import { call, hasMelange, refresh, useSituation } from "./client.ts";
import { Dunes } from "./dunes.tsx";
import { buildOf } from "./find-game.tsx";
import { LaunchButton } from "./launch-button.tsx";
import { dateOf } from "./parts.tsx";
import { task } from "./tasks.tsx";

interface Verdict {
  readonly tone: Tone;
  readonly word: string;
  readonly text: string;
  readonly action?: readonly [label: string, run: () => unknown];
}

const opening = (label: string, name: string): Verdict["action"] => [label, () => task.set(name)];

function ofGame({ game, running }: SetupStatus): Verdict {
  if (game?.verdict !== "ok") {
    const word = game?.verdict === "wrongBuild" ? "Another build" : "Not found";
    return {
      tone: "error",
      word,
      text: game?.error ?? "No folder is chosen.",
      action: opening("Find the game", "folder"),
    };
  }
  const action = ["Open folder", () => call("launcher.openPath", { what: "game" }).catch(toastError)] as const;
  return { tone: "good", word: running ? "Running" : "Verified", text: `${buildOf(game)}, in ${game.path}`, action };
}

function ofMelange({ melange, payload }: SetupStatus): Verdict {
  const { state, version = "", damaged, duplicates, lastLoad } = melange;
  const warning = (word: string, text: string, action: Verdict["action"]): Verdict => ({
    tone: "warning",
    word,
    text,
    action,
  });
  if (state === "missing")
    return warning("Not installed", "The game starts without Melange.", opening("Install", "install"));
  if (state === "original")
    return warning(
      "The original",
      "Installing this Melange keeps your settings, plugins and recordings.",
      opening("Install", "install"),
    );
  if (state === "older")
    return warning(
      "Older version",
      `Version ${version} is installed, and this is ${payload.version}.`,
      opening("Update", "install"),
    );
  if (state === "disabled") {
    const switchOn = (): unknown => call("setup.setMelangeEnabled", { on: true }).then(refresh, toastError);
    return warning("Switched off", "The game starts without Melange.", ["Switch on", switchOn]);
  }
  if (state === "damaged") {
    const text = `Missing or changed: ${damaged[0] ?? "its files"}${damaged.length > 1 ? ` and ${damaged.length - 1} more` : ""}.`;
    return { tone: "error", word: "Damaged", text, action: opening("Repair", "repair") };
  }
  if (duplicates.length > 0)
    return warning("Installed twice", `There is another copy: ${duplicates.join(", ")}.`, opening("Repair", "repair"));
  const loaded = lastLoad ? `Last used ${dateOf(lastLoad.at)}.` : "It loads whenever the game starts.";
  return { tone: "good", word: "Installed", text: `Version ${version}. ${loaded}` };
}

function ofLoader(status: SetupStatus): Verdict {
  const { state, dll } = status.loader;
  if (state === "ual") {
    const text = dll?.ours
      ? `${dll.file} brings Melange into the game.`
      : `${dll?.description} (${dll?.file}) is there, and loads Melange too.`;
    return { tone: "good", word: "In place", text };
  }
  if (!hasMelange(status))
    return { tone: "muted", word: "None yet", text: "The small file that brings Melange into the game." };
  const text =
    state === "other"
      ? `${dll?.file} is ${dll?.description}, which does not load Melange.`
      : "Without dinput8.dll, Melange does not load.";
  return { tone: "error", word: "Missing", text, action: opening("Repair", "repair") };
}

function ofPlugins(mods: readonly ListedMod[] | undefined): Verdict {
  if (!mods) return { tone: "muted", word: "None yet", text: "Plugins need Melange." };
  const on = mods.filter((mod) => mod.on);
  const stuck = on.filter(({ state }) => state === "blocked" || state === "incompatible");
  const names = (list: readonly ListedMod[]): string => {
    const first = list
      .slice(0, 4)
      .map(({ name }) => name)
      .join(", ");
    return list.length > 4 ? `${first} and ${list.length - 4} more` : first;
  };
  const manage = ["Manage", () => openPanel("mods")] as const;
  if (stuck.length > 0)
    return {
      tone: "warning",
      word: `${counted(stuck.length, "plugin")} cannot load`,
      text: names(stuck),
      action: manage,
    };
  if (on.length > 0) return { tone: "good", word: `${on.length} on`, text: names(on), action: manage };
  return {
    tone: "muted",
    word: "None on",
    text: "The game looks as it always has.",
    action: ["Open the Store", () => openPanel("store")],
  };
}

function Card({ icon: Icon, title, verdict }: { icon: LucideIcon; title: string; verdict: Verdict }): ReactNode {
  const { tone, word, text, action } = verdict;
  return (
    <section className="card status" aria-label={title}>
      <div className="line">
        <Icon className={tone} />
        <h2 className="grow">{title}</h2>
        <Badge tone={tone}>{word}</Badge>
      </div>
      <p className="muted">{text}</p>
      {action && (
        <Button primary={tone === "error" || tone === "warning"} onClick={action[1]}>
          {action[0]}
        </Button>
      )}
    </section>
  );
}

export function Home(): ReactNode {
  const { status } = useSituation();
  const offered = useLink().welcome?.methods.includes("mods.list") ?? false;
  const mods = useLoaded(String(offered), async () => (offered ? oasis.call("mods.list") : undefined));
  useChannel("mods", undefined, mods.reload);
  const [game, melange, loader] = [ofGame(status), ofMelange(status), ofLoader(status)];
  const ready = [game, melange, loader].every(({ tone }) => tone === "good");
  return (
    <Scroll label="Home" className="page">
      <div className="hero">
        <Dunes />
        <h2>Worms Ultimate Mayhem</h2>
        <p role="status">
          {status.running
            ? "Have a good match."
            : ready
              ? "Ready to play, with Melange."
              : "Melange is not ready. The cards below say why."}
        </p>
        <LaunchButton />
      </div>
      <div className="statuses">
        <Card icon={Gamepad2} title="Game" verdict={game} />
        {game.tone === "good" && (
          <>
            <Card icon={Sparkles} title="Melange" verdict={melange} />
            <Card icon={Plug} title="Loader" verdict={loader} />
            <Card icon={Package} title="Plugins" verdict={ofPlugins(mods.value)} />
          </>
        )}
      </div>
    </Scroll>
  );
}
