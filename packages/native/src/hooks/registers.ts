import { bridge } from "../bridge.ts";
import { addressOf } from "../process-memory.ts";

// `Invocation` in hook.h, by word.
export const invocation: Uint32Array = new Uint32Array(bridge.invocation);
const [EDI, ESI, EBP, ESP, EBX, EDX, ECX, EAX, EFLAGS, RESUME] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export const [SITE, PHASE, LEAVE_SLOT, WISHES, THREAD] = [10, 11, 12, 13, 14] as const;
export const [ENTER, LEAVE, QUEUED] = [0, 1, 2] as const;
export const [WANTS_LEAVE, WANTS_TURN] = [1, 2] as const;

export const registerAddress: Record<"ecx" | "edx", number> = {
  ecx: addressOf(bridge.invocation) + 4 * ECX,
  edx: addressOf(bridge.invocation) + 4 * EDX,
};

/**
 * The registers of the hook being served, unsigned and valid only inside its handler. Changes take effect when the
 * game goes on. A handler may push up to 128 bytes by lowering `esp`.
 */
export interface Cpu {
  eax: number;
  ebx: number;
  ecx: number;
  edx: number;
  esi: number;
  edi: number;
  ebp: number;
  esp: number;
  eflags: number;
  /** Goes on here instead of with the hooked instruction. */
  resumeAt(address: number): void;
}

export const cpu: Cpu = {
  get eax(): number {
    return invocation[EAX] as number;
  },
  set eax(value) {
    invocation[EAX] = value;
  },
  get ebx(): number {
    return invocation[EBX] as number;
  },
  set ebx(value) {
    invocation[EBX] = value;
  },
  get ecx(): number {
    return invocation[ECX] as number;
  },
  set ecx(value) {
    invocation[ECX] = value;
  },
  get edx(): number {
    return invocation[EDX] as number;
  },
  set edx(value) {
    invocation[EDX] = value;
  },
  get esi(): number {
    return invocation[ESI] as number;
  },
  set esi(value) {
    invocation[ESI] = value;
  },
  get edi(): number {
    return invocation[EDI] as number;
  },
  set edi(value) {
    invocation[EDI] = value;
  },
  get ebp(): number {
    return invocation[EBP] as number;
  },
  set ebp(value) {
    invocation[EBP] = value;
  },
  get esp(): number {
    return invocation[ESP] as number;
  },
  set esp(value) {
    invocation[ESP] = value;
  },
  get eflags(): number {
    return invocation[EFLAGS] as number;
  },
  set eflags(value) {
    invocation[EFLAGS] = value;
  },
  resumeAt(address): void {
    invocation[RESUME] = address;
  },
};

export function resumeAddress(): number {
  return invocation[RESUME] as number;
}
