// The projects, and the way to a new one.
import type { BaseRow, ProjectRow } from "@melange/runtime/api";
import { Hammer, Mountain, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { oasis, useCall, useCanChange } from "../../client/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Empty, Notice, Pending, Scroll } from "../../ui/display.tsx";
import { counted } from "../../ui/format.ts";
import { toast, toastError } from "../../ui/toasts.tsx";
import { NewProject } from "./new-project.tsx";
import { Postcard } from "./postcard.tsx";

function ProjectCard({ row, base, onOpen }: { row: ProjectRow; base?: BaseRow; onOpen(): void }): ReactNode {
  const when = new Date(row.modified).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <button type="button" title={row.id} onClick={onOpen}>
      <Postcard theme={base?.theme} />
      <b className="clip">{row.title}</b>
      {row.problem ? (
        <span className="error">{row.problem}</span>
      ) : (
        <span className="clip muted">From {base?.title ?? row.base}</span>
      )}
      <span className="clip muted">{when}</span>
    </button>
  );
}

export function Projects({ refusal, onOpen }: { refusal?: string; onOpen(id: string): void }): ReactNode {
  const list = useCall("level.list");
  const [isCreating, setCreating] = useState(false);
  const [building, setBuilding] = useState<string>();
  const canChange = useCanChange();
  if (!list.value) return <Pending what="the projects" of={list} />;
  const { bases, projects } = list.value;
  const unbuilt = Map.groupBy(
    bases.filter(({ built }) => built === false),
    ({ mod = "" }) => mod,
  );

  async function build(modId: string): Promise<void> {
    setBuilding(modId);
    await oasis
      .call("level.build", { modId })
      .then(({ levels }) => toast("good", `Built ${counted(levels.length, "level")} of ${modId}.`), toastError);
    await list.reload();
    setBuilding(undefined);
  }

  const create = (
    <Button primary icon={Plus} disabled={!canChange} onClick={() => setCreating(true)}>
      New project
    </Button>
  );
  return (
    <div className="erg column">
      <Scroll label="Projects" className="page">
        {refusal && <Notice tone="error">{refusal}</Notice>}
        {[...unbuilt].map(([modId, levels]) => (
          <Notice
            key={modId}
            tone="info"
            action={
              <Button icon={Hammer} disabled={!canChange || building !== undefined} onClick={() => build(modId)}>
                Build
              </Button>
            }
          >
            The pack {modId} has {counted(levels.length, "level")} to build from your copy of the game.
          </Notice>
        ))}
        {projects.length === 0 ? (
          <Empty icon={Mountain} title="Make a map" action={create}>
            Start from one of the game's levels, reshape it, and play it or share it as a mod.
          </Empty>
        ) : (
          <>
            <div className="line">
              <h2 className="grow">{counted(projects.length, "project")}</h2>
              {create}
            </div>
            <div className="gallery">
              {projects
                .toSorted((a, b) => b.modified.localeCompare(a.modified))
                .map((row) => (
                  <ProjectCard
                    key={row.id}
                    row={row}
                    base={bases.find(({ key }) => key === row.base)}
                    onOpen={() => onOpen(row.id)}
                  />
                ))}
            </div>
          </>
        )}
      </Scroll>
      {isCreating && (
        <NewProject
          bases={bases.filter(({ built }) => built !== false)}
          onMade={onOpen}
          onClose={() => setCreating(false)}
        />
      )}
    </div>
  );
}
