import { isIPv6, SocketAddress } from "node:net";
import { changeLinesWith } from "./lines.ts";

/** Escapes that end in a letter or a digit, and yet end a word. */
const afterEscape = String.raw`(?<=\\[nrt]|%[\da-f]{2}|\\u[\da-f]{4})`;

const quad = String.raw`\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}`;
const ipv4 = new RegExp(String.raw`(?=\d{1,3}\.)(?:(?<!\d|\d\.)(?<!%|%[\da-f])|${afterEscape})${quad}(?!\d)`, "gi");
const mayHoldIpv4 = /\.\d{1,3}\.\d{1,3}\.\d/g;

const group = String.raw`[\da-f]{1,4}`;
const groups = `${group}(?::${group}){0,7}`;
const ipv6 = new RegExp(
  String.raw`(?:(?<![\da-z%])|${afterEscape})(?:${group}(?::${group}){7,8}|(?:${groups})?::(?:${groups})?)(?![\da-z]|\.\d+\.)`,
  "gi",
);
const mayHoldIpv6 = /::|:[\da-f]{1,4}:[\da-f]{1,4}:[\da-f]{1,4}:[\da-f]{1,4}:/gi;

const versionBefore =
  /(?:(?:version|\bver\.?|\bbuild|\bdriver|\brelease|\bcontext|\.dll|\.exe|\.asi)[\s"'\\:=(#]{0,8}|\bv)$/i;
const versionAfter = /^-(?:node|alpha|beta|rc)/i;
const portAfter = /^:\d/;
const lookBehind = 24;

/** Four small numbers may be either, so what stands round them decides. In doubt they are an address. */
function isVersion(parts: readonly string[], before: string, after: string): boolean {
  if (parts.some((part) => Number(part) > 255)) return true;
  if (portAfter.test(after)) return false;
  const [first, ...rest] = parts.map(Number);
  const noHost = first === 0 || rest.every((part) => part === 0);
  return noHost || parts.some((part) => /^0\d$/.test(part)) || versionBefore.test(before) || versionAfter.test(after);
}

/** Replaces each IPv4 and IPv6 address by `alias` of its usual form. Ports and version numbers stay. */
export function hideIpAddresses(text: string, alias: (address: string) => string): string {
  const hideIpv6 = (found: string): string => {
    // With no digit it is more likely C++, as in `Face::Add`.
    if (!/\d/.test(found)) return found;
    return alias(isIPv6(found) ? new SocketAddress({ address: found, family: "ipv6" }).address : found);
  };
  const hideIpv4 = (found: string, at: number, all: string): string => {
    const parts = found.split(".");
    const end = at + found.length;
    const version = isVersion(parts, all.slice(Math.max(0, at - lookBehind), at), all.slice(end, end + 8));
    return version ? found : alias(parts.map(Number).join("."));
  };
  const rest = changeLinesWith(text, mayHoldIpv6, (line) => line.replace(ipv6, hideIpv6));
  return changeLinesWith(rest, mayHoldIpv4, (line) => line.replace(ipv4, hideIpv4));
}
