import { Unavailable } from "@melange/core";

export type HookProblem = "unreadable" | "different" | "overlap" | "unmovable" | "no-import" | "protected";

/** A site was left alone. A module that lets this escape from `start` is switched off with the message as its reason. */
export class HookError extends Unavailable {
  readonly problem: HookProblem;
  readonly address: number;

  constructor(problem: HookProblem, address: number, message: string) {
    super(message);
    this.problem = problem;
    this.address = address;
  }
}
