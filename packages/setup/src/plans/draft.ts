import { shown } from "../files.ts";
import type { Plan, PlanStep } from "../methods.ts";
import { sha256Of } from "../release.ts";
import type { Change } from "../transaction/transaction.ts";

/** A plan in the making: the changes, and the fewer steps that tell the player of them. */
export class Draft {
  readonly #changes = new Map<string, Change>();
  readonly #steps: PlanStep[] = [];
  #refusal: Pick<Plan, "refused" | "needsChoice"> | undefined;
  onlyOurs = false;

  /** Without any that lie inside a folder which is itself changed. */
  get changes(): Change[] {
    const isInside = (key: string): boolean =>
      key.split("/").some((_, depth, names) => this.#changes.has(names.slice(0, depth).join("/")));
    return [...this.#changes].filter(([key]) => !isInside(key)).map(([, change]) => change);
  }

  get plan(): Plan {
    const planId = sha256Of(JSON.stringify([this.#steps, [...this.#changes.keys()]])).slice(0, 16);
    return { planId, steps: this.#steps, ...this.#refusal };
  }

  /** A later change of the same path wins. */
  change(path: string, put?: Change["put"]): void {
    this.#changes.set(path.toLowerCase(), put ? { path, put } : { path });
  }

  tell(op: PlanStep["op"], path: string, detail: string): void {
    this.#steps.push({ op, path: shown(path), detail });
  }

  remove(path: string, detail: string): void {
    this.change(path);
    this.tell("remove", path, detail);
  }

  /** The first reason counts. */
  refuse(refused: string | undefined, needsChoice?: Plan["needsChoice"]): void {
    if (refused) this.#refusal ??= { refused, ...(needsChoice && { needsChoice }) };
  }
}
