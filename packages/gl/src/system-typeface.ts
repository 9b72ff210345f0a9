import { addressOf, memory, win32 } from "@melange/native";
import { type GlyphImage, maxEm, type Typeface } from "./portable/glyphs.ts";

const gdi = <Args extends unknown[]>(declaration: string): ((...args: Args) => number) =>
  win32<Args, number>("gdi32", `uintptr_t __stdcall ${declaration}`);

const createCompatibleDC = gdi<[number]>("CreateCompatibleDC(uintptr_t)");
const createDIBSection = gdi<[number, Int32Array, number, number, number, number]>(
  "CreateDIBSection(uintptr_t, void*, uint32_t, uintptr_t, uintptr_t, uint32_t)",
);
const createFontIndirect = gdi<[Buffer]>("CreateFontIndirectW(void*)");
const selectObject = gdi<[number, number]>("SelectObject(uintptr_t, uintptr_t)");
const deleteObject = gdi<[number]>("DeleteObject(uintptr_t)");
const setTextColor = gdi<[number, number]>("SetTextColor(uintptr_t, uint32_t)");
const setTextAlign = gdi<[number, number]>("SetTextAlign(uintptr_t, uint32_t)");
const setBkMode = gdi<[number, number]>("SetBkMode(uintptr_t, int)");
const textOut = gdi<[number, number, number, string, number]>("TextOutW(uintptr_t, int, int, str16, int)");
const getTextExtent = gdi<[number, string, number, number]>("GetTextExtentPoint32W(uintptr_t, str16, int, uintptr_t)");
const gdiFlush = gdi<[]>("GdiFlush()");

const [TRANSPARENT, TA_BASELINE, FW_NORMAL, DEFAULT_CHARSET] = [1, 24, 400, 1];
const [OUT_TT_ONLY_PRECIS, ANTIALIASED_QUALITY, VARIABLE_SWISS] = [7, 4, 0x22];

/** The room a glyph gets around its pen, in ems. */
const [before, after, above, below] = [0.75, 1.75, 1.25, 0.5];
const sheetWidth = Math.ceil((before + after) * maxEm) + 2;
const sheetHeight = Math.ceil((above + below) * maxEm) + 2;

/** A `LOGFONTW`. Where Segoe UI is missing, as under Wine, GDI picks another sans-serif font. */
function describeFont(em: number): Buffer {
  const font = Buffer.alloc(92);
  font.writeInt32LE(-em, 0);
  font.writeInt32LE(FW_NORMAL, 16);
  font.set([DEFAULT_CHARSET, OUT_TT_ONLY_PRECIS, 0, ANTIALIASED_QUALITY, VARIABLE_SWISS], 23);
  font.write("Segoe UI", 28, "utf16le");
  return font;
}

/** A bitmap that GDI draws into and we read: top row first, four bytes a pixel. */
class Sheet {
  readonly #deviceContext = createCompatibleDC(0);
  readonly #results = new Uint32Array(2);
  readonly #pixels: number;
  #font = 0;
  #em = 0;

  constructor() {
    const header = Int32Array.of(40, sheetWidth, -sheetHeight, 1 | (32 << 16), 0, 0, 0, 0, 0, 0, 0);
    const bitmap = createDIBSection(this.#deviceContext, header, 0, addressOf(this.#results), 0, 0);
    if (!bitmap || !selectObject(this.#deviceContext, bitmap)) throw new Error("Windows has no room for a bitmap.");
    this.#pixels = this.#results[0] as number;
    setTextColor(this.#deviceContext, 0xff_ffff);
    setTextAlign(this.#deviceContext, TA_BASELINE);
    setBkMode(this.#deviceContext, TRANSPARENT);
  }

  render(character: string, em: number): GlyphImage {
    this.#selectFont(em);
    const [penX, penY] = [Math.ceil(before * em), Math.ceil(above * em)];
    const [columns, rows] = [penX + Math.ceil(after * em), penY + Math.ceil(below * em)];
    this.#erase(columns, rows);
    this.#results.fill(0);
    getTextExtent(this.#deviceContext, character, character.length, addressOf(this.#results));
    // Not GetGlyphOutline: only drawing falls back on other fonts for the characters that this one lacks.
    textOut(this.#deviceContext, penX, penY, character, character.length);
    gdiFlush();

    const { left, top, width, height } = this.#findInk(columns, rows);
    const coverage = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) coverage[y * width + x] = memory.u8(this.#address(left + x, top + y) + 1);
    }
    return { advance: this.#results[0] as number, left: left - penX, top: top - penY, width, height, coverage };
  }

  #address(x: number, y: number): number {
    return this.#pixels + 4 * (y * sheetWidth + x);
  }

  #erase(columns: number, rows: number): void {
    for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) memory.setU32(this.#address(x, y), 0);
  }

  #findInk(columns: number, rows: number): Omit<GlyphImage, "advance" | "coverage"> {
    let [left, top, right, bottom] = [columns, rows, 0, 0];
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        if (memory.u8(this.#address(x, y) + 1) === 0) continue;
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x + 1);
        bottom = y + 1;
      }
    }
    return { left, top, width: Math.max(right - left, 0), height: Math.max(bottom - top, 0) };
  }

  #selectFont(em: number): void {
    if (em === this.#em) return;
    const font = createFontIndirect(describeFont(em));
    selectObject(this.#deviceContext, font);
    if (this.#font) deleteObject(this.#font);
    [this.#font, this.#em] = [font, em];
  }
}

let sheet: Sheet | undefined;

/** The system's own font, which covers the player's language and adds nothing to the download. */
export const systemTypeface: Typeface = {
  render(codePoint, em): GlyphImage {
    sheet ??= new Sheet();
    return sheet.render(String.fromCodePoint(codePoint), em);
  },
};
