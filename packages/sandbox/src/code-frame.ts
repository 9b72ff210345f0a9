import { ApiError } from "./api/data.ts";
import { asPlainUtf8, readModFile } from "./mod-files.ts";

const maxLineLength = 160;

/** The lines round the first `file:line` that a message names in a mod's folder. Empty if it names none. */
export function codeFrame(dir: string, message: string, around: number): string {
  const [, file, number] = /(?:^|: )([^:\n]+\.(?:lua|m?[tj]s|json)):(\d+)/i.exec(message) ?? [];
  try {
    const lines = file ? asPlainUtf8(readModFile(dir, file)).toString().split(/\r?\n/) : [];
    const line = Number(number);
    const first = Math.max(line - around, 1);
    const width = String(line + around).length;
    return lines
      .slice(first - 1, line + around)
      .map((text, index) => {
        const gutter = `${first + index === line ? ">" : " "} ${String(first + index).padStart(width)}`;
        return `${gutter} | ${text.slice(0, maxLineLength).replace(/\p{Cc}/gu, " ")}`.trimEnd();
      })
      .join("\n");
  } catch (error) {
    if (error instanceof ApiError) return "";
    throw error;
  }
}
