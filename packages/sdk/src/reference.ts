import type { ApiFunction, ApiValue, Namespace } from "@melange/sandbox";
import { type Api, origin } from "./api.ts";
import { typeScriptSignature } from "./typescript-types.ts";

const introduction = `# The \`wum\` API

<!-- ${origin} -->

All that a mod can call, with the same names in Lua and TypeScript. [Writing a mod](mods.md) is the guide, and lists the
limits. Types are written as in TypeScript, and read like this in Lua:

| Here | In Lua |
|---|---|
| An object or an array | A table; an array counts from 1 |
| \`undefined\` | \`nil\` |
| A result such as \`[t: number, nx: number]\` | Several results |
| A refusal | \`nil, reason\` |
| \`number\` | An integer or a float, as [wum.d.lua](../packages/sdk/types/wum.d.lua) says, whatever its value |

A wrong argument raises an error that names it. A name that is not listed here reads as \`nil\` or \`undefined\`.`;

const audiences = {
  request: "Only mods that ask for Deep Desert have it.",
  grant: "Only mods with a Deep Desert grant have it.",
};
const refusals = {
  throws: "In TypeScript a refusal is thrown.",
  undefined: "In TypeScript a refusal gives `undefined`.",
  false: "In TypeScript a refusal gives `false` alone.",
};

const cell = (text: string): string => text.replaceAll("|", "\\|");
export const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");

function rowFor(name: string, member: ApiFunction | ApiValue): string[] {
  if (member.kind === "value") return [`\`${name}: ${member.ts}\``, member.doc];
  const notes = [member.awaited && "TypeScript only.", member.refusal && refusals[member.refusal]];
  return [`\`${name}${typeScriptSignature(member)}\``, [member.doc, ...notes].filter(Boolean).join(" ")];
}

function section({ name, doc, members, needs }: Namespace): string[] {
  const rows = Object.entries(members).map(([key, member]) => rowFor(key, member));
  return [`## wum.${name}`, needs ? `${doc} ${audiences[needs]}` : doc, table(["Member", "What it does"], rows)];
}

export function reference({ namespaces, events }: Api): string {
  const names = namespaces.map(({ name }) => `[${name}](#wum${name})`);
  const rows = events.map(([name, { doc, payload }]) => [`\`${name}\``, payload ? `\`${payload.ts}\`` : "", doc]);
  return `${[
    introduction,
    [...names, "[event names](#event-names)"].join(" · "),
    ...namespaces.flatMap(section),
    "## Event names",
    "Besides these, any message of the engine can be heard by its name, and a mod's event as `mod.<id>.<name>`.",
    table(["Name", "Payload", "When"], rows),
  ].join("\n\n")}\n`;
}
