import { Monitor, Moon, Sun } from "lucide-react";
import type { Option } from "../ui/controls.tsx";
import { Store } from "../ui/store.ts";

export type Theme = "system" | "light" | "dark";

export const themes: readonly Option<Theme>[] = [
  ["system", "System theme", Monitor],
  ["light", "Light theme", Sun],
  ["dark", "Dark theme", Moon],
];

const key = "oasis.theme";
export const theme: Store<Theme> = new Store(
  themes.find(([name]) => name === localStorage.getItem(key))?.[0] ?? "system",
);

function apply(): void {
  document.documentElement.dataset.theme = theme.get();
  localStorage.setItem(key, theme.get());
}

apply();
theme.watch(apply);
