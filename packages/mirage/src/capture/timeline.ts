import { categoryOf } from "../trace/categories.ts";
import { Records } from "../trace/records.ts";
import { addressText, decodeArguments } from "./decode.ts";
import type { CapturedCall, CapturedEvent } from "./format.ts";
import { decodePayload } from "./payloads.ts";
import type { Extent, RawCapture } from "./raw.ts";
import { type Registry, signatureOf } from "./registry-format.ts";
import { uploadSize } from "./upload-size.ts";

export type ReadSpool = (extent: Extent) => Uint8Array;

const unknownEntry = { name: "", source: "" };
const eventOrder: readonly CapturedEvent["type"][] = ["stage", "frame-end", "frame-begin", "pass", "cg-bind", "note"];
const chunkCharacters = 1 << 17;

/** `calls.jsonl`, in pieces. */
export function* callLines(raw: RawCapture, registry: Registry, read: ReadSpool): Generator<string> {
  const { buffer, byteOffset, length } = read(raw.payloads);
  const payloads = new DataView(buffer, byteOffset, length);
  let [index, chunk] = [0, ""];
  for (const { frame, records } of raw.frames) {
    for (const record of new Records(read(records)).each()) {
      const { name, source } = raw.entries[record.entry] ?? unknownEntry;
      const { args, text, raw: isRaw, truncated } = decodeArguments(registry, name, record);
      const [shape, kept] = [signatureOf(registry, name)?.payload, record.payload];
      const call: Omit<CapturedCall, "tsc"> = {
        i: index++,
        f: frame,
        fn: name,
        src: source,
        caller: addressText(record.caller),
        pass: record.pass,
        args,
        text,
        payload: shape && kept ? decodePayload(shape, payloads, kept) : null,
        raw: isRaw,
        truncated,
        bytes: uploadSize(registry, name, record),
      };
      // The counter can pass 2^53.
      chunk += `${JSON.stringify(call).slice(0, -1)},"tsc":${record.ticks}}\n`;
      if (chunk.length < chunkCharacters) continue;
      yield chunk;
      chunk = "";
    }
  }
  yield chunk;
}

/** The events between the calls, and what the manifest counts of them. */
export function survey(
  raw: RawCapture,
  read: ReadSpool,
): { events: CapturedEvent[]; calls: number; draws: number; payloads: number } {
  const isDraw = raw.entries.map(({ name }) => categoryOf(name) === "draws");
  const programs = new Map(raw.programs.map(({ arbName, file, entry }) => [arbName, `${file}:${entry}`]));
  programs.delete(0);
  const events: CapturedEvent[] = [];
  let [at, draws, payloads] = [0, 0, 0];

  for (const { frame, records, stages } of raw.frames) {
    for (const { stage, at: within } of stages) events.push({ at: at + within, type: "stage", stage, frame });
    events.push({ at, type: "frame-begin", frame });
    let pass: number | undefined;
    for (const record of new Records(read(records)).each()) {
      if (record.pass !== pass) events.push({ at, type: "pass", pass: record.pass, frame });
      pass = record.pass;
      if (raw.entries[record.entry]?.name === "glBindProgramARB") {
        const [target, arb] = [record.word(0), record.word(1)];
        events.push({ at, type: "cg-bind", target, arb, program: programs.get(arb) ?? "", frame });
      }
      if (isDraw[record.entry]) draws++;
      if (record.payload) payloads++;
      at++;
    }
    events.push({ at, type: "frame-end", frame });
  }
  for (const text of raw.summary.notes) events.push({ at, type: "note", text });
  events.sort((a, b) => a.at - b.at || eventOrder.indexOf(a.type) - eventOrder.indexOf(b.type));
  return { events, calls: at, draws, payloads };
}
