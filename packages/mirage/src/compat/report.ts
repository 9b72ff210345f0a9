import type { CompatItem } from "./compat.ts";

export interface GlFacts {
  readonly vendor: string;
  readonly renderer: string;
  /** It ends with the driver's version. */
  readonly version: string;
  readonly glsl: string;
  /** By the name of GL's enum. */
  readonly limits: Readonly<Record<string, number>>;
  readonly extensions: readonly string[];
}

export interface CgFacts {
  readonly version: string;
  readonly supportedProfiles: readonly string[];
  /** The vertex and the fragment profile that the game compiles for, once it has chosen. */
  readonly profilesInUse: readonly string[];
}

/** `gpu/compat.json`. */
export interface GpuReport {
  readonly melangeVersion: string;
  /** Null while the game has no context. */
  readonly gl: GlFacts | null;
  readonly cg: CgFacts | null;
  readonly items: readonly CompatItem[];
}

export const itemCaptions = { program: "Shaders", effect: "Effects", feature: "Features" } as const;

const listed = (items: readonly string[]): string => items.join(", ") || "none";

export function summaryRows({ gl, cg }: GpuReport): [caption: string, value: string][] {
  const rows: Record<string, string> = {
    ...(gl
      ? { "Graphics card": gl.renderer, Vendor: gl.vendor, "OpenGL and driver version": gl.version, GLSL: gl.glsl }
      : { OpenGL: "The game has no context at the moment." }),
    ...(cg
      ? {
          "Cg version": cg.version || "unknown",
          "Cg profiles supported": listed(cg.supportedProfiles),
          "Cg profiles in use": listed(cg.profilesInUse),
        }
      : { Cg: "Not known." }),
  };
  return Object.entries(rows);
}

/** Who supplied an item and how, and why it did not load. */
export function itemDetail({ owner, overridden, glsl, reason }: CompatItem): string {
  const origin = [glsl && "GLSL", overridden && "edited", owner && `from ${owner}`].filter(Boolean).join(", ");
  return [origin, reason?.replace(/\s+/g, " ")].filter(Boolean).join(": ");
}

/** `gpu/compat.txt`. */
export function reportText(report: GpuReport): string {
  const section = (caption: string, lines: readonly string[]): string[] => [
    "",
    `${caption} (${lines.length})`,
    ...lines.map((line) => `  ${line}`.trimEnd()),
  ];
  const itemLines = (kind: string): string[] =>
    report.items
      .filter((item) => item.kind === kind)
      .map((item) => `${item.status.padEnd(8)} ${item.id}  ${itemDetail(item)}`);
  const limits = Object.entries(report.gl?.limits ?? {}).map(([name, value]) => `${name} = ${value}`);
  return [
    `GPU compatibility report of Melange ${report.melangeVersion}`,
    "",
    ...summaryRows(report).map(([caption, value]) => `${caption}: ${value}`),
    ...Object.entries(itemCaptions).flatMap(([kind, caption]) => section(caption, itemLines(kind))),
    ...section("Limits", limits),
    ...section("Extensions", report.gl?.extensions ?? []),
    "",
  ].join("\r\n");
}
