// local.cfg and Default.cfg: switches such as "/W:1280 /H:720 /FS", of which the last counts. The text here has one
// character for each byte, so an edit leaves all the rest as it was, in any code page.
import type { Size } from "../methods.ts";

const start = "(?<=^|^\\xef\\xbb\\xbf|[ \\t\\r\\n])";
const end = "(?=[ \\t\\r\\n]|$)";
const sizeSwitch = new RegExp(`${start}(/[WH])(?:(:[ \\t]*|[ \\t]+)(\\d+)|:[^ \\t\\r\\n]*)?${end}`, "gi");
const modeSwitch = new RegExp(`${start}/(FS|WIN)${end}`, "gi");
const exclusiveSwitch = new RegExp(`[ \\t]/FS${end}|${start}/FS${end}[ \\t]?`, "gi");

export interface Switches {
  w?: number;
  h?: number;
  exclusive?: boolean;
}

export function readSwitches(text: string): Switches {
  const switches: Switches = {};
  for (const [, name = "", , digits] of text.matchAll(sizeSwitch)) {
    if (Number(digits) > 0) switches[/w/i.test(name) ? "w" : "h"] = Number(digits);
  }
  for (const [, mode = ""] of text.matchAll(modeSwitch)) switches.exclusive = /fs/i.test(mode);
  return switches;
}

function append(text: string, word: string): string {
  let last = text.length;
  while (last > 0 && " \t\r\n".includes(text.charAt(last - 1))) last--;
  const before = text.slice(0, last);
  return before + (before === "" || before === "\xef\xbb\xbf" ? "" : " ") + word + text.slice(last);
}

export function withSize(text: string, { w, h }: Size): string {
  const missing = new Map([
    ["/W", w],
    ["/H", h],
  ]);
  let style = ":";
  let edited = text.replace(sizeSwitch, (_, name: string, separator = ":") => {
    missing.delete(name.toUpperCase());
    style = separator;
    return name + separator + (/w/i.test(name) ? w : h);
  });
  for (const [name, value] of missing) edited = append(edited, name + style + value);
  return edited;
}

export const withoutExclusive = (text: string): string => text.replace(exclusiveSwitch, "");

export const withWindowed = (text: string): string => append(text, "/WIN");
