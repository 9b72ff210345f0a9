const grouped = new Intl.NumberFormat("en");

export const count = (value: number): string => grouped.format(value);

export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

export function bytes(value: number): string {
  if (value < 1024) return `${value} B`;
  return value < 2 ** 20 ? `${Math.round(value / 1024)} KB` : `${(value / 2 ** 20).toFixed(1)} MB`;
}

export const hex = (value: number): string => `0x${value.toString(16).padStart(8, "0")}`;

export function minutes(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const asText = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** Whether any of `texts` holds `query`, in any case. */
export function holds(query: string, ...texts: (string | undefined)[]): boolean {
  const wanted = query.trim().toLowerCase();
  return texts.some((text) => text?.toLowerCase().includes(wanted));
}
