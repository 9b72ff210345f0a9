import { Check, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import logo from "../../shell/logo.svg";
import { openPanel } from "../../shell/navigation.ts";
import { Button } from "../../ui/controls.tsx";
import { Notice } from "../../ui/display.tsx";
import { Toasts, toastError } from "../../ui/toasts.tsx";
import { call, refresh, useSituation } from "../client.ts";
import { Dunes } from "../dunes.tsx";
import { FindGame } from "../find-game.tsx";
import { launch } from "../launch-button.tsx";
import { Tick } from "../parts.tsx";
import { PlanView } from "../plan.tsx";
import { Problem, useWork } from "../work.tsx";
import { Suggestions } from "./suggestions.tsx";

const steps = [
  [
    "Find the game",
    "Where is your game?",
    "Melange checks that it is the build it was made for. Nothing is changed yet.",
  ],
  ["Install", "Install Melange", "The game's own files stay as they are, and you can undo all of this in Settings."],
  [
    "Plugins",
    "Add some plugins",
    "The online fixes and the overlay are built in. Plugins add the rest, and are up to you.",
  ],
  ["Play", "You are ready to play", "Melange now loads however you start the game."],
] as const;

async function finish(): Promise<void> {
  await call("launcher.finishFirstRun");
  await refresh();
  openPanel("home");
}

function Install({ onBack, onDone }: { onBack(): void; onDone(): void }): ReactNode {
  const { melange, loader, install } = useSituation().status;
  const [isThere] = useState(
    ["installed", "newer"].includes(melange.state) && loader.state === "ual" && install !== undefined,
  );
  const work = useWork();
  const back = <Button onClick={onBack}>Back</Button>;
  if (!isThere) return <PlanView action="install" confirm="Install" work={work} cancel={back} onDone={onDone} />;
  return (
    <>
      <Notice tone="good">Melange {melange.version} is already installed in this folder.</Notice>
      <div className="actions">
        {back}
        <Button primary autoFocus onClick={onDone}>
          Continue
        </Button>
      </div>
    </>
  );
}

function Ready(): ReactNode {
  const { fromGameFolder } = useSituation().status.payload;
  const [shortcuts, setShortcuts] = useState({ startMenu: true, desktop: false });
  const work = useWork();
  async function leave(play: boolean): Promise<void> {
    await call("launcher.shortcuts", shortcuts).catch(toastError);
    await finish();
    if (play) void launch();
  }
  return (
    <>
      <div className="card stack">
        <Tick value={shortcuts.startMenu} onChange={(startMenu) => setShortcuts({ ...shortcuts, startMenu })}>
          Add Melange to the Start menu
        </Tick>
        <Tick value={shortcuts.desktop} onChange={(desktop) => setShortcuts({ ...shortcuts, desktop })}>
          Add Melange to the Desktop
        </Tick>
      </div>
      <p className="muted">
        In the game, the key left of 1 opens Melange's overlay.
        {!fromGameFolder && " Melange.exe is in the game's folder too, so you can delete the download."}
      </p>
      <Problem of={work} />
      <div className="actions">
        <Button onClick={() => work.run(() => leave(false))}>Finish</Button>
        <Button primary autoFocus icon={Play} onClick={() => work.run(() => leave(true))}>
          Launch the game
        </Button>
      </div>
    </>
  );
}

export function FirstRun(): ReactNode {
  const { state } = useSituation();
  const [step, setStep] = useState<0 | 1 | 2 | 3>(state.resume === "install" ? 1 : 0);
  const [, title, text] = steps[step];
  return (
    <div className="first-run">
      <title>Welcome · Melange</title>
      <header className="hero">
        <Dunes />
        <div className="line">
          <img src={logo} alt="" width={40} height={40} />
          <h2>Melange</h2>
        </div>
        <p>Fixes and mods for Worms Ultimate Mayhem</p>
        <ol aria-label="Steps">
          {steps.map(([name], index) => (
            <li key={name} aria-current={index === step ? "step" : undefined}>
              <span>{index < step ? <Check aria-label="Done" /> : index + 1}</span> {name}
            </li>
          ))}
        </ol>
      </header>
      <main className="stack">
        <div aria-live="polite">
          <h1>{title}</h1>
          <p className="muted">{text}</p>
        </div>
        {step === 0 && <FindGame onChosen={() => setStep(1)} />}
        {step === 1 && <Install onBack={() => setStep(0)} onDone={() => setStep(2)} />}
        {step === 2 && <Suggestions onDone={() => setStep(3)} />}
        {step === 3 && <Ready />}
        {step === 1 && (
          <button type="button" className="aside muted" onClick={() => finish().catch(toastError)}>
            Go to Home without installing
          </button>
        )}
        <Toasts />
      </main>
    </div>
  );
}
