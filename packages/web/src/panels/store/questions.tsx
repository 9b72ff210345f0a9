import { type ReactNode, type SubmitEvent, useId } from "react";
import { oasis } from "../../client/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Notice } from "../../ui/display.tsx";
import { toastError } from "../../ui/toasts.tsx";

export type Question =
  | { kind: "install"; id: string; name: string; version: string; cautions: readonly string[] }
  | { kind: "remove"; id: string; name: string; dependants: readonly string[] }
  | { kind: "zip" };

function Tick({ children }: { children: ReactNode }): ReactNode {
  return (
    <label className="line">
      <input type="checkbox" name="ticked" /> {children}
    </label>
  );
}

const warning = (text: string): ReactNode => (
  <Notice key={text} tone="warning">
    {text}
  </Notice>
);

function formOf(question: Question): {
  title: string;
  verb: string;
  body: ReactNode;
  agree(data: FormData): Promise<unknown>;
} {
  if (question.kind === "install") {
    const { id, name, version, cautions } = question;
    return {
      title: `Install ${name} ${version}?`,
      verb: "Install",
      body: cautions.map(warning),
      agree: () => oasis.call("store.install", { id, version, replaceManual: true }),
    };
  }
  if (question.kind === "remove") {
    const { id, name, dependants } = question;
    return {
      title: `Remove ${name}?`,
      verb: "Remove",
      body: (
        <>
          {dependants.length > 0 && warning(`These need it, and will not load: ${dependants.join(", ")}.`)}
          <Tick>Also delete its settings and saved data</Tick>
        </>
      ),
      agree: (data) => oasis.call("store.remove", { id, deleteData: data.has("ticked") }),
    };
  }
  return {
    title: "Install from a zip",
    verb: "Install",
    body: (
      <>
        <p className="muted">It gets the same checks as a download, but nobody has reviewed it.</p>
        <input className="field" name="path" required aria-label="The zip's path" placeholder="The zip's whole path" />
        <Tick>Replace the plugin if I have it already</Tick>
      </>
    ),
    agree: (data) =>
      oasis.call("store.installFile", { path: String(data.get("path")), replaceManual: data.has("ticked") }),
  };
}

const showModal = (dialog: HTMLDialogElement | null): void => void (dialog?.open === false && dialog.showModal());

export function QuestionDialog({ question, close }: { question: Question; close(): void }): ReactNode {
  const heading = useId();
  const { title, verb, body, agree } = formOf(question);
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    agree(new FormData(event.currentTarget)).catch(toastError);
    close();
  }
  return (
    <dialog className="store-question" aria-labelledby={heading} ref={showModal} onClose={close}>
      <form className="stack" onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {body}
        <div className="line">
          <span className="push" />
          <Button onClick={close}>Cancel</Button>
          <Button primary type="submit">
            {verb}
          </Button>
        </div>
      </form>
    </dialog>
  );
}
