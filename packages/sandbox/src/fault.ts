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

  /** What the player can do about it. */
  get nextStep(): string {
    const raise = this.limit ? `, or raise [Sandbox] ${this.limit} in Melange.ini` : "";
    return `Update the mod, tell its author${raise || ", or switch it off"}.`;
  }
}
