import {
  BadInput,
  copyResource,
  type FieldLayout,
  newBank,
  Refused,
  setField,
  storedFields,
  type Value,
  writeXom,
  type XomFile,
  type XomObject,
} from "@melange/sieve";
import { Failure } from "../failure.ts";
import { required, type XomCommand } from "./command.ts";
import { about, openXom, save } from "./files.ts";

const truths = new Map(Object.entries({ 1: true, true: true, 0: false, false: false }));

function parseValue({ name, type, components, list }: FieldLayout, text: string): Value {
  if (list || components || type === "ref" || typeof type !== "string") {
    const kind = list ? "a list" : components ? "a vector" : "a reference";
    throw new BadInput(`field ${name} is ${kind}, which --set cannot write. Use unpack and pack`);
  }
  if (type === "str" || type === "guid") return text;
  const word = text.trim().toLowerCase();
  const fail = (what: string): never => {
    throw new BadInput(`field ${name} takes ${what}, not "${text}"`);
  };
  if (type === "bool") return truths.get(word) ?? fail("true, false, 1 or 0");
  if (type === "f32" || type === "f64") {
    const isNumber = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(word) && Number.isFinite(Number(word));
    return isNumber ? Number(word) : fail("a number such as 1.5");
  }
  if (!/^([+-]?\d+|0x[\da-f]+)$/.test(word)) fail("a whole number");
  return type.endsWith("64") ? BigInt(word) : Number(word);
}

function assign(file: XomFile, object: XomObject, name: string, text: string): void {
  const fields = storedFields(file, object.type);
  const field = fields.find((field) => field.name === name);
  const meant = fields.find((field) => field.name.toLowerCase() === name.toLowerCase());
  if (!field) throw new BadInput(`${object.type} has no field ${name}${meant ? `; it is spelled ${meant.name}` : ""}`);
  try {
    setField(file, object, name, parseValue(field, text));
  } catch (error) {
    throw error instanceof Refused ? new BadInput(error.message) : error;
  }
}

export const bank: XomCommand = {
  usage: ["bank --from <xom> --object <Base> --as <New> [--set Field=value]... --out <xom>"],
  operands: 0,
  flags: ["from", "object", "as", "set", "out"],
  run(invocation) {
    const [from = "", base = "", name = "", out = ""] = ["from", "object", "as", "out"].map((flag) =>
      required(invocation.flags, flag),
    );
    const changes = invocation.sets.map((set) => {
      const [, field, text = ""] = /^([^=]+)=(.*)$/s.exec(set) ?? [];
      if (!field) throw new Failure(`--set takes Field=value, not "${set}".`);
      return { field: field.trim(), text };
    });
    const source = openXom(from, invocation);
    const file = about(from, () => newBank(source));
    const copy = about(from, () => copyResource(file, source, base, name));
    for (const { field, text } of changes) assign(file, copy, field, text);
    save(out, writeXom(file), from);
  },
};
