import type { ApiFunction, Namespace } from "@melange/sandbox";
import { type Api, origin, parametersOf, resultsOf } from "./api.ts";

function resultOf(declared: ApiFunction): string {
  const results = resultsOf(declared);
  const [first] = results;
  if (!first) return "void";
  const type = first.name ? `[${results.map(({ name, ts }) => `${name}: ${ts}`).join(", ")}]` : first.ts;
  const mayLack = declared.refusal === "undefined" || declared.mayMiss;
  return mayLack && !type.endsWith("| undefined") ? `${type} | undefined` : type;
}

/** From the parameter list on. */
export function typeScriptSignature(declared: ApiFunction): string {
  const params = parametersOf(declared).map(({ name, type, takesNil, optional }) => {
    const written = takesNil && !optional ? `(${type.ts}) | undefined` : type.ts;
    return `${type.rest ? "..." : ""}${name}${optional ? "?" : ""}: ${written}`;
  });
  return declared.typescript ?? `(${params.join(", ")}): ${resultOf(declared)}`;
}

const comment = (doc: string): string => `/** ${doc.replaceAll("*/", "*\\/")} */`;
const indent = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);

function namespaceLines({ name, doc, members }: Namespace): string[] {
  const lines = Object.entries(members).flatMap(([key, member]) => {
    if (member.kind === "value")
      return [comment(member.doc), `${member.writable ? "" : "readonly "}${key}: ${member.ts};`];
    const refusal = member.refusal === "throws" ? " A refusal is thrown." : "";
    return [comment(member.doc + refusal), `${key}${typeScriptSignature(member)};`];
  });
  return [comment(doc), `const ${name}: {`, ...indent(lines), "};", ""];
}

export function typeScriptTypes({ namespaces, events }: Api): string {
  const payloads = events.flatMap(([name, { doc, payload }]) => [
    comment(doc),
    `"${name}": ${payload?.ts ?? "object"};`,
  ]);
  const body = [
    comment(
      "Payloads by event name. Add those of mods with `declare global { namespace wum { interface Events {} } }`.",
    ),
    "interface Events {",
    ...indent(payloads),
    "}",
    "type EventName = keyof Events | (string & {});",
    "type Payload<Name> = Name extends keyof Events ? Events[Name] : Record<string, any>;",
    "",
    ...namespaces.flatMap(namespaceLines),
  ];
  return [
    `// ${origin}`,
    "",
    comment("Writes to the mod's log."),
    'declare const console: Record<"debug" | "log" | "info" | "warn" | "error", (...values: unknown[]) => void>;',
    "",
    "declare namespace wum {",
    ...indent(body.slice(0, -1)),
    "}\n",
  ].join("\n");
}
