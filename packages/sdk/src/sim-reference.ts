import { type Parameter, type SimClass, type SimConstant, SimFunction, type SimNamespace } from "@melange/sim/portable";
import { origin } from "./api.ts";
import { table } from "./reference.ts";

const introduction = `# The \`wum\` API of sim scripts

<!-- ${origin} -->

All that an \`entry.sim\` script can call. [Sim scripts](sim-scripts.md) is the guide, with the events, the reasons and
the limits, and [wum-sim.d.lua](../packages/sdk/types/wum-sim.d.lua) has the same for editors. A wrong argument raises an
error.`;

const isOptional = ([name, kind]: Parameter): boolean => name !== "..." && kind.endsWith("?");
const nameOf = (param: Parameter): string => `${param[0]}${isOptional(param) ? "?" : ""}`;
const typeOf = ([, kind]: Parameter): string => kind.replace("?", "");

/** A method's first parameter is its table, which the colon passes. */
const paramsOf = (name: string, { declared }: SimFunction): readonly Parameter[] =>
  declared.params.slice(name.includes(":") ? 1 : 0);

function rowFor(name: string, member: SimFunction | SimConstant): string[] {
  if (!(member instanceof SimFunction)) return [`\`${name}: ${member.type}\``, member.doc];
  const { returns, refuses, doc } = member.declared;
  const list = paramsOf(name, member).map((param) =>
    param[0] === "..." ? "..." : `${nameOf(param)}: ${typeOf(param)}`,
  );
  const signature = `${name}(${list.join(", ")})${returns ? `: ${[returns].flat().join(", ")}` : ""}`;
  return [`\`${signature}\``, refuses ? `${doc} A refusal gives \`nil, reason\`.` : doc];
}

function classSection({ name, doc, fields, methods }: SimClass): string[] {
  const has = Object.entries(fields).map(([key, type]) => `\`${key}: ${type}\``);
  const rows = Object.entries(methods).map(([key, method]) => rowFor(`:${key}`, method));
  return [`### ${name}`, `${doc} It has ${has.join(", ")}.`, table(["Method", "What it does"], rows)];
}

export function simReference(namespaces: readonly SimNamespace[]): string {
  const sections = namespaces.flatMap(({ name, doc = "", members, classes = [] }) => {
    const rows = Object.entries(members).map(([key, member]) => rowFor(key, member));
    return [`## wum.${name}`, doc, table(["Member", "What it does"], rows), ...classes.flatMap(classSection)];
  });
  return `${[introduction, ...sections].filter(Boolean).join("\n\n")}\n`;
}

function memberLines(path: string, member: SimFunction | SimConstant): string[] {
  if (!(member instanceof SimFunction)) return [`---${member.doc}`, `---@type ${member.type}`, `${path} = nil`];
  const { returns = [], refuses, doc } = member.declared;
  const params = paramsOf(path, member);
  const results = [returns].flat();
  if (refuses)
    results.splice(0, 2, `${results[0]}|nil`, results[1] ? `${results[1]}|string reason` : "string|nil reason");
  return [
    `---${doc}`,
    ...params.map((param) => `---@param ${nameOf(param)} ${typeOf(param)}`),
    ...results.map((type) => `---@return ${type}`),
    `function ${path}(${params.map(([name]) => name).join(", ")}) end`,
  ];
}

function classBlocks({ name, doc, fields, methods }: SimClass): string[][] {
  const has = Object.entries(fields).map(([key, type]) => `---@field ${key} ${type}`);
  return [
    [`---${doc}`, `---@class ${name}`, ...has, `local ${name} = {}`],
    ...Object.entries(methods).map(([key, method]) => memberLines(`${name}:${key}`, method)),
  ];
}

/** For the Lua language server (LuaLS). */
export function simAnnotations(namespaces: readonly SimNamespace[]): string {
  const blocks = namespaces.flatMap(({ name, doc, members, classes = [] }) => [
    [...(doc ? [`---${doc}`] : []), `wum.${name} = {}`],
    ...Object.entries(members).map(([key, member]) => memberLines(`wum.${name}.${key}`, member)),
    ...classes.flatMap(classBlocks),
  ]);
  return [["---@meta", `-- For sim scripts. ${origin}`], ["wum = {}"], ...blocks]
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}
