export const maxSourceBytes = 1 << 20;

/** A script's bytes as they are compiled: however an editor saved it, every machine gets the same. */
export function sourceText(bytes: Uint8Array, path: string): { text: string } | { problem: string } {
  if (bytes.length > maxSourceBytes) return { problem: `${path} is larger than 1 MB` };
  const saved = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
  if (/^(\xff\xfe|\xfe\xff|[^\0]\0|\0[^\0])/.test(saved)) return { problem: `${path} is UTF-16; save it as UTF-8` };
  const text = saved.replace(/^\xef\xbb\xbf/, "").replace(/\r\n?/g, "\n");
  return text.startsWith("\x1b") ? { problem: `${path} is compiled Lua; only source can run` } : { text };
}

/** The two operators that authors miss most. */
export function withSyntaxHint(error: string): string {
  const hint = /near [`'](#|%|\.\.\.)'$/.exec(error)?.[1];
  const instead = { "#": "table.getn(t)", "%": "math.mod(a, b)", "...": "the table arg" }[hint as "#"];
  return instead ? `${error} (this is Lua 5.0: use ${instead})` : error;
}
