import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  moveCompletionSelection,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, insertNewlineAndIndent } from "@codemirror/commands";
import { syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { ChevronRight, CornerDownLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../ui/controls.tsx";
import { History } from "./history.ts";
import { highlighter, type Language, languages } from "./languages.ts";

interface Props {
  readonly language: Language;
  readonly disabled: boolean;
  onRun(code: string): void;
  complete(prefix: string): Promise<string[]>;
}

const past = new History();

function setText(view: EditorView, text: string): void {
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, selection: { anchor: text.length } });
}

function recall(view: EditorView, by: -1 | 1): boolean {
  const { doc, selection } = view.state;
  const atEdge = doc.lineAt(selection.main.head).number === (by < 0 ? 1 : doc.lines);
  const line = atEdge ? past.step(by, doc.toString()) : undefined;
  if (line !== undefined) setText(view, line);
  return line !== undefined;
}

/** Tab completes after a name, and elsewhere moves the focus on as it does everywhere. */
function completeAtCursor(view: EditorView): boolean {
  if (acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view))) return true;
  const { head } = view.state.selection.main;
  return /[\w$.:]/.test(view.state.sliceDoc(Math.max(0, head - 1), head)) && startCompletion(view);
}

export function Prompt(props: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });

  const run = useRef((view: EditorView): boolean => {
    const code = view.state.doc.toString();
    if (latest.current.disabled || !code.trim()) return true;
    past.add(code);
    closeCompletion(view);
    setText(view, "");
    latest.current.onRun(code);
    return true;
  }).current;

  useEffect(() => {
    async function source(context: CompletionContext): Promise<CompletionResult | null> {
      const path = context.matchBefore(/[a-z_$][\w$.:]*/i);
      if (!path) return null;
      const from = context.matchBefore(/[\w$]*/)?.from ?? context.pos;
      const names = await latest.current.complete(path.text);
      return { from, options: names.map((label) => ({ label })) };
    }
    const { name, syntax } = languages[props.language];
    const view = new EditorView({
      parent: holder.current as HTMLElement,
      doc: editor.current?.state.doc,
      selection: editor.current?.state.selection,
      extensions: [
        keymap.of([
          {
            key: "Enter",
            run: (view) => (selectedCompletion(view.state) !== null && acceptCompletion(view)) || run(view),
            shift: insertNewlineAndIndent,
          },
          { key: "Tab", run: completeAtCursor },
          { key: "ArrowUp", run: (view) => recall(view, -1) },
          { key: "ArrowDown", run: (view) => recall(view, 1) },
          ...historyKeymap,
          ...defaultKeymap,
        ]),
        history(),
        syntax,
        syntaxHighlighting(highlighter),
        // With nothing selected at first, Enter runs what was typed.
        autocompletion({
          override: [source],
          icons: false,
          maxRenderedOptions: 12,
          selectOnOpen: false,
          aboveCursor: true,
          interactionDelay: 0,
        }),
        placeholder(`${name} to run in the game`),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Code", "data-first": "", tabindex: "0" }),
      ],
    });
    editor.current = view;
    // The panel was opened before its code had arrived.
    if (document.activeElement === view.dom.closest(".pane")) view.focus();
    return () => view.destroy();
  }, [props.language, run]);

  return (
    <div className="prompt line">
      <ChevronRight className="accent" />
      <div ref={holder} className="grow" />
      <Button
        primary
        icon={CornerDownLeft}
        disabled={props.disabled}
        onClick={() => editor.current && run(editor.current)}
      >
        Run
      </Button>
    </div>
  );
}
