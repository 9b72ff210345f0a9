import { type Parameter, type SimConstant, SimFunction, type SimNamespace } from "@melange/sim/portable";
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

function rowFor(name: string, member: SimFunction | SimConstant): string[] {
  if (!(member instanceof SimFunction)) return [`\`${name}: ${member.type}\``, member.doc];
  const { params, returns, refuses, doc } = member.declared;
  const list = params.map((param) => (param[0] === "..." ? "..." : `${nameOf(param)}: ${typeOf(param)}`));
  const signature = `${name}(${list.join(", ")})${returns ? `: ${returns}` : ""}`;
  return [`\`${signature}\``, refuses ? `${doc} A refusal gives \`nil, reason\`.` : doc];
}

export function simReference(namespaces: readonly SimNamespace[]): string {
  const sections = namespaces.flatMap(({ name, doc = "", members }) => {
    const rows = Object.entries(members).map(([key, member]) => rowFor(key, member));
    return [`## wum.${name}`, doc, table(["Member", "What it does"], rows)];
  });
  return `${[introduction, ...sections].filter(Boolean).join("\n\n")}\n`;
}

function memberLines(path: string, member: SimFunction | SimConstant): string[] {
  if (!(member instanceof SimFunction)) return [`---${member.doc}`, `---@type ${member.type}`, `${path} = nil`];
  const { params, returns, refuses, doc } = member.declared;
  return [
    `---${doc}`,
    ...params.map((param) => `---@param ${nameOf(param)} ${typeOf(param)}`),
    ...(returns ? [`---@return ${returns}${refuses ? "|nil" : ""}`] : []),
    ...(refuses ? ["---@return string|nil reason"] : []),
    `function ${path}(${params.map(([name]) => name).join(", ")}) end`,
  ];
}

/** For the Lua language server (LuaLS). */
export function simAnnotations(namespaces: readonly SimNamespace[]): string {
  const blocks = namespaces.flatMap(({ name, doc, members }) => [
    [...(doc ? [`---${doc}`] : []), `wum.${name} = {}`],
    ...Object.entries(members).map(([key, member]) => memberLines(`wum.${name}.${key}`, member)),
  ]);
  return [["---@meta", `-- For sim scripts. ${origin}`], ["wum = {}"], ...blocks]
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}
