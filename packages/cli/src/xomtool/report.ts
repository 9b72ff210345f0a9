import { basename } from "node:path";
import { isBank, objectsByClass, resourcesOf, type Value, type XomFile, XomObject } from "@melange/sieve";
import { printable, required, type XomCommand } from "./command.ts";
import { about, openXom, save } from "./files.ts";

/** An underscore inside a word means nothing to Markdown, and class names are full of them. */
const asText = (value: unknown): string => printable(String(value)).replace(/[\\|`*<>[\]&~]|\b_|_\b/g, "\\$&");

function table(headings: string[], rows: unknown[][]): string[] {
  const line = (cells: unknown[]): string => `| ${cells.map(asText).join(" | ")} |`;
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)];
}

function describe(value: Value): [className: string, fieldsSet: string | number] {
  if (!(value instanceof XomObject)) return ["(null)", 0];
  if (value.undecoded) return [value.type, "not decoded"];
  return [value.type, Object.keys(value.fields).length];
}

function contents(file: XomFile): string[] {
  if (isBank(file)) {
    const containers = resourcesOf(file).filter(({ kind }) => kind === "Container");
    const rows = containers.map(({ name, value }) => [name, ...describe(value)]);
    return table(["Name", "Class", "Fields set"], rows);
  }
  const rows = [...objectsByClass(file)].map(([className, objects]) => [className, objects.length] as [string, number]);
  const used = rows.filter(([, count]) => count > 0);
  return table(["Class", "Count"], used);
}

export const report: XomCommand = {
  usage: ["report <in.xom> -o <md>"],
  operands: 1,
  flags: ["out"],
  run(invocation) {
    const [input = ""] = invocation.operands;
    const out = required(invocation.flags, "out");
    const file = openXom(input, invocation);
    save(out, [`# ${asText(basename(input))}`, "", ...about(input, () => contents(file)), ""].join("\n"), input);
  },
};
