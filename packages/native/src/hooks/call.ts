import { placeCode } from "../allocate.ts";
import { bridge } from "../bridge.ts";
import { type ArgumentsOf, layOut, type Parameter, type ResultOf, type Signature } from "../layout/signature.ts";
import { addressOf, memory } from "../process-memory.ts";
import { type Cpu, cpu, invocation, registerAddress, resumeAddress, THREAD } from "./registers.ts";
import { ret } from "./x86.ts";

/** A call as an observer sees it. Like the others below, it is valid only inside the handler. */
export interface ObservedCall<Declared extends Signature> {
  readonly cpu: Readonly<Omit<Cpu, "resumeAt">>;
  readonly returnAddress: number;
  /** The id of the thread that made it. */
  readonly thread: number;
  arg<Index extends number>(index: Index): ArgumentsOf<Declared>[Index];
}

/** A call that the original has not yet seen. */
export interface EnteringCall<Declared extends Signature> extends ObservedCall<Declared> {
  readonly cpu: Cpu;
  setArg<Index extends number>(index: Index, value: ArgumentsOf<Declared>[Index]): void;
  /** Returns to the caller without running the original. Leave handlers still run. */
  skip(result: ResultOf<Declared>): void;
}

/** A call that has just returned. Its arguments are gone: return what you need of them from `onEnter`. */
export interface LeavingCall<Declared extends Signature> {
  readonly cpu: Cpu;
  result: ResultOf<Declared>;
}

const returnStubs = new Map<number, number>();
// eax and edx side by side, so that a type can read or write them like any memory.
const resultWords = new Uint32Array(2);
const resultAddress = addressOf(resultWords);

function returnStub(pops: number): number {
  const stub = returnStubs.get(pops) ?? placeCode(3, () => ret(pops));
  returnStubs.set(pops, stub);
  return stub;
}

/** Reads the current hook's registers and stack by one signature. It holds nothing of any one call. */
export class Call<Declared extends Signature> implements EnteringCall<Declared>, LeavingCall<Declared> {
  readonly cpu: Cpu = cpu;
  readonly #parameters: readonly Parameter[];
  readonly #returns: Signature["returns"];
  readonly #returnStub: number;

  constructor(signature: Declared) {
    const { parameters, pops } = layOut(signature);
    this.#parameters = parameters;
    this.#returns = signature.returns;
    this.#returnStub = returnStub(pops);
  }

  get thread(): number {
    return invocation[THREAD] || bridge.gameThread;
  }

  get returnAddress(): number {
    return memory.u32(cpu.esp);
  }

  arg<Index extends number>(index: Index): ArgumentsOf<Declared>[Index] {
    const parameter = this.#parameter(index);
    return parameter.type.read(memory, this.#addressOf(parameter)) as ArgumentsOf<Declared>[Index];
  }

  setArg<Index extends number>(index: Index, value: ArgumentsOf<Declared>[Index]): void {
    const parameter = this.#parameter(index);
    parameter.type.write(memory, this.#addressOf(parameter), value);
  }

  get result(): ResultOf<Declared> {
    if (this.#returns.isFloat) return bridge.topFloat() as ResultOf<Declared>;
    resultWords[0] = cpu.eax;
    resultWords[1] = cpu.edx;
    return this.#returns.read(memory, resultAddress) as ResultOf<Declared>;
  }

  set result(value: ResultOf<Declared>) {
    const returns = this.#returns;
    if (returns.isFloat) {
      bridge.setTopFloat(returns.size === 4 ? Math.fround(value as number) : (value as number));
      return;
    }
    resultWords[0] = 0;
    returns.write(memory, resultAddress, value);
    if (returns.size > 0) cpu.eax = resultWords[0];
    if (returns.size > 4) cpu.edx = resultWords[1] as number;
  }

  skip(result: ResultOf<Declared>): void {
    // A second handler that skips the same call replaces the result, and must not push another.
    if (this.#returns.isFloat && resumeAddress() !== this.#returnStub) bridge.pushFloat(0);
    cpu.resumeAt(this.#returnStub);
    this.result = result;
  }

  #parameter(index: number): Parameter {
    const parameter = this.#parameters[index];
    if (!parameter) throw new RangeError(`There is no argument ${index}; the function has ${this.#parameters.length}.`);
    return parameter;
  }

  #addressOf({ register, offset }: Parameter): number {
    return register ? registerAddress[register] : cpu.esp + 4 + offset;
  }
}
