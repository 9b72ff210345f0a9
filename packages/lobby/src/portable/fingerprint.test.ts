import { assert, nat, property, record, string, stringMatching } from "fast-check";
import { expect, test } from "vitest";
import { differences, formatFingerprint, parseFingerprint } from "./fingerprint.ts";

const [a, b] = ["041c8c6eb3b9f4fb", "0123456789abcdef"];
const hash16 = stringMatching(/^[0-9a-f]{16}$/);
const fingerprints = record({ exe: hash16, data: hash16, flags: nat(999_999_999) });

test("a fingerprint reads back as it was written", () => {
  assert(
    property(fingerprints, (print) => void expect(parseFingerprint(formatFingerprint(print))).toEqual(print)),
    { seed: 1077 },
  );
});

test("one that is cut short or has text added does not parse, unless only its flags changed", () => {
  assert(
    property(fingerprints, nat(36), string({ minLength: 1 }), (print, length, more) => {
      const text = formatFingerprint(print);
      expect(parseFingerprint(text.slice(0, length))).toBeUndefined();
      if (/\D/.test(more)) expect(parseFingerprint(text + more)).toBeUndefined();
    }),
    { seed: 1077 },
  );
});

test.each([`2;${a};${b};0`, `1;${a};${b};0;0`, `1;${a};${b};1234567890`, `1;${a.toUpperCase()};${b};0`, undefined])(
  "%s does not parse",
  (text) => expect(parseFingerprint(text)).toBeUndefined(),
);

test.each([
  [0, {}, []],
  [0, { flags: 4 }, []],
  [0, { exe: b }, ["different game build"]],
  [0, { data: b, flags: 1 }, ["different game data files"]],
  [1, {}, ["different game data files"]],
  [0, { flags: 2 }, ["their game's CRC check is off"]],
  [2, {}, ["your game's CRC check is off"]],
  [2, { flags: 2 }, []],
])("with our flags %d, %o gives %o", (flags, theirs, expected) => {
  expect(differences({ exe: a, data: a, flags }, { exe: a, data: a, flags: 0, ...theirs })).toEqual(expected);
});
