import type { Finding, Report } from "@melange/diagnostics/doctor";
import { Copy, FileArchive, Keyboard, LifeBuoy, Stethoscope } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/controls.tsx";
import { Badge, Facts, Notice, Scroll, type Tone } from "../ui/display.tsx";
import { bytes, counted } from "../ui/format.ts";
import { copy, toastError } from "../ui/toasts.tsx";
import { call } from "./client.ts";
import { Row, Section } from "./parts.tsx";
import { Problem, useWork } from "./work.tsx";

const levels: Record<Finding["level"], [Tone, string]> = {
  ok: ["good", "Fine"],
  note: ["info", "Note"],
  problem: ["error", "Problem"],
};

function Findings({ report: { healthy, findings, features } }: { report: Report }): ReactNode {
  const named = (wanted: string): string[] =>
    features.filter(({ verdict }) => verdict === wanted).map(({ feature }) => feature);
  const different = named("different");
  const ofFeatures: Finding =
    different.length > 0
      ? {
          subject: "Features",
          level: "problem",
          text: `These do not match your copy of the game, and stay off: ${different.join(", ")}.`,
        }
      : {
          subject: "Features",
          level: "ok",
          text: `${counted(named("confirmed").length, "feature")} checked against your copy of the game.`,
        };
  return (
    <>
      <Notice tone={healthy ? "good" : "warning"}>
        {healthy ? "Nothing is wrong." : "Something needs your attention."}
      </Notice>
      <ul className="steps whole">
        {[...findings, ...(features.length > 0 ? [ofFeatures] : [])].map(({ subject, level, text }) => (
          <li key={subject + text}>
            <Badge tone={levels[level][0]}>{levels[level][1]}</Badge>
            <span>{subject}</span>
            <span className="muted">{text}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Doctor(): ReactNode {
  const [report, setReport] = useState<Report & { text: string }>();
  const work = useWork();
  return (
    <Section icon={Stethoscope} title="Is something not working?">
      <Row
        title="The doctor"
        text="Looks over the game, the loader and Melange. It changes nothing, and its report holds nothing personal."
      >
        {report && (
          <Button icon={Copy} onClick={() => copy(report.text)}>
            Copy report
          </Button>
        )}
        <Button
          primary
          aria-disabled={work.busy}
          onClick={() => work.run(() => call("launcher.doctor").then(setReport))}
        >
          {work.busy ? "Checking…" : "Check my install"}
        </Button>
      </Row>
      <Problem of={work} />
      {report && <Findings report={report} />}
    </Section>
  );
}

function Export(): ReactNode {
  const [saved, setSaved] = useState<{ path: string; bytes: number; dumps: number }>();
  const work = useWork();
  const open = (what: "logs" | "export") => (): unknown => call("launcher.openPath", { what }).catch(toastError);
  return (
    <Section icon={LifeBuoy} title="Reporting a bug">
      <Row
        title="The last game's logs"
        text="One zip on your Desktop, with your user name, IP addresses and Steam ids hidden. Nothing is sent anywhere."
      >
        <Button onClick={open("logs")}>Open folder</Button>
        <Button
          primary
          icon={FileArchive}
          aria-disabled={work.busy}
          onClick={() => work.run(() => call("launcher.exportLogs").then(setSaved))}
        >
          {work.busy ? "Exporting…" : "Export logs"}
        </Button>
      </Row>
      <Problem of={work} />
      {saved && (
        <Notice tone="good" action={<Button onClick={open("export")}>Show</Button>}>
          Saved {saved.path} ({bytes(saved.bytes)}).
          {saved.dumps > 0 && " It holds a crash dump, which can contain personal data."}
        </Notice>
      )}
    </Section>
  );
}

export function Help(): ReactNode {
  return (
    <Scroll label="Help" className="page">
      <Doctor />
      <Export />
      <Section icon={Keyboard} title="Keys, unless you have changed them">
        <Facts
          items={{
            "The overlay, in the game": "The key left of 1",
            "Oasis, in the game": <kbd>Ctrl Shift O</kbd>,
            "Go to a page, in this window": <kbd>Ctrl K</kbd>,
          }}
        />
      </Section>
    </Scroll>
  );
}
