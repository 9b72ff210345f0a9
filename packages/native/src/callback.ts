import { placeCode } from "./allocate.ts";
import { Call, type ObservedCall } from "./hooks/call.ts";
import { cpu } from "./hooks/registers.ts";
import { Site } from "./hooks/site.ts";
import { ret } from "./hooks/x86.ts";
import { type ArgumentsOf, layOut, type ResultOf, type Signature } from "./layout/signature.ts";

export interface NativeCallback extends Disposable {
  /** The function pointer. It stays safe to call for as long as the process lives. */
  readonly address: number;
}

/** What a callback returns to have a native function take over its call. */
export class TailCall {
  readonly address: number;

  /** That function gets the same arguments after JavaScript has returned, so it is free to raise or longjmp. */
  constructor(address: number) {
    this.address = address;
  }
}

const zeroEaxAndEdx = [0x31, 0xc0, 0x31, 0xd2];
const loadFloatZero = [0xd9, 0xee];

/**
 * A TypeScript function that native code can call. It returns zero instead if it throws, is called on another
 * thread, has been disposed, or the runtime is dead.
 */
export function nativeCallback<const Declared extends Signature>(
  signature: Declared,
  body: (...args: ArgumentsOf<Declared>) => ResultOf<Declared> | TailCall,
): NativeCallback {
  const zero = signature.returns.isFloat ? loadFloatZero : zeroEaxAndEdx;
  const site = new Site(
    `callback ${body.name}`.trim(),
    placeCode(8, () => [...zero, ...ret(layOut(signature).pops)]),
  );
  const call = new Call(signature);
  const attachment = site.attach({
    context: call,
    onEnter() {
      const result = body(...(signature.params.map((_, index) => call.arg(index)) as ArgumentsOf<Declared>));
      if (result instanceof TailCall) cpu.resumeAt(result.address);
      else call.skip(result);
    },
  });
  return { address: site.door, [Symbol.dispose]: () => attachment[Symbol.dispose]() };
}

/**
 * A cdecl function through which native code on any thread tells TypeScript of something, in at most eight stack
 * words. A call on another thread is heard at the next turn of the event loop, and one with the runtime dead is lost.
 */
export function nativeListener<const Declared extends Signature & { readonly convention: "cdecl" }>(
  signature: Declared,
  listener: (call: ObservedCall<Declared>) => void,
): NativeCallback {
  const site = new Site(
    `listener ${listener.name}`.trim(),
    placeCode(3, () => ret(0)),
  );
  const attachment = site.attach({ context: new Call(signature), onEnter: listener, observes: true });
  return { address: site.door, [Symbol.dispose]: () => attachment[Symbol.dispose]() };
}
