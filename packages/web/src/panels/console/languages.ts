import { StreamLanguage } from "@codemirror/language";
import { typescript } from "@codemirror/legacy-modes/mode/javascript";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { tagHighlighter, tags } from "@lezer/highlight";

export type Language = "lua" | "ts";

export const languages = {
  lua: {
    name: "Lua",
    syntax: StreamLanguage.define(lua),
    examples: ["wum.game.scene()", "#wum.game.worms()", 'wum.log.info("Hello")'],
  },
  ts: {
    name: "TypeScript",
    syntax: StreamLanguage.define(typescript),
    examples: ["wum.game.scene()", "wum.game.worms().map((worm) => worm.name)"],
  },
} as const;

export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "violet" },
  { tag: tags.string, class: "good" },
  { tag: [tags.number, tags.atom, tags.bool], class: "accent" },
  { tag: [tags.typeName, tags.standard(tags.variableName)], class: "info" },
  { tag: tags.comment, class: "muted" },
]);
