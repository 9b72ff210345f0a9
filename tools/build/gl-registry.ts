// Derives the table of GL signatures and enum names, which captures are decoded with, from Khronos's registry.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { GlSignature, ParamKind, PayloadShape, Registry, Scalar } from "@melange/mirage/capture";
import { DOMParser, type Document, type Element } from "@xmldom/xmldom";
import { isStale, writeOutput } from "./output.ts";
import { binFolder, buildFolder } from "./paths.ts";

const ownFolder = join(buildFolder, "khronos-api");
const registryFolders = [ownFolder, "/usr/share/khronos-api"];

/** Every other type is a pointer or a handle. */
const kinds: readonly [RegExp, ParamKind][] = [
  [/^GLenum$/, "enum"],
  [/^GLbitfield$/, "bitfield"],
  [/^GLboolean$/, "boolean"],
  [/^GL(byte|char(ARB)?)$/, "i8"],
  [/^GLubyte$/, "u8"],
  [/^GLshort$/, "i16"],
  [/^(GLushort|GLhalf\w*|USHORT)$/, "u16"],
  [/^(GL(int|sizei|fixed|clampx|(intptr|sizeiptr)(ARB)?)|int|INT(32)?|BOOL)$/, "i32"],
  [/^(GLuint|unsigned (int|long)|UINT|DWORD)$/, "u32"],
  [/^(GLint64(EXT)?|INT64)$/, "i64"],
  [/^GLuint64(EXT)?$/, "u64"],
  [/^(GLfloat|GLclampf|FLOAT|float)$/, "f32"],
  [/^GL(double|clampd)$/, "f64"],
];

const children = (parent: Document | Element, tag: string): Element[] => [...parent.getElementsByTagName(tag)];
const nameOf = (element: Element): string => children(element, "name")[0]?.textContent ?? "";
const kindOf = (type: string): ParamKind => kinds.find(([pattern]) => pattern.test(type))?.[1] ?? "pointer";

/** Such as `const GLfloat *`. */
function typeOf(param: Element): string {
  const [, type = "", array] = new RegExp(`^(.*)${nameOf(param)}(\\[.*)?$`).exec(param.textContent ?? "") ?? [];
  return `${type}${array ? "*" : ""}`.trim();
}

function elementOf(type: string): Scalar | "untyped" | undefined {
  const target = /^const (\w+) ?\*$/.exec(type)?.[1];
  if (target === undefined) return undefined;
  if (target === "void") return "untyped";
  const kind = kindOf(target);
  if (kind === "enum" || kind === "bitfield") return "u32";
  if (kind === "boolean") return "u8";
  return kind === "pointer" ? undefined : kind;
}

/** Lengths are written `16`, `count` or `count*4`. `COMPSIZE(...)` leaves one to the prose of the specification. */
function payloadOf(params: readonly Element[]): PayloadShape | undefined {
  for (const [pointer, param] of params.entries()) {
    const element = elementOf(typeOf(param));
    const [whole, counter, length = "1"] = /^(?:([a-z]\w*)\*?)?(\d+)?$/i.exec(param.getAttribute("len") ?? "") ?? [];
    if (!element || !whole || length === "0") continue;
    if (!counter) return { pointer, length: Number(length), element };
    const count = params.findIndex((other) => nameOf(other) === counter && /^[iu]32$/.test(kindOf(typeOf(other))));
    if (count >= 0) return { pointer, length: Number(length), count, element };
  }
  return undefined;
}

function signatureOf(command: Element): GlSignature {
  const elements = children(command, "param");
  const params = elements.map((param) => kindOf(typeOf(param)));
  const groups = elements.flatMap((param, index) => {
    const group = param.getAttribute("group");
    return group && params[index] === "enum" ? [[index, group]] : [];
  });
  return { params, groups: groups.length > 0 ? Object.fromEntries(groups) : undefined, payload: payloadOf(elements) };
}

/** The names of desktop GL: those of its versions first, in their order, and then those of its extensions. */
function desktopNames(registry: Document, tag: "command" | "enum"): Set<string> {
  const parts = [
    ...children(registry, "feature").filter((feature) => /^w?gl$/.test(feature.getAttribute("api") ?? "")),
    ...children(registry, "extension").filter((each) => /\bw?gl\b/.test(each.getAttribute("supported") ?? "")),
  ];
  return new Set(parts.flatMap((part) => children(part, tag).map((each) => each.getAttribute("name") ?? "")));
}

function functionsOf(registry: Document): [string, GlSignature][] {
  const wanted = desktopNames(registry, "command");
  return children(registry, "proto")
    .filter((proto) => wanted.has(nameOf(proto)))
    .map((proto) => [nameOf(proto), signatureOf(proto.parentNode as Element)]);
}

function enumsOf(registry: Document): Omit<Registry, "functions"> {
  const defined = new Map(
    children(registry, "enums")
      .flatMap((block) => children(block, "enum"))
      .filter((each) => /^(gl)?$/.test(each.getAttribute("api") ?? ""))
      .map((each) => [each.getAttribute("name"), each]),
  );
  const values: Record<string, number> = {};
  const names: Record<number, string> = {};
  const groups: Record<string, Record<number, string>> = {};
  for (const fullName of desktopNames(registry, "enum")) {
    const element = defined.get(fullName);
    const [name, value] = [fullName.replace(/^GL_/, ""), Number(element?.getAttribute("value"))];
    if (!element || !(value >= 0 && value < 2 ** 32)) continue;
    if ((element.parentNode as Element).getAttribute("type") === "bitmask") continue;
    values[name] = value;
    if (value >= 16) names[value] ??= name;
    else
      for (const group of element.getAttribute("group")?.split(",") ?? [])
        groups[group] = { [value]: name, ...groups[group] };
  }
  return { values, names, groups };
}

export async function buildGlRegistry(): Promise<void> {
  const folder = registryFolders.find((each) => existsSync(join(each, "wgl.xml")) && existsSync(join(each, "gl.xml")));
  if (!folder) {
    throw new Error(
      `The build needs Khronos's OpenGL registry. Install the package khronos-api, or put gl.xml and wgl.xml from ` +
        `github.com/KhronosGroup/OpenGL-Registry into ${ownFolder}.`,
    );
  }
  const output = join(binFolder, "gl-registry.json");
  const sources = ["gl.xml", "wgl.xml"].map((name) => join(folder, name));
  if (!isStale(output, [...sources, import.meta.filename])) return;
  const [gl, wgl] = sources.map((path) =>
    new DOMParser().parseFromString(new TextDecoder().decode(readFileSync(path)), "text/xml"),
  ) as [Document, Document];
  const registry: Registry = { functions: Object.fromEntries([gl, wgl].flatMap(functionsOf)), ...enumsOf(gl) };
  await writeOutput(output, JSON.stringify(registry));
}
