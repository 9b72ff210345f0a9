/** One RIFF chunk, padded to an even length. */
export function chunk(id: string, content: Uint8Array): Buffer {
  const head = Buffer.alloc(8, id, "latin1");
  head.writeUInt32LE(content.length, 4);
  return Buffer.concat([head, content, Buffer.alloc(content.length % 2)]);
}

export function formatChunk({ tag = 1, channels = 1, rate = 48_000, bits = 16, extra = "" } = {}): Buffer {
  const format = Buffer.alloc(16);
  format.writeUInt16LE(tag, 0);
  format.writeUInt16LE(channels, 2);
  format.writeUInt32LE(rate, 4);
  format.writeUInt32LE((rate * channels * bits) / 8, 8);
  format.writeUInt16LE((channels * bits) / 8, 12);
  format.writeUInt16LE(bits, 14);
  return chunk("fmt ", Buffer.concat([format, Buffer.from(extra, "hex")]));
}

export function riff(...chunks: Buffer[]): Buffer {
  return chunk("RIFF", Buffer.concat([Buffer.from("WAVE"), ...chunks]));
}

/** A WAV file that holds a sine. `peak` is a share of full scale. */
export function tone({ hertz = 500, seconds = 0.1, peak = 0.4, channels = 1, rate = 48_000 } = {}): Buffer {
  const samples = Int16Array.from({ length: Math.round(seconds * rate) * channels }, (_, index) =>
    Math.round(32_767 * peak * Math.sin((2 * Math.PI * hertz * Math.floor(index / channels)) / rate)),
  );
  return riff(formatChunk({ channels, rate }), chunk("data", new Uint8Array(samples.buffer)));
}
