import { Puzzle } from "lucide-react";
import { lazy, type ReactNode, useMemo } from "react";
import { useLink } from "../client/hooks.ts";
import { type Panel, panels } from "../panels/index.ts";
import { ModPanel } from "../panels/mod-panel/mod-panel.tsx";

export interface Tab extends Omit<Panel, "load"> {
  /** The heading that it is listed under. */
  readonly group?: string;
  readonly content: ReactNode;
}

const builtIn = panels.map(({ load, ...panel }): Tab => {
  const Content = lazy(load);
  return { ...panel, content: <Content /> };
});

/** The app's own panels, then those of the running mods. */
export function useTabs(): readonly Tab[] {
  const offered = useLink().welcome?.panels;
  return useMemo(() => {
    const fromMods = (offered ?? []).map(
      (panel): Tab => ({
        // No mod can take the address of a panel of ours.
        id: panels.some(({ id }) => id === panel.id) ? `mod:${panel.id}` : panel.id,
        title: panel.title,
        icon: Puzzle,
        summary: `From the mod ${panel.id}`,
        group: "From mods",
        content: <ModPanel panel={panel} />,
      }),
    );
    return [...builtIn, ...fromMods];
  }, [offered]);
}
