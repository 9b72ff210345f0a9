// Turns the site table into one assembly file, whose sections link.ld puts at their addresses.
import type { Import, Placed, Site } from "./site.ts";

const int3 = 0xcc;

/** The stand-in's own C code fills the gaps between the first three. */
const regions = [
  { section: ".site.low", flags: "xr", from: 0x401000, to: 0x730000, fill: int3 },
  { section: ".site.middle", flags: "xr", from: 0x744000, to: 0x745000, fill: int3 },
  { section: ".site.high", flags: "xr", from: 0x780000, to: 0x815000, fill: int3 },
  { section: ".site.slots", flags: "dw", from: 0x815000, to: 0x815800, fill: 0 },
  { section: ".site.rdata", flags: "dr", from: 0x81a000, to: 0x900000, fill: 0 },
  { section: ".site.data", flags: "dw", from: 0x900000, to: 0x9b2000, fill: 0 },
];

/** Imports without a slot of their own get one from here on. */
const firstSpareSlot = 0x815600;

const hex = (value: number): string => `0x${value.toString(16)}`;
const symbolOf = ({ name, stdcall }: Import): string => (stdcall === undefined ? name : `${name}@${stdcall}`);
const lookupOf = ({ name, ordinal }: Import): string =>
  ordinal === undefined ? `.rva ${name}_hint` : `.long 0x80000000 + ${ordinal}`;

type Slotted = Import & { readonly slot: number };

/** Neighbouring slots of one DLL, which share an import descriptor. */
function runsOf(imports: readonly Import[]): Slotted[][] {
  const loose = imports.filter(({ slot }) => slot === undefined);
  // A null slot parts one DLL's from the next.
  const spare = [...Map.groupBy(loose, ({ dll }) => dll).values()].flatMap((ofDll) => [...ofDll, undefined]);
  const slotted = imports.map((item) => ({ ...item, slot: item.slot ?? firstSpareSlot + 4 * spare.indexOf(item) }));
  const runs: Slotted[][] = [];
  for (const item of slotted.sort((a, b) => a.slot - b.slot)) {
    const last = runs.at(-1)?.at(-1);
    if (last?.dll === item.dll && last.slot + 4 === item.slot) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}

function describeRun(run: readonly Slotted[]): string {
  const [first] = run as [Slotted];
  return `
.section .site.imports, "dw"
.rva ${first.name}_lookup; .long 0, 0; .rva ${first.name}_dll, "__imp__${symbolOf(first)}"
.section .site.names, "dw"
.balign 4
${first.name}_lookup: ${run.map(lookupOf).join("; ")}; .long 0
${first.name}_dll: .asciz "${first.dll}"
${run.map(({ name }) => `.balign 2; ${name}_hint: .short 0; .asciz "${name}"`).join("\n")}`;
}

/** Defines the symbols that an import library would, so that every call goes through this slot. */
function placeSlot(item: Slotted): Placed {
  const symbol = symbolOf(item);
  return {
    name: `_imp__${symbol}`,
    at: item.slot,
    asm: lookupOf(item),
    elsewhere: `.globl "_${symbol}"; "_${symbol}": jmp dword ptr ds:[${hex(item.slot)}]`,
  };
}

function layOut(sites: readonly Placed[]): string[] {
  const stray = sites.find(({ at }) => !regions.some(({ from, to }) => at >= from && at < to));
  if (stray) throw new Error(`The site ${stray.name} at ${hex(stray.at)} is in no region of the stand-in's image.`);
  return regions.flatMap(({ section, flags, from, to, fill }) => [
    `.section ${section}, "${flags}"`,
    ...sites
      .filter(({ at }) => at >= from && at < to)
      .sort((a, b) => a.at - b.at)
      // Overlapping sites stop the assembler here, with "attempt to move .org backwards".
      .map(({ name, at, asm }) => `.org ${hex(at)} - ${hex(from)}, ${fill}\n.globl "_${name}"; "_${name}":\n${asm}`),
    `.org ${hex(to - from)}, ${fill}`,
  ]);
}

export function assemble(sites: readonly Site[]): string {
  const runs = runsOf(sites.filter((site) => "dll" in site));
  const placed = [...sites.filter((site) => "at" in site), ...runs.flat().map(placeSlot)];
  return [
    ".intel_syntax noprefix",
    ...layOut(placed),
    ...runs.map(describeRun),
    ".text",
    ...placed.flatMap(({ elsewhere }) => elsewhere ?? []),
    "",
  ].join("\n");
}
