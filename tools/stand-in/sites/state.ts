// The game's named variables, its worms and teams, and the classes of its entities.
import { bytes, entry, type Site, sample, table, variable } from "../image/site.ts";

/** In the order of their type ids. */
const descriptorClasses = [
  ["Int", 0x887b74, 0x6b5380],
  ["Uint", 0x887bbc, 0x6a0110],
  ["Float", 0x887c04, 0x69ebb0],
  ["Vector", 0x887c4c, 0x69dbf0],
  ["String", 0x887cdc, 0x6c1230],
  ["Container", 0x887d74, 0x6a63d0],
  ["StringTable", 0x887d24, 0x6c1690],
  ["Colour", 0x887c94, 0x6b52d0],
] as const;

const empty = (slots: number): number[] => new Array(slots).fill(0);

/** A vtable with its class's description, `RTTI_CLASS` in C, before it. */
export function vtableWithClass(name: string, at: number, slots: readonly (string | number)[]): Site[] {
  return [table(`${name}_class`, at - 4, [`${name}_locator`]), table(`${name}_vtable`, at, slots)];
}

export const idleTask: readonly (string | number)[] = [...empty(6), "task_idle_update", "task_ignore_message"];

export const stateSites: readonly Site[] = [
  variable("data_root", 0x966d98),
  entry({ name: "engine_data_root", at: 0x639b1d, startsWith: "83 3d 98 6d 96 00 00", body: "data_root_body" }),
  variable("data_manager_interface", 0x888288, 16),
  table("DataManager_vtable", 0x8887cc, [...empty(0x6c / 4), "engine_each_variable", 0, "engine_find_variable"]),
  entry({ name: "engine_each_variable", at: 0x6a3ea0, body: "each_variable_body" }),
  entry({ name: "engine_find_variable", at: 0x6a3ef0, body: "find_variable_body" }),
  entry({
    name: "engine_get_int",
    at: 0x50b790,
    startsWith: "e8 88 e3 12 00 8b 08 8b 51 54 68 88 82 88 00",
    undo: "add esp, 4",
    body: "get_int_body",
  }),
  ...descriptorClasses.flatMap(([name, vtable, typeFunction], id) => [
    table(`${name}Descriptor_vtable`, vtable, [0, 0, "release_descriptor", 0, `engine_type_of_${name}`]),
    {
      name: `engine_type_of_${name}`,
      at: typeFunction,
      asm: `${id === 0 ? bytes("33 c0") : `mov eax, ${id}`}; ret 4`,
    },
  ]),
  sample(0x69d990, "8b 44 24 04 8b 48 04 8b 41 14 c2 04 00"),
  sample(0x69dab0, "8b 49 04 8b 41 1c c3"),
  sample(0x6a2340, "8b 44 24 04 8b 00 89 44 24 04 ff 25 88 ee 96 00"),
  sample(0x68c375, "55 8b ec 83 ec 20 c7 45 f4 00 80 00 00"),

  variable("worm_handles", 0x95b4a8, 16 * 4),
  variable("team_handles", 0x95b528, 4 * 4),
  sample(0x50be0e, "8b 34 b5 a8 b4 95 00 8b 06 8b 48 10"),
  sample(0x50bf7e, "8b 34 b5 28 b5 95 00 8b 06 8b 48 10"),
  ...vtableWithClass("WormDataContainer", 0x8747d4, [0]),
  ...vtableWithClass("TeamDataContainer", 0x874e40, [0]),
  ...vtableWithClass("ParabolicPayloadLogicEntity", 0x85b504, idleTask),
];
