import { describeError, type Logger, type ModuleContext, runAs, stackOf, Unavailable } from "@melange/core";
import { catalogue, type FixKey, fixKeys } from "./catalogue.ts";
import { RationedLog } from "./rationed-log.ts";

/** What the code of one fix is given. */
export interface Fix {
  readonly log: Logger;
  /** Undone when the fix fails or its module stops. */
  readonly owned: DisposableStack;
  /** Counts and logs that it has changed something. A fix with several kinds of change names each. */
  steppedIn(describe: () => string, kind?: string): void;
}

export interface FixStatus {
  readonly key: FixKey;
  /** `off` is the player's choice. */
  state: "on" | "off" | "unavailable" | "failed";
  reason?: string;
  steppedIn: number;
}

export interface Notice {
  readonly title: string;
  readonly message: string;
  readonly nextStep: string;
}

/** Shows a notice in the menu and the lobby until the result is disposed. */
export interface MenuNotices {
  show(notice: Notice): Disposable;
}

const namedAtMost = 3;

function noticeOf(lost: readonly FixStatus[]): Notice {
  const [{ key: first }] = lost as [FixStatus];
  const named = lost.slice(0, namedAtMost).map(({ key }) => `${key} would prevent ${catalogue[key].prevents}.`);
  if (lost.length > namedAtMost) named.push("Melange.log names the rest.");
  const advice = lost.every(({ state }) => state === "unavailable")
    ? "The game's code has been changed there. Remove other plugins or verify the game's files, then restart."
    : "Restart the game. If this comes back, export the logs and report it.";
  const one = lost.length === 1;
  const hide = one ? `${first}=0 under [${catalogue[first].section}]` : "their keys to 0";
  return {
    title: one ? "One of Melange's fixes is off" : `${lost.length} of Melange's fixes are off`,
    message: named.join(" "),
    nextStep: `${advice} To hide this, set ${hide} in Melange.ini.`,
  };
}

/** Runs each fix on its own, so that one that cannot run takes no other with it, and tells the player of those. */
export class Fixes {
  readonly #statuses = new Map<FixKey, FixStatus>(fixKeys.map((key) => [key, { key, state: "off", steppedIn: 0 }]));
  readonly #notices: MenuNotices;
  #notice: Disposable | undefined;

  constructor(notices: MenuNotices) {
    this.#notices = notices;
  }

  list(): FixStatus[] {
    return [...this.#statuses.values()];
  }

  /** Starts those of `installers` that the module's settings have on. What one throws, now or later, turns it off. */
  apply<Key extends FixKey>(
    module: ModuleContext<Record<NoInfer<Key>, boolean>>,
    installers: Record<Key, (fix: Fix) => void>,
  ): void {
    for (const key of Object.keys(installers) as Key[]) {
      if (module.settings[key]) module.owned.use(this.#start(key, module.log, installers[key]));
    }
  }

  #start(key: FixKey, log: Logger, install: (fix: Fix) => void): Disposable {
    const status = this.#statuses.get(key) as FixStatus;
    const owned = new DisposableStack();
    const rationed = owned.use(new RationedLog(log, { burst: 5, seconds: 60 }));
    const steppedIn = (describe: () => string, kind?: string): void => {
      status.steppedIn++;
      rationed.info(kind ? `${key}, ${kind}` : key, () => `${key}: ${describe()}`);
    };
    const fail = (error: unknown): void => {
      if (status.state !== "on") return;
      this.#lose(status, error, log);
      owned.dispose();
    };
    status.state = "on";
    runAs({ name: key, fail }, install, { log, owned, steppedIn });
    return owned;
  }

  #lose(status: FixStatus, error: unknown, log: Logger): void {
    if (error instanceof Unavailable) {
      status.state = "unavailable";
      status.reason = `${status.key} is off because ${error.message}.`;
      log.warn(status.reason);
    } else {
      status.state = "failed";
      status.reason = `${status.key} was switched off after an error (${describeError(error)}).`;
      log.error(status.reason, stackOf(error));
    }
    this.#notice?.[Symbol.dispose]();
    this.#notice = this.#notices.show(noticeOf(this.list().filter(({ reason }) => reason !== undefined)));
  }
}
