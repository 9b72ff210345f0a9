import type { ReactNode } from "react";
import { build, useCall, useLink } from "../client/hooks.ts";
import logo from "../shell/logo.svg";
import { Badge, Facts, Pending, Scroll } from "../ui/display.tsx";

const keys = {
  "Go to a panel, or run a command": <kbd>Ctrl K</kbd>,
  "Open a panel by its number": <kbd>Alt 1 to 9</kbd>,
  "Open it to the side": (
    <>
      <kbd>Alt Shift 1 to 9</kbd> or <kbd>Shift</kbd> and a click
    </>
  ),
  "Move to the other side": <kbd>F6</kbd>,
  "Move in a list": <kbd>↑ ↓ PgUp PgDn Home End</kbd>,
};

export default function About(): ReactNode {
  const about = useCall("sys.about");
  const readOnly = useLink().welcome?.limits.readOnly;
  if (!about.value) return <Pending what="the versions" of={about} />;
  const { version, apiLevel, node, game, gameFolder, modules } = about.value;
  const explained = modules.filter(({ state, reason }) => reason && state !== "disabled");
  return (
    <Scroll label="About Melange" className="page">
      <div className="line" style={{ gap: 16, padding: "8px 0" }}>
        <img src={logo} alt="" width={56} height={56} />
        <div>
          <h2 style={{ fontSize: 20 }}>Melange {version}</h2>
          <p className="muted">
            A modding framework for Worms Ultimate Mayhem. Only this computer can reach this page.
          </p>
        </div>
      </div>
      <section className="card">
        <h2>This copy</h2>
        <Facts
          items={{
            Game: game ?? "Not connected",
            Folder: gameFolder,
            "Mod API level": apiLevel,
            "Node.js": node,
            "Oasis build": `${build}${readOnly ? ", read-only" : ""}`,
          }}
        />
      </section>
      {modules.length > 0 && (
        <section className="card stack">
          <h2>Modules</h2>
          <ul className="line wrap">
            {modules.map(({ name, state }) => (
              <li key={name}>
                <Badge tone={state === "running" ? "good" : state === "failed" ? "error" : "muted"}>
                  {state === "running" ? name : `${name}: ${state}`}
                </Badge>
              </li>
            ))}
          </ul>
          {explained.length > 0 && (
            <Facts items={Object.fromEntries(explained.map(({ name, reason }) => [name, reason]))} />
          )}
        </section>
      )}
      <section className="card">
        <h2>Keys</h2>
        <Facts items={keys} />
      </section>
    </Scroll>
  );
}
