import type { UpdateStatus } from "@melange/setup/methods";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Switch } from "../../ui/controls.tsx";
import { bytes } from "../../ui/format.ts";
import { call, refresh, useSituation } from "../client.ts";
import { dateOf, Row, Section } from "../parts.tsx";
import { Problem, useWork } from "../work.tsx";

function describe({ phase, latest, progress, error, lastCheck }: UpdateStatus): string {
  return {
    off: "Updates are off, because no release feed is set (Feed, under Update in Melange.ini).",
    idle: lastCheck ? `Last checked ${dateOf(lastCheck)}.` : "Not checked yet.",
    checking: "Checking…",
    downloading: `Downloading ${latest}${progress ? `: ${bytes(progress.got)} of ${bytes(progress.total)}` : "…"}`,
    ready: `${latest} is downloaded, and ready to install.`,
    current: "This is the newest version.",
    error: error ?? "The check failed.",
  }[phase];
}

export function Updates(): ReactNode {
  const { update } = useSituation();
  const work = useWork();
  const { phase, htmlUrl } = update;
  return (
    <Section icon={Download} title="Updates">
      <Row
        title={`Version ${update.current}`}
        text={
          <span role="status" className={phase === "error" ? "error" : ""}>
            {describe(update)}
          </span>
        }
      >
        {htmlUrl && /^https?:/.test(htmlUrl) && (
          <a className="button" href={htmlUrl} target="_blank" rel="noreferrer">
            What is new
          </a>
        )}
        <Button
          aria-disabled={phase === "checking" || phase === "downloading"}
          disabled={phase === "off"}
          onClick={() => work.run(() => call("update.check"))}
        >
          Check for updates
        </Button>
      </Row>
      {phase !== "off" && (
        <Row
          title="Check automatically"
          text="When Melange.exe starts, and once a day in the game. Nothing is installed until you say so."
        >
          <Switch
            label="Check automatically"
            value={update.auto}
            onChange={(on) => work.change(() => call("update.setAuto", { on }).then(refresh))}
          />
        </Row>
      )}
      <Problem of={work} />
    </Section>
  );
}
