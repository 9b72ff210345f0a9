import {
  type EffectDefinition,
  effectStages,
  type ParamDefinition,
  type PassDefinition,
  type PassInput,
  paramTypes,
  quote,
  type TextureDefinition,
  targetFormats,
} from "./definition.ts";
import { staysInFolder } from "./effect-files.ts";
import { identifier, iniError, readSections, type Section } from "./ini-sections.ts";
import { parseDecimal, parseWhole, splitList } from "./numbers.ts";

const maxSections = { param: 4096, texture: 64, pass: 256 };
const sizes = { float: 1, vec2: 2, vec3: 3, color: 3, int: 1, bool: 1 };

function readDefaults(section: Section, type: ParamDefinition["type"]): number[] {
  const size = sizes[type];
  const allowed = type === "color" ? [3, 4] : [size];
  const expected =
    size === 1 ? "one number, with a point for decimals" : `${allowed.join(" or ")} numbers with commas between them`;
  return section.read("default", new Array<number>(size).fill(type === "color" ? 1 : 0), expected, (text) => {
    const values = splitList(text).map(parseDecimal);
    return allowed.includes(values.length) && !values.includes(undefined) ? (values as number[]) : undefined;
  });
}

function readParam(section: Section): ParamDefinition {
  const { name } = section;
  const type = section.choice("type", paramTypes);
  const defaults = readDefaults(section, type);
  const [min, max] = [section.number("min", 0), section.number("max", 1)];
  if (min > max) {
    const line = Math.max(section.find("min")?.line ?? 0, section.find("max")?.line ?? 0);
    throw iniError(line, `min (${min}) is above max (${max})`);
  }
  const label = section.find("label")?.value || name;
  return { name, type, defaults, min, max, label, hidden: section.flag("hidden") };
}

function readFileName(section: Section, key: string): [file: string, line: number] {
  const entry = section.find(key);
  if (!entry?.value) throw iniError(entry?.line ?? section.line, `[${section.kind}.${section.name}] needs ${key}=`);
  if (!staysInFolder(entry.value)) throw iniError(entry.line, `${quote(entry.value)} is outside the effect's folder`);
  return [entry.value, entry.line];
}

function readTexture(section: Section): TextureDefinition {
  const [file, line] = readFileName(section, "file");
  const filter = section.choice("filter", ["linear", "nearest"]);
  return { name: section.name, file, filter, wrap: section.choice("wrap", ["clamp", "repeat"]), line };
}

function readDefines(section: Section): PassDefinition["defines"] {
  const entries = section.entries.filter(({ key }) => key === "defines");
  return entries.flatMap(({ value, line }) =>
    splitList(value).map((item) => {
      const [name = "", ...rest] = item.split("=");
      if (!identifier.test(name.trim()))
        throw iniError(line, `a define must be NAME or NAME=VALUE, not ${quote(item)}`);
      return [name.trim(), rest.join("=").trim()] as const;
    }),
  );
}

/** `offered` is all that this pass may list, by its name in lower case. */
function readPass(section: Section, offered: ReadonlyMap<string, PassInput>): PassDefinition {
  const [shader, line] = readFileName(section, "shader");
  const scale = section.read("scale", 1, "a number above 0 and at most 4, with a point for decimals", (text) => {
    const value = parseDecimal(text) ?? 0;
    return value > 0 && value <= 4 ? value : undefined;
  });
  const relative = section.choice("relative", ["scene", "window"] as const);
  const format = section.choice("format", targetFormats);
  const listed = section.find("inputs") ?? { value: "prev", line };
  const inputs = splitList(listed.value).map((name) => {
    const input = offered.get(name.toLowerCase());
    if (input) return input;
    const choices = "scene, depth, prev, pass.<an earlier pass> or texture.<a texture>";
    throw iniError(listed.line, `an input must be ${choices}, not ${quote(name)}`);
  });
  const defines = readDefines(section);
  return { name: section.name, shader, scale, relative, format, inputs: [...new Set(inputs)], defines, line };
}

function readPasses(sections: readonly Section[], textures: readonly TextureDefinition[]): PassDefinition[] {
  const offered = new Map<string, PassInput>([
    ["scene", { kind: "scene", sampler: "mg_scene" }],
    ["depth", { kind: "depth", sampler: "mg_depth" }],
    ["prev", { kind: "scene", sampler: "mg_prev" }],
  ]);
  for (const [index, { name }] of textures.entries()) {
    offered.set(`texture.${name.toLowerCase()}`, { kind: "texture", index, sampler: `t_${name}` });
  }
  return sections.map((section, index) => {
    const pass = readPass(section, offered);
    offered.set("prev", { kind: "pass", index, sampler: "mg_prev" });
    offered.set(`pass.${pass.name.toLowerCase()}`, { kind: "pass", index, sampler: `mg_pass_${pass.name}` });
    return pass;
  });
}

/** Throws an `EffectError` that names the line. */
export function parseEffectIni(text: string): EffectDefinition {
  const sections = readSections(text);
  const all = (kind: keyof typeof maxSections): Section[] => {
    const found = sections.filter((section) => section.kind === kind);
    const excess = found[maxSections[kind]];
    if (excess) throw iniError(excess.line, `an effect can have at most ${maxSections[kind]} [${kind}] sections`);
    return found;
  };
  const effect = sections.find(({ kind }) => kind === "effect");
  if (!effect) throw iniError(1, "there is no [effect] section");
  const placement = {
    title: effect.find("title")?.value || "(untitled)",
    stage: effect.choice("stage", effectStages),
    order: effect.read("order", 0, "a whole number", parseWhole),
    enabled: effect.flag("enabled"),
  };
  const [params, textures] = [all("param").map(readParam), all("texture").map(readTexture)];
  const passes = readPasses(all("pass"), textures);
  if (passes.length === 0) throw iniError(effect.line, "the effect has no [pass.<name>] section");
  return { ...placement, params, textures, passes };
}
