import { Command } from "cmdk";
import { ArrowLeftRight, Columns2, type LucideIcon, X } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useStore } from "../ui/store.ts";
import { closePanel, layout, openBeside, openPanel, swapSides } from "./navigation.ts";
import type { Tab } from "./tabs.tsx";
import { theme, themes } from "./theme.ts";

interface Action {
  readonly id: string;
  readonly title: string;
  readonly icon?: LucideIcon;
  readonly keys?: string;
  run(): void;
}

function actionsFor(tabs: readonly Tab[], shown: readonly string[]): Record<string, Action[]> {
  const arranging = tabs.flatMap(({ id, title }): Action[] => {
    if (!shown.includes(id))
      return [{ id, title: `Open ${title} to the side`, icon: Columns2, run: () => openBeside(id) }];
    return shown.length > 1 ? [{ id, title: `Close ${title}`, icon: X, run: () => closePanel(id) }] : [];
  });
  if (shown.length > 1) arranging.push({ id: "", title: "Swap sides", icon: ArrowLeftRight, run: swapSides });
  return {
    Panels: tabs.map((tab, index) => ({
      ...tab,
      keys: index < 9 ? `Alt ${index + 1}` : "",
      run: () => openPanel(tab.id),
    })),
    Appearance: themes.map(([id, title, icon]) => ({ id, title, icon, run: () => theme.set(id) })),
    "Side by side": arranging,
  };
}

/** Scores a title that starts with the search over one that only holds its words. */
function score(_value: string, search: string, [title = ""]: string[] = []): number {
  const [text, wanted] = [title.toLowerCase(), search.trim().toLowerCase()];
  return text.startsWith(wanted) ? 1 : wanted.split(/\s+/).every((word) => text.includes(word)) ? 0.5 : 0;
}

export function Palette({ tabs, onClose }: { tabs: readonly Tab[]; onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
  }, []);
  const groups = actionsFor(tabs, useStore(layout).ids);

  function choose(action: Action): void {
    dialog.current?.close();
    action.run();
  }

  return (
    <dialog ref={dialog} className="palette" aria-label="Command palette" closedby="any" onClose={onClose}>
      <Command label="Go to a panel, or run a command" filter={score} vimBindings={false} loop>
        <Command.Input placeholder="Go to a panel, or run a command" />
        <Command.List>
          <Command.Empty>Nothing has that name.</Command.Empty>
          {Object.entries(groups).map(([heading, actions]) => (
            <Command.Group key={heading} heading={heading}>
              {actions.map((action) => (
                <Command.Item
                  key={action.id}
                  className="line"
                  value={`${heading} ${action.id}`}
                  keywords={[action.title]}
                  onSelect={() => choose(action)}
                >
                  {action.icon && <action.icon className="muted" />}
                  <span className="grow clip">{action.title}</span>
                  {action.keys && <kbd>{action.keys}</kbd>}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
    </dialog>
  );
}
