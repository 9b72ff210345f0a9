// Loading iced-x86 takes as long as booting Node. Most prologues run unchanged anywhere, and need only measuring.
import { jumpLength } from "./x86.ts";

interface Form {
  /** Whether a ModRM byte follows the opcode. */
  readonly operand: boolean;
  readonly immediateBytes: number;
}

const forms = new Map<number, Form>();

function declare(opcodes: readonly number[], operand: boolean, immediateBytes: number): void {
  for (const opcode of opcodes) forms.set(opcode, { operand, immediateBytes });
}

const perRegister = (first: number): number[] => Array.from({ length: 8 }, (_, register) => first + register);

declare([0x40, 0x48, 0x50, 0x58].flatMap(perRegister), false, 0); // inc, dec, push, pop
declare([0x6a], false, 1); // push
declare([0x68, 0xa1, 0xa3, ...perRegister(0xb8)], false, 4); // push, mov
declare([0x31, 0x33, 0x39, 0x3b, 0x85, 0x89, 0x8b, 0x0fb6], true, 0); // xor, cmp, test, mov, movzx
declare([0x80, 0x83], true, 1); // add, sub, cmp and the like
declare([0x81], true, 4);

const [fsPrefix, escapeByte, lea, testByte, indirect] = [0x64, 0x0f, 0x8d, 0xf6, 0xff];

function formOf(opcode: number, modRm: number): Form | undefined {
  if (opcode === lea) return modRm < 0xc0 ? { operand: true, immediateBytes: 0 } : undefined;
  if (opcode === testByte) return (modRm & 0x38) === 0 ? { operand: true, immediateBytes: 1 } : undefined;
  // A push, or jmp [address], with which kernel32 hands a function on to kernelbase.
  if (opcode === indirect)
    return (modRm & 0x38) === 0x30 || modRm === 0x25 ? { operand: true, immediateBytes: 0 } : undefined;
  return forms.get(opcode);
}

function operandLength(modRm: number, sib: number): number {
  const mode = modRm >> 6;
  if (mode === 3) return 1;
  const hasSib = (modRm & 7) === 4;
  const isAbsolute = mode === 0 && ((hasSib ? sib : modRm) & 7) === 5;
  return (hasSib ? 2 : 1) + (mode === 2 || isAbsolute ? 4 : mode);
}

/** How far the instructions under a jump are of a few common kinds that hold no relative address. */
export function plainLength(code: Uint8Array): number {
  let at = 0;
  const byte = (ahead: number): number => code[at + ahead] ?? 0;
  while (at < jumpLength) {
    const start = at;
    if (byte(0) === fsPrefix) at++;
    const opcode = byte(0) === escapeByte ? (escapeByte << 8) | byte(1) : byte(0);
    at += opcode > 0xff ? 2 : 1;
    const form = formOf(opcode, byte(0));
    if (!form) return start;
    at += (form.operand ? operandLength(byte(0), byte(1)) : 0) + form.immediateBytes;
    if (at > code.length) return start;
  }
  return at;
}
