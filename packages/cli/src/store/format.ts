import type { StoreDetails, StoreItem } from "@melange/store/portable";
import { bylineOf, factsOf, sizeText, stateWords } from "@melange/store/words";

function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

function standing({ state, action, latest, reason }: StoreItem): string {
  if (state === "incompatible" || state === "pending") return reason;
  const word = state === "update" ? "" : stateWords[state][0];
  return [word, action === "update" && `Update to ${latest}`].filter(Boolean).join("; ");
}

export function formatList(items: readonly StoreItem[]): string {
  if (items.length === 0) return "No plugin matches.";
  return columns(
    items.map((item) => [item.id, item.installed?.version ?? item.latest, item.name, standing(item)]),
  ).join("\n");
}

export function formatDetails(details: StoreDetails): string {
  const { id, name, description, homepage, reason, state, versions } = details;
  const facts = [["State", stateWords[state][0]], ...factsOf(details), ["Homepage", homepage]].filter(
    ([, text]) => text,
  );
  const releases = versions.map(({ version, released, size, melange, changelog, yanked, compatible }) => {
    const remark = yanked
      ? "withdrawn"
      : !compatible && size > 0 && `for Melange ${melange || "on another game build"}`;
    const heading = [version, released, size > 0 && sizeText(size), remark].filter(Boolean).join(", ");
    return [heading, ...(changelog ? changelog.split(/\r\n?|\n/) : []).map((line) => `  ${line}`.trimEnd())].join("\n");
  });
  return [`${name} (${id}) ${bylineOf(details)}`, description, reason, columns(facts).join("\n"), ...releases]
    .filter(Boolean)
    .join("\n\n");
}
