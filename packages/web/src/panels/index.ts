import {
  Activity,
  Camera,
  Film,
  Gauge,
  Info,
  Layers,
  type LucideIcon,
  MapIcon,
  Mountain,
  Package,
  PackageOpen,
  Scale,
  ScrollText,
  Settings2,
  ShoppingBag,
  SquareTerminal,
  Stethoscope,
} from "lucide-react";
import type { ComponentType } from "react";

export interface Panel {
  /** Its address is `#/<id>`. */
  readonly id: string;
  readonly title: string;
  readonly icon: LucideIcon;
  readonly summary: string;
  readonly needsGame?: boolean;
  /** Its code is fetched when it is first opened. */
  load(): Promise<{ default: ComponentType }>;
}

// biome-ignore format: a line to a panel, in the order of the tabs.
export const panels: readonly Panel[] = [
  { id: "logs", title: "Logs", icon: ScrollText, summary: "This run and past ones", load: () => import("./logs/logs.tsx") },
  { id: "events", title: "Events", icon: Activity, summary: "The engine's messages", needsGame: true, load: () => import("./events/events.tsx") },
  { id: "console", title: "Console", icon: SquareTerminal, summary: "Run code in the game", needsGame: true, load: () => import("./console/console.tsx") },
  { id: "mods", title: "Mods", icon: Package, summary: "In the order they load", load: () => import("./mods.tsx") },
  { id: "store", title: "Store", icon: ShoppingBag, summary: "Find and install plugins", load: () => import("./store/store.tsx") },
  { id: "profiles", title: "Profiles", icon: Layers, summary: "Sets of mods to switch to and share", load: () => import("./profiles.tsx") },
  { id: "triage", title: "Troubleshoot", icon: Stethoscope, summary: "Find the broken mod, or go without", load: () => import("./triage/search.tsx") },
  { id: "cost", title: "Cost by mod", icon: Scale, summary: "Which mod slows the game", needsGame: true, load: () => import("./triage/cost.tsx") },
  { id: "settings", title: "Settings", icon: Settings2, summary: "Saved to Melange.ini as you change them", load: () => import("./settings/settings.tsx") },
  { id: "state", title: "Game state", icon: MapIcon, summary: "The match, live", needsGame: true, load: () => import("./state/state.tsx") },
  { id: "performance", title: "Performance", icon: Gauge, summary: "Frame times", needsGame: true, load: () => import("./performance/performance.tsx") },
  { id: "replays", title: "Replays", icon: Film, summary: "Recorded matches and desyncs", load: () => import("./replays/replays.tsx") },
  { id: "erg", title: "Map editor", icon: Mountain, summary: "Erg: build a map, play it and share it", load: () => import("./erg/erg.tsx") },
  { id: "import", title: "Import maps", icon: PackageOpen, summary: "Published collections, as map packs", load: () => import("./import/import.tsx") },
  { id: "capture", title: "Captures", icon: Camera, summary: "Every GL call of a frame", load: () => import("./capture/captures.tsx") },
  { id: "about", title: "About", icon: Info, summary: "Versions and keys", load: () => import("./about.tsx") },
];
