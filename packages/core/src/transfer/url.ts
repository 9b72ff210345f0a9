const relativePath = /^[\w.-]+(\/[\w.-]+)*$/;
const dotSegment = /(^|[/\\])\.\.?([/\\]|$)/;

export const isLoopback = ({ protocol, hostname }: URL): boolean => protocol === "http:" && hostname === "127.0.0.1";

function isPlainFileUrl(text: string): boolean {
  try {
    return /^file:\/\/\/[^/?#][^?#]*$/i.test(text) && !dotSegment.test(decodeURIComponent(text));
  } catch {
    return false;
  }
}

/**
 * The address that `text` names, if it may be fetched: `https://`, `http://127.0.0.1` or `file:///`. With `base`, the
 * list that holds it, it may be relative; and a list from elsewhere cannot point into this computer.
 */
export function resolveUrl(text: string, base?: string): string | undefined {
  if (/[\s\\\p{Cc}]/u.test(text)) return undefined;
  if (base !== undefined && relativePath.test(text)) {
    return text.length <= 400 && !dotSegment.test(text) ? new URL(text, base).href : undefined;
  }
  const url = /^\w+:\/\//.test(text) ? URL.parse(text) : null;
  if (!url || url.username || url.password) return undefined;
  if (url.protocol === "https:") return url.href;
  if (isLoopback(url)) return base?.startsWith("https:") ? undefined : url.href;
  return isPlainFileUrl(text) && (base === undefined || base.startsWith("file:")) ? url.href : undefined;
}
