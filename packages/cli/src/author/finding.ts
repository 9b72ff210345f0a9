/** Something wrong with a mod, and where. */
export interface Finding {
  /** A warning fails nothing. */
  readonly level: "error" | "warning";
  /** From the mod's folder, with `/`. */
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

export const errorAt = (file: string, line: number, text: string): Finding => ({ level: "error", file, line, text });
export const warningAt = (file: string, line: number, text: string): Finding => ({
  level: "warning",
  file,
  line,
  text,
});

/** In the form that editors and CI turn into links. */
export const formatFinding = ({ level, file, line, text }: Finding): string => `${file}:${line}: ${level}: ${text}`;

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
