import { BadInput, nameOf, objectsByClass, type XomFile, type XomObject } from "@melange/sieve";
import { differences, JsonView, jsonText } from "@melange/sieve/json";
import { printLines, type XomCommand } from "./command.ts";
import { openXom } from "./files.ts";

/** The object that `#N` stands for. Nothing if `name` has another form. */
export function numbered({ objects }: XomFile, name: string): XomObject | undefined {
  if (!/^#\d+$/.test(name)) return undefined;
  const object = objects[Number(name.slice(1)) - 1];
  if (!object) throw new BadInput(`there is no object ${name} among the ${objects.length}`);
  return object;
}

function overview(file: XomFile): string[] {
  const groups = objectsByClass(file);
  const types = file.types.map(
    ({ className, version }) => `${className} v${version} x${groups.get(className)?.length}`,
  );
  const root = file.root ? file.objects.indexOf(file.root) + 1 : 0;
  return [
    `types: ${types.join(", ")}`,
    `root: #${root}  strings: ${file.strings.length}  objects: ${file.objects.length}`,
  ];
}

function summaryOf({ type, fields, undecoded }: XomObject): string {
  if (undecoded) return `  not decoded: ${undecoded.reason}`;
  if (type === "XImage") return `  ${fields.Width}x${fields.Height} format=${fields.Format} mips=${fields.MipLevels}`;
  if (type === "XIndexedTriangleSet") return `  ${fields.PrimitiveCount} triangles`;
  return "ResourceId" in fields ? `  ResourceId=${fields.ResourceId}` : "";
}

function* listing(file: XomFile, type: string | undefined, name: string | undefined): Generator<string> {
  const view = new JsonView(file);
  const chosen = name === undefined ? undefined : numbered(file, name);
  const classNames = file.types.filter((listed) => type === listed.name).map(({ className }) => className);
  const matches = (chosen ? [chosen] : file.objects).filter(
    (object) =>
      (type === undefined || object.type === type || classNames.includes(object.type)) &&
      (chosen || name === undefined || nameOf(object) === name || object.fields.Name === name),
  );
  if (matches.length === 0 && name !== undefined) throw new BadInput(`there is no ${type ?? "object"} ${name}`);
  if (matches.length === 0) console.error(`xomtool: note: no object is a ${type}`);
  for (const object of matches) {
    yield `#${view.numbers.get(object)} ${object.type}${summaryOf(object)}`;
    if (name === undefined) continue;
    for (const [field, json] of Object.entries(view.fields(object))) yield `    ${field} = ${jsonText(json)}`;
  }
}

export const inspect: XomCommand = {
  usage: ["inspect <in.xom> [--type <Class>] [--object <Name or #N>]"],
  operands: 1,
  flags: ["type", "object"],
  run(invocation) {
    const { type, object } = invocation.flags;
    const file = openXom(invocation.operands[0] ?? "", invocation);
    printLines(type === undefined && object === undefined ? overview(file) : listing(file, type, object));
  },
};

function* counted(lines: Iterable<string>): Generator<string> {
  let count = 0;
  for (const line of lines) {
    count++;
    yield line;
  }
  yield `${count} difference(s)`;
}

export const diff: XomCommand = {
  usage: ["diff <a.xom> <b.xom>"],
  operands: 2,
  flags: [],
  run(invocation) {
    const [a = "", b = ""] = invocation.operands;
    printLines(counted(differences(openXom(a, invocation), openXom(b, invocation))));
  },
};
