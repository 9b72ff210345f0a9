import { crc32, deflateRawSync } from "node:zlib";

/** All but `name` and `content` are for making an entry that no library would write. */
export interface RawEntry {
  readonly name: string;
  readonly content?: string | Uint8Array;
  readonly method?: number;
  readonly flags?: number;
  /** 3 is Unix. */
  readonly madeOn?: number;
  readonly attributes?: number;
  readonly size?: number;
  readonly crc?: number;
}

function numbers(widths: string, ...values: number[]): Buffer {
  return Buffer.concat(
    values.map((value, index) => {
      const bytes = Buffer.alloc(Number(widths[index]));
      bytes.writeUIntLE(value, 0, bytes.length);
      return bytes;
    }),
  );
}

export function rawZip(entries: readonly RawEntry[]): Buffer {
  const [body, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const { name, content = "", method = 8, flags = 0x800, madeOn = 0, attributes = 0, ...lies } of entries) {
    const [path, plain] = [Buffer.from(name), Buffer.from(content)];
    const packed = method === 8 ? deflateRawSync(plain, { level: 1 }) : plain;
    const { size = plain.length, crc = crc32(plain) } = lies;
    const shared = numbers("2222244422", 20, flags, method, 0, 0x21, crc, packed.length, size, path.length, 0);
    body.push(numbers("4", 0x04034b50), shared, path, packed);
    directory.push(numbers("411", 0x02014b50, 20, madeOn), shared, numbers("22244", 0, 0, 0, attributes, offset), path);
    offset += 4 + shared.length + path.length + packed.length;
  }
  const listed = Buffer.concat(directory);
  const end = numbers("42222442", 0x06054b50, 0, 0, entries.length, entries.length, listed.length, offset, 0);
  return Buffer.concat([...body, listed, end]);
}
