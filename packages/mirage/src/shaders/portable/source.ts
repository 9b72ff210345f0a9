import type { Place } from "./problems.ts";

/** Shader text with LF line ends, which knows where each of its lines was written. */
export interface Source {
  readonly text: string;
  readonly places: readonly Place[];
}

export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

export function countBreaks(text: string, end: number = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

export function sourceOf(text: string, first: Place): Source {
  const places = Array.from({ length: countBreaks(text) + 1 }, (_, index) => ({ ...first, line: first.line + index }));
  return { text, places };
}

/** A compiler may name the line after the last, or line 0. */
export function placeOf({ places }: Source, line: number): Place {
  const place = places[Math.min(Math.max(line, 1), places.length) - 1] as Place;
  return line > 0 ? place : { ...place, line: 0 };
}

/** Every line that the new text touches counts as written there. */
export function splice({ text, places }: Source, start: number, length: number, inserted: Source): Source {
  const first = countBreaks(text, start);
  const removed = countBreaks(text.slice(start, start + length)) + 1;
  return {
    text: text.slice(0, start) + inserted.text + text.slice(start + length),
    places: places.slice(0, first).concat(inserted.places, places.slice(first + removed)),
  };
}
