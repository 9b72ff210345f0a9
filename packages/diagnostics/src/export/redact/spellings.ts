// The ways one name can stand in a log. A spelling is a string of one character for each byte.
import { decodeGameText } from "@melange/engine/bindings";

const singleBytePages = [874, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258].map((page) => `windows-${page}`);
const doubleBytePages = ["shift_jis", "gbk", "euc-kr", "big5"];

const asBytes = (text: string, encoding: BufferEncoding = "utf8"): string =>
  Buffer.from(text, encoding).toString("latin1");

type CodePage = ReadonlyMap<string, string>;

/** Node only decodes the old code pages, so the way back is found by decoding every sequence. */
function codePage(decode: (bytes: Uint8Array) => string, doubleByte: boolean): CodePage {
  const sequences: string[] = [];
  for (let lead = 0x80; lead <= 0xff; lead++) {
    sequences.push(String.fromCharCode(lead));
    for (let trail = 0x40; doubleByte && trail < 0xff; trail++) sequences.push(String.fromCharCode(lead, trail));
  }
  const page = new Map<string, string>();
  for (const bytes of sequences) {
    const letter = decode(Buffer.from(bytes, "latin1"));
    if (letter.length === 1 && !page.has(letter)) page.set(letter, bytes);
  }
  return page;
}

let codePages: CodePage[] | undefined;

/** The log may come from another system than ours, so every ANSI code page that can write the name counts. */
function ansiSpellings(name: string): string[] {
  if (/^[ -~]*$/.test(name)) return [];
  codePages ??= [
    codePage(decodeGameText, false),
    ...[...singleBytePages, ...doubleBytePages].map((label) => {
      const decoder = new TextDecoder(label);
      return codePage((bytes) => decoder.decode(bytes), doubleBytePages.includes(label));
    }),
  ];
  return codePages.flatMap((page) => {
    const letters = [...name].map((letter) => (letter < "\x80" ? letter : page.get(letter)));
    return letters.includes(undefined) ? [] : letters.join("");
  });
}

const jsonEscaped = (text: string): string => JSON.stringify(text).slice(1, -1);
const asciiEscaped = (text: string): string =>
  jsonEscaped(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

function inText(text: string): string[] {
  const escaped = asciiEscaped(text);
  return [asBytes(text), asBytes(jsonEscaped(text)), escaped, jsonEscaped(escaped)];
}

/** Every spelling of a name, but for the case of its ASCII letters. */
export function spellingsOf(name: string): string[] {
  const whole = name.toWellFormed();
  const capitalised = whole.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (first) => first.toUpperCase());
  const cases = [whole, whole.toUpperCase(), whole.toLowerCase(), capitalised];
  const forms = new Set(cases.flatMap((form) => [form, form.normalize("NFC"), form.normalize("NFD")]));
  return [...forms].flatMap((form) => {
    const ansi = ansiSpellings(form);
    // What our own logs hold once they have copied a line of the engine's.
    const misread = ansi.flatMap((bytes) => {
      const raw = Buffer.from(bytes, "latin1");
      return [...inText(decodeGameText(raw)), ...inText(bytes)];
    });
    return [...inText(form), encodeURI(form), encodeURIComponent(form), asBytes(form, "utf16le"), ...ansi, ...misread];
  });
}
