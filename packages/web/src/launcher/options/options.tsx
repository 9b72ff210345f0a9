import { Gamepad2, History, Trash2, Undo2, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton, Switch } from "../../ui/controls.tsx";
import { Scroll } from "../../ui/display.tsx";
import { counted } from "../../ui/format.ts";
import { toast, toastError } from "../../ui/toasts.tsx";
import { call, hasMelange, refresh, useSituation } from "../client.ts";
import { dateOf, Row, Section } from "../parts.tsx";
import { nameOf, task } from "../tasks.tsx";
import { Problem, useWork } from "../work.tsx";
import { GameOptions } from "./game-options.tsx";
import { Updates } from "./updates.tsx";

function Game(): ReactNode {
  const { state, status } = useSituation();
  const work = useWork();
  const { gameDir, saved } = state;
  const shortcut = (place: "desktop" | "startMenu") => (): unknown =>
    work.run(() => call("launcher.shortcuts", { [place]: true }).then(() => toast("good", "The shortcut is there.")));
  return (
    <Section icon={Gamepad2} title="Game">
      <Row title="Folder" text={saved ? gameDir : `${gameDir} (for this time only)`}>
        {!saved && gameDir && (
          <Button onClick={() => work.run(() => call("setup.select", { path: gameDir, save: true }).then(refresh))}>
            Remember
          </Button>
        )}
        <Button onClick={() => task.set("folder")}>Change…</Button>
      </Row>
      {hasMelange(status) && (
        <>
          <Row
            title="Load Melange"
            text="Off, the game starts without Melange and its plugins. Everything stays installed."
          >
            <Switch
              label="Load Melange"
              value={status.melange.state !== "disabled"}
              disabled={status.running}
              onChange={(on) => work.change(() => call("setup.setMelangeEnabled", { on }).then(refresh))}
            />
          </Row>
          <Row title="Shortcuts" text="They open this window.">
            <Button onClick={shortcut("startMenu")}>Add to Start</Button>
            <Button onClick={shortcut("desktop")}>Add to the Desktop</Button>
          </Row>
        </>
      )}
      <Problem of={work} />
    </Section>
  );
}

function Backups(): ReactNode {
  const { backups } = useSituation().status;
  const open = (): unknown => call("launcher.openPath", { what: "backup" }).catch(toastError);
  return (
    <Section icon={History} title="Backups">
      <Row
        title={backups.length > 0 ? counted(backups.length, "backup") : "None yet"}
        text="Each install, update, repair and uninstall makes one."
      >
        {backups.length > 0 && <Button onClick={open}>Open folder</Button>}
      </Row>
      {backups.map((backup) => {
        const [name, date] = [nameOf(backup), dateOf(backup.created)];
        return (
          <Row key={backup.id} title={name} text={`${date} · ${counted(backup.files.length, "file")}`}>
            <Button icon={Undo2} aria-label={`Undo ${name}, ${date}`} onClick={() => task.set(`restore:${backup.id}`)}>
              Undo
            </Button>
            <IconButton
              icon={Trash2}
              label={`Delete the backup of ${name}, ${date}`}
              onClick={() => task.set(`delete:${backup.id}`)}
            />
          </Row>
        );
      })}
    </Section>
  );
}

function Maintenance(): ReactNode {
  const installed = hasMelange(useSituation().status);
  return (
    <Section icon={Wrench} title="Repair and remove">
      <Row title="Repair" text="Puts back any of Melange's files that are missing or changed.">
        <Button disabled={!installed} onClick={() => task.set("repair")}>
          Repair…
        </Button>
      </Row>
      <Row title="Uninstall" text="Takes Melange out of the game's folder, and leaves other mods alone.">
        <Button disabled={!installed} onClick={() => task.set("uninstall")}>
          Uninstall…
        </Button>
      </Row>
      <Row title="Restore vanilla" text="Takes out Melange and every other mod framework that it recognises.">
        <Button onClick={() => task.set("vanilla")}>Restore vanilla…</Button>
      </Row>
    </Section>
  );
}

export function Options(): ReactNode {
  const hasGame = useSituation().status.game?.verdict === "ok";
  return (
    <Scroll label="Settings" className="page">
      <Game />
      {hasGame && <GameOptions />}
      <Updates />
      <Backups />
      {hasGame && <Maintenance />}
    </Scroll>
  );
}
