/** What went wrong in one call into a mod. */
export class Fault {
  /** One phrase, which starts with the file and line where they are known. */
  readonly detail: string;
  /** The mod's own frames. */
  readonly stack: string | undefined;
  /** The `[Sandbox]` key that sets the limit it ran into. */
  readonly limit: string | undefined;
  /** The call was cut short at an unknown point, so the mod cannot go on. */
  readonly fatal: boolean;

  constructor(detail: string, more: { stack?: string; limit?: string; fatal?: boolean } = {}) {
    this.detail = detail.slice(0, 2000);
    this.stack = more.stack?.slice(0, 4000);
    this.limit = more.limit;
    this.fatal = more.fatal ?? false;
  }

  /** If it has no line of its own, a copy with that of the callback it happened in. */
  placedAt(origin: string | undefined): Fault {
    const [, rest] = /^[^:]+: (.*)/s.exec(this.detail) ?? [];
    return origin && rest ? new Fault(`${origin}: in the callback set up here: ${rest}`, this) : this;
  }

  /** What the player can do about it. */
  get nextStep(): string {
    const raise = this.limit ? `, or raise [Sandbox] ${this.limit} in Melange.ini` : "";
    return `Update the mod, tell its author${raise || ", or switch it off"}.`;
  }
}
