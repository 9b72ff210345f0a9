// The map editor: the list of projects, or the one that is open. The 3D library is fetched only for the second.
import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Loading } from "../../ui/display.tsx";
import { messageOf } from "../../ui/format.ts";
import type { Project } from "./project.ts";
import { Projects } from "./projects.tsx";
import "./erg.css";

/** So that a reload comes back to the same project. */
const memory = "erg.open";

interface State {
  readonly opening?: string | null;
  readonly refusal?: string;
  readonly open?: { readonly project: Project; readonly Editor: ComponentType<{ project: Project; onClose(): void }> };
}

export default function Erg(): ReactNode {
  const [{ opening, refusal, open }, setState] = useState<State>(() => ({ opening: sessionStorage.getItem(memory) }));
  const [attempted, setAttempted] = useState(false);

  async function openProject(id: string): Promise<void> {
    setAttempted(true);
    setState({ opening: id });
    try {
      const [project, { default: Editor }] = await Promise.all([
        import("./project.ts").then(({ Project }) => Project.open(id)),
        import("./editor.tsx"),
      ]);
      sessionStorage.setItem(memory, id);
      setState({ open: { project, Editor } });
    } catch (error) {
      close(messageOf(error));
    }
  }

  function close(refusal?: string): void {
    sessionStorage.removeItem(memory);
    setState({ refusal });
  }

  const reopen = useEffectEvent(() => void (opening && !attempted && openProject(opening)));
  useEffect(() => reopen(), []);

  if (open) return <open.Editor project={open.project} onClose={close} />;
  return opening ? <Loading what="the project" /> : <Projects refusal={refusal} onOpen={openProject} />;
}
