// The level script, checked as it is typed.
import { autocompletion, type CompletionContext, type CompletionResult, closeBrackets } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { chunkSettingsOf, knotsOf } from "@melange/erg/model";
import { type ScriptProblem, storageProblem, syntaxProblems } from "@melange/erg/script";
import { CircleAlert, CircleCheck } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/controls.tsx";
import { useStore } from "../../ui/store.ts";
import { highlighter, languages } from "../console/languages.ts";
import type { Project } from "./project.ts";
import { Section } from "./side/fields.tsx";
import { KindIcon } from "./side/outliner.tsx";
import "./script.css";

const names = [
  "wum.level.stem",
  "wum.level.key",
  "wum.level.knots",
  "wum.level.crate",
  "wum.level.trigger",
  "wum.events.on",
  "wum.sim.random",
  "wum.log.info",
];

const exampleFor = (knot: string): string => `-- A health crate on every third turn.
wum.events.on("sim.turnStarted", function(name, turn)
  if math.mod(turn, 3) == 0 then
    wum.level.crate("${knot}", { kind = "health", amount = 50 })
  end
end)
`;

function problemsOf(text: string): ScriptProblem[] {
  const fault = storageProblem(text);
  return fault ? [fault] : syntaxProblems(text);
}

export default function Script({ project }: { project: Project }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const [problems, setProblems] = useState<readonly ScriptProblem[]>([]);
  const text = useStore(project.script);
  const knots = Object.entries(knotsOf(chunkSettingsOf(useStore(project.map.shape).scene)));

  useEffect(() => {
    function check({ state: { doc } }: EditorView): Diagnostic[] {
      const found = problemsOf(doc.toString());
      setProblems(found);
      return found.map(({ line, message }) => {
        const { from, to } = doc.line(Math.min(line, doc.lines));
        return { from, to, message, severity: "error" };
      });
    }
    function complete(context: CompletionContext): CompletionResult | null {
      const word = context.matchBefore(/wum[\w.]*|(?<=")[A-Z]\w*/);
      const labels = [...names, ...Object.keys(knotsOf(chunkSettingsOf(project.map.scene)))];
      return word && { from: word.from, options: labels.map((label) => ({ label })) };
    }
    const view = new EditorView({
      parent: holder.current as HTMLElement,
      // Its history outlives a visit to the map.
      state: editor.current?.state,
      doc: project.script.get(),
      extensions: [
        [
          lineNumbers(),
          lintGutter(),
          highlightActiveLine(),
          history(),
          indentOnInput(),
          bracketMatching(),
          closeBrackets(),
        ],
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        [languages.lua.syntax, syntaxHighlighting(highlighter), linter(check, { delay: 250 })],
        autocompletion({ override: [complete], icons: false }),
        placeholder("Lua 5.0 that runs on this map only"),
        EditorView.contentAttributes.of({ "aria-label": "Level script", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && project.script.set(state.doc.toString())),
      ],
    });
    editor.current = view;
    view.focus();
    return () => view.destroy();
  }, [project]);

  // The example, or a restored draft.
  useEffect(() => {
    const view = editor.current as EditorView;
    const [shown, wanted] = [view.state.doc, project.script.get()];
    if (text === wanted && !shown.eq(view.state.toText(wanted)))
      view.dispatch({ changes: { from: 0, to: shown.length, insert: wanted } });
  }, [project, text]);

  function goTo(line: number): void {
    const view = editor.current as EditorView;
    const { doc } = view.state;
    view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).from }, scrollIntoView: true });
    view.focus();
  }
  function insert(knot: string): void {
    const view = editor.current as EditorView;
    view.dispatch(view.state.replaceSelection(`"${knot}"`));
    view.focus();
  }

  return (
    <div className="body">
      <div ref={holder} className="script" />
      <aside className="side" aria-label="About the script">
        <Section title="Problems">
          {problems.length === 0 && (
            <p className="line muted">
              <CircleCheck className="good" /> None in the syntax.
            </p>
          )}
          <ul className="links" aria-label="Problems">
            {[...new Map(problems.map((problem) => [`Line ${problem.line}: ${problem.message}`, problem.line]))].map(
              ([words, line]) => (
                <li key={words}>
                  <button type="button" onClick={() => goTo(line)}>
                    <CircleAlert className="error" /> {words}
                  </button>
                </li>
              ),
            )}
          </ul>
        </Section>
        <Section title="Knots">
          <p className="muted note">
            {knots.length > 0
              ? "A script can put a crate or a trigger at these."
              : "Place an object, or start the worms on knots, to give a script places to use."}
          </p>
          <ul className="links">
            {knots.map(([knot, kind]) => (
              <li key={knot}>
                <button type="button" title="Insert its name" onClick={() => insert(knot)}>
                  <KindIcon kind={kind} /> {knot}
                </button>
              </li>
            ))}
          </ul>
          {text === "" && (
            <Button onClick={() => project.script.set(exampleFor(knots[0]?.[0] ?? "WORM0"))}>
              Start from an example
            </Button>
          )}
        </Section>
      </aside>
    </div>
  );
}
