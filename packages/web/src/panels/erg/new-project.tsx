import type { BaseRow } from "@melange/runtime/api";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { oasis } from "../../client/hooks.ts";
import { Button, SearchField } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/display.tsx";
import { holds, messageOf } from "../../ui/format.ts";
import { spoken } from "./looks.ts";
import { Postcard } from "./postcard.tsx";

export function NewProject({
  bases,
  onMade,
  onClose,
}: {
  bases: readonly BaseRow[];
  onMade(id: string): void;
  onClose(): void;
}): ReactNode {
  const [base, setBase] = useState(bases[0]);
  const [title, setTitle] = useState("");
  const [query, setQuery] = useState("");
  const [outcome, setOutcome] = useState<{ busy?: true; error?: string }>({});

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!base) return;
    setOutcome({ busy: true });
    const slug =
      title
        .toLowerCase()
        .replace(/[^a-z0-9]/g, "")
        .slice(0, 24) || "map";
    await oasis.call("level.new", { base: base.key, source: base.source, slug, title: title.trim() }).then(
      ({ id }) => onMade(id),
      (error) => setOutcome({ error: messageOf(error) }),
    );
  }

  return (
    <Dialog title="New project" busy={outcome.busy} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label className="labelled">
          Title
          <input
            className="field"
            required
            maxLength={40}
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
        </label>
        <div className="line">
          <span className="grow">Start from</span>
          {bases.length > 12 && <SearchField label="Search the levels" value={query} onChange={setQuery} />}
        </div>
        <fieldset className="gallery bases" aria-label="Start from">
          {bases
            .filter((row) => holds(query, row.title, row.theme, row.mod))
            .map((row) => (
              <button
                type="button"
                key={`${row.source} ${row.key}`}
                aria-pressed={row === base}
                onClick={() => setBase(row)}
              >
                <Postcard theme={row.theme} />
                <b className="clip">{row.title}</b>
                <span className="clip muted">{row.mod ?? spoken(row.theme)}</span>
              </button>
            ))}
        </fieldset>
        {!base && <Notice tone="warning">No versus levels were found in the game's Data folder.</Notice>}
        {outcome.error && <Notice tone="error">{outcome.error}</Notice>}
        <div className="line ending">
          <Button disabled={outcome.busy} onClick={onClose}>
            Cancel
          </Button>
          <Button primary type="submit" disabled={outcome.busy || !base}>
            Create
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
