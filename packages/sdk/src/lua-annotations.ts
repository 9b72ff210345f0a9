import type { ApiFunction, ApiValue } from "@melange/sandbox";
import { type Api, origin, parametersOf, resultsOf } from "./api.ts";

const orNil = (type: string, when: unknown): string => (when && !type.endsWith("|nil") ? `${type}|nil` : type);

function functionLines(path: string, declared: ApiFunction): string[] {
  const params = parametersOf(declared).map((param) => (param.type.rest ? { ...param, name: "..." } : param));
  const results = resultsOf(declared).map(({ name, lua }) => ({
    name,
    lua: orNil(lua, (declared.refusal && declared.refusal !== "false") || declared.mayMiss),
  }));
  // A refusal's reason takes the second place.
  const [, second] = results;
  if (declared.refusal)
    results[1] = second ? { ...second, lua: `string|${second.lua}` } : { name: "reason", lua: "string|nil" };
  return [
    ...params.map(({ name, type, takesNil, optional }) => {
      return `---@param ${name}${optional ? "?" : ""} ${orNil(type.lua, takesNil && !optional)}`;
    }),
    ...results.map(({ name, lua }) => `---@return ${lua} ${name}`.trimEnd()),
    `function ${path}(${params.map(({ name }) => name).join(", ")}) end`,
  ];
}

function memberLines(path: string, member: ApiFunction | ApiValue, { events }: Api): string[] {
  if (member.kind === "value") return [`---${member.doc}`, `---@type ${member.lua}`, `${path} = nil`];
  const overloads = (path === "wum.events.on" ? events : []).map(
    ([name, { payload }]) =>
      `---@overload fun(name: "${name}", fn: fun(payload: ${payload?.lua ?? "table"}, name: string)): integer`,
  );
  return [`---${member.doc}`, ...overloads, ...functionLines(path, member)];
}

/** For the Lua language server (LuaLS). */
export function luaAnnotations(api: Api): string {
  const blocks = api.namespaces.flatMap(({ name, doc, members }) => [
    [`---${doc}`, `wum.${name} = {}`],
    ...Object.entries(members)
      .filter(([, member]) => member.kind === "value" || !member.awaited)
      .map(([key, member]) => memberLines(`wum.${name}.${key}`, member, api)),
  ]);
  return [["---@meta", `-- ${origin}`], ["wum = {}"], ...blocks].map((lines) => `${lines.join("\n")}\n`).join("\n");
}
