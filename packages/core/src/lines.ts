export class LineTooLong extends Error {}

/**
 * The UTF-8 lines of a stream, without their LF or CRLF. Nothing more is read while a line is being handled.
 * Throws `LineTooLong` as soon as one passes the limit, which is asked anew for each line.
 */
export async function* readLines(stream: AsyncIterable<Buffer>, maxBytes: () => number): AsyncGenerator<string> {
  let pieces: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(0x0a, start);
      const piece = chunk.subarray(start, end < 0 ? undefined : end);
      pieces.push(piece);
      size += piece.length;
      if (size > maxBytes()) throw new LineTooLong(`A line is longer than the limit of ${maxBytes()} bytes.`);
      if (end < 0) break;
      yield Buffer.concat(pieces).toString().replace(/\r$/, "");
      pieces = [];
      size = 0;
      start = end + 1;
    }
  }
  if (size > 0) yield Buffer.concat(pieces).toString();
}
