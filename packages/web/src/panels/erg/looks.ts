// How each kind of detail is named and coloured, in the lists and in the view.
import {
  Bomb,
  Box,
  Camera,
  CircleDashed,
  Crosshair,
  Cylinder,
  Factory,
  Flag,
  Lightbulb,
  type LucideIcon,
  MapPin,
  Orbit,
  Package,
  Shapes,
  Sparkles,
  TreePine,
  Volume2,
} from "lucide-react";
import type { Kind } from "./edit/things.ts";

/** In the order of the outliner. */
export const looks: Readonly<
  Record<Kind, { readonly title: string; readonly icon: LucideIcon; readonly colour: string }>
> = {
  spawn: { title: "Spawn knot", icon: Flag, colour: "#f0709a" },
  crate: { title: "Crate", icon: Package, colour: "#d9973b" },
  telepad: { title: "Telepad pair", icon: Orbit, colour: "#22b8cf" },
  trigger: { title: "Trigger", icon: Crosshair, colour: "#a17bf0" },
  minefactory: { title: "Mine factory", icon: Factory, colour: "#8494ab" },
  mine: { title: "Mine", icon: Bomb, colour: "#7d8696" },
  drum: { title: "Oil drum", icon: Cylinder, colour: "#e0503f" },
  object: { title: "Object", icon: Box, colour: "#d9973b" },
  scenery: { title: "Scenery", icon: TreePine, colour: "#4aa658" },
  light: { title: "Light", icon: Lightbulb, colour: "#dcb21f" },
  camera: { title: "Camera", icon: Camera, colour: "#4d96e8" },
  emitter: { title: "Emitter", icon: Sparkles, colour: "#ef7f3a" },
  sound: { title: "Sound", icon: Volume2, colour: "#2fb39a" },
  collision: { title: "Collision", icon: CircleDashed, colour: "#c667d8" },
  marker: { title: "Marker", icon: MapPin, colour: "#8494ab" },
  other: { title: "Other", icon: Shapes, colour: "#8494ab" },
};

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

/** `WILDWEST` as `Wild West`. */
export const spoken = (name: string): string =>
  name === "WILDWEST" ? "Wild West" : name.charAt(0).toUpperCase() + name.slice(1).toLowerCase();

export const optionsOf = <const Name extends string>(names: readonly Name[]): [Name, string][] =>
  names.map((name) => [name, spoken(name)]);
