import { highlightCode } from "@lezer/highlight";
import { Eraser, SquareTerminal } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { oasis, useCanChange, useLatest, useLink } from "../../client/hooks.ts";
import { IconButton, type Option, Segments, Select } from "../../ui/controls.tsx";
import { Badge, Empty, Scroll } from "../../ui/display.tsx";
import { messageOf } from "../../ui/format.ts";
import { highlighter, type Language, languages } from "./languages.ts";
import { Prompt } from "./prompt.tsx";
import "./console.css";

interface Entry {
  readonly key: number;
  readonly code: string;
  readonly language: Language;
  readonly place: string;
  readonly answer?: { readonly ok: boolean; readonly text: string };
}

const maxEntries = 300;
/** No mod's id has a colon. */
const matchPrefix = "match:";
const matchExamples = ["wum.sim.tick()", 'wum.sim.getData("Water.Level")'];
let nextKey = 0;

const EntryView = memo(({ entry: { code, language, place, answer } }: { entry: Entry }): ReactNode => {
  const pieces: ReactNode[] = [];
  const put = (text: string, tone: string): number =>
    pieces.push(
      <span key={pieces.length} className={tone}>
        {text}
      </span>,
    );
  highlightCode(code, languages[language].syntax.parser.parse(code), highlighter, put, () => pieces.push("\n"));
  return (
    <li>
      <pre>{pieces}</pre>
      <Badge>{place}</Badge>
      <pre className={`answer ${answer?.ok === false ? "error" : answer?.text ? "" : "muted"}`}>
        {answer ? answer.text || "No result" : "Running…"}
      </pre>
    </li>
  );
});

export default function Console(): ReactNode {
  const canChange = useCanChange();
  const readOnly = useLink().welcome?.limits.readOnly;
  const mods = useLatest("mods") ?? [];
  const [chosenLanguage, setLanguage] = useState<Language>("lua");
  const [place, setPlace] = useState("");
  const inMatch = place.startsWith(matchPrefix);
  const mod = inMatch ? place.slice(matchPrefix.length) : place;
  const language = inMatch ? "lua" : chosenLanguage;
  const [entries, setEntries] = useState<readonly Entry[]>([]);
  const where = { target: inMatch ? "match" : mod ? "mod" : "client", ...(mod && { mod }) } as const;

  async function run(code: string): Promise<void> {
    const badge = inMatch ? `Match ${mod}`.trim() : mod || languages[language].name;
    const entry = { key: nextKey++, code, language, place: badge };
    setEntries((last) => [...last, entry].slice(-maxEntries));
    const answer = await oasis
      .call(`${language}.eval`, { ...where, code })
      .catch((error) => ({ ok: false, text: messageOf(error) }));
    setEntries((last) => last.map((other) => (other === entry ? { ...entry, answer } : other)));
  }

  const places: Option<string>[] = [
    ["", "On its own"],
    [matchPrefix, "In the match"],
    ...mods.filter(({ sandbox }) => sandbox?.loaded).map(({ id, name }): Option<string> => [id, `In ${name}`]),
    ...mods
      .filter(({ hasSim, on }) => hasSim && on)
      .map(({ id, name }): Option<string> => [matchPrefix + id, `In the sim script of ${name}`]),
  ];
  if (!places.some(([value]) => value === place)) places.push([place, `In ${mod} (not running)`]);
  const examples = (
    <div className="line wrap">
      {(inMatch ? matchExamples : languages[language].examples).map((code) => (
        <button key={code} type="button" className="button" disabled={!canChange} onClick={() => run(code)}>
          <code>{code}</code>
        </button>
      ))}
    </div>
  );
  return (
    <>
      <div className="toolbar">
        <Select label="Where code runs" value={place} onChange={setPlace} options={places} />
        {place ? (
          <span className="muted">{inMatch ? "Write in Lua 5.0" : "Write in this mod's language"}</span>
        ) : (
          <Segments<Language>
            label="Language"
            value={language}
            onChange={setLanguage}
            options={[
              ["lua", "Lua"],
              ["ts", "TypeScript"],
            ]}
          />
        )}
        <span className="grow" />
        <IconButton icon={Eraser} label="Clear the console" onClick={() => setEntries([])} />
      </div>
      {entries.length === 0 ? (
        <Empty
          icon={SquareTerminal}
          title={readOnly ? "Oasis is read-only" : "Try something"}
          action={!readOnly && examples}
        >
          {readOnly
            ? "To run code here, set ReadOnly=0 under [Oasis] in Melange.ini."
            : "Code runs in the game, with the same API and limits as a mod."}
        </Empty>
      ) : (
        <Scroll label="Results" className="transcript">
          <ul aria-live="polite">
            {entries.map((entry) => (
              <EntryView key={entry.key} entry={entry} />
            ))}
          </ul>
        </Scroll>
      )}
      <Prompt
        language={language}
        disabled={!canChange}
        onRun={run}
        complete={(prefix) => oasis.call(`${language}.complete`, { ...where, prefix }).catch(() => [])}
      />
      <div className="statusbar">
        <span>
          <kbd>Tab</kbd> completes
        </span>
        <span>
          <kbd>Shift Enter</kbd> adds a line
        </span>
        <span>
          <kbd>↑</kbd> recalls
        </span>
      </div>
    </>
  );
}
