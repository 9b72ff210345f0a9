import type { Candidate, GameCheck } from "@melange/setup/methods";
import { ArrowRight, FolderOpen } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "../ui/controls.tsx";
import { Badge, Loading, Notice } from "../ui/display.tsx";
import { afterChange, call, useAnswer, useSituation } from "./client.ts";
import { Problem, useWork } from "./work.tsx";

const sources: Record<Candidate["source"], string> = {
  steam: "In your Steam library",
  gog: "From GOG",
  self: "Where Melange.exe is",
  saved: "The folder you chose",
};

export const buildOf = ({ exe }: GameCheck): string =>
  exe?.build === "stand-in" ? "The stand-in game" : `Build ${exe?.build}`;

function Found({
  check,
  source,
  chosen,
  onChoose,
}: {
  check: GameCheck;
  source: string;
  chosen: boolean;
  onChoose(): void;
}): ReactNode {
  const ok = check.verdict === "ok";
  return (
    <label className="choice card">
      <input type="radio" name="game" checked={chosen} onChange={onChoose} />
      <span className="grow">
        <span className="line wrap">
          <strong>{source}</strong>
          <Badge tone={ok ? "good" : "error"}>{ok ? `${buildOf(check)}, verified` : "Cannot be used"}</Badge>
        </span>
        <span className="path muted">{check.path}</span>
        {!ok && <span className="error">{check.error}</span>}
      </span>
    </label>
  );
}

/** Finds and verifies the game, and keeps the player's choice. */
export function FindGame({ onChosen, cancel }: { onChosen(): void; cancel?: ReactNode }): ReactNode {
  const { gameDir } = useSituation().state;
  const detected = useAnswer("setup.detect");
  const [own, setOwn] = useState<GameCheck>();
  const [picked, pick] = useState(gameDir);
  const [typed, setTyped] = useState("");
  const work = useWork();
  if (!detected.value && !detected.error) return <Loading what="the places where the game may be" />;

  const found = (detected.value?.candidates ?? [])
    .filter(({ path }) => path !== own?.path)
    .map(({ check, source }) => ({ check, source: sources[source] }));
  if (own) found.push({ check: own, source: sources.saved });
  const checks = found.map(({ check }) => check);
  const chosen = checks.find(({ path }) => path === picked) ?? checks.find(({ verdict }) => verdict === "ok");

  async function verify(path: string): Promise<void> {
    const check = await call("setup.validate", { path });
    setOwn(check);
    pick(check.path);
  }
  async function browse(): Promise<void> {
    const { path, child } = await call("setup.browse", { start: chosen?.path });
    if (path !== null) await verify(child ?? path);
  }
  function onTyped(event: FormEvent): void {
    event.preventDefault();
    if (typed.trim()) work.run(() => verify(typed));
  }
  async function use(path: string): Promise<void> {
    await call("setup.select", { path, save: true });
    await afterChange();
    onChosen();
  }

  return (
    <>
      {detected.error && <Notice tone="warning">{detected.error}</Notice>}
      {found.length === 0 ? (
        <Notice tone="info">
          The game was not found in a Steam or GOG library. Show Melange the folder that holds WormsMayhem.exe.
        </Notice>
      ) : (
        <fieldset className="stack" aria-label="Game folders">
          {found.map(({ check, source }) => (
            <Found
              key={check.path}
              {...{ check, source }}
              chosen={check === chosen}
              onChoose={() => pick(check.path)}
            />
          ))}
        </fieldset>
      )}
      <form className="line" onSubmit={onTyped}>
        <Button icon={FolderOpen} onClick={() => work.run(browse)}>
          Browse…
        </Button>
        <input
          className="field grow"
          aria-label="The game's folder"
          placeholder="Or paste the folder's path"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" disabled={!typed.trim()}>
          Check
        </Button>
      </form>
      <Problem of={work} />
      <div className="actions">
        {cancel}
        <Button
          primary
          autoFocus
          icon={ArrowRight}
          disabled={chosen?.verdict !== "ok"}
          onClick={() => chosen && work.run(() => use(chosen.path))}
        >
          Use this folder
        </Button>
      </div>
    </>
  );
}
