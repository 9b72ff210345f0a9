import type { Channels, Commands, Guard } from "@melange/core";
import { ApiError } from "@melange/sandbox";
import { type Owned, registrar } from "../portable/registrar.ts";
import { verbRunner } from "../portable/verb-runner.ts";
import type { Maker } from "./exports.ts";

/** The shapes are those of the Levels module's verbs and of its channel. */
export interface LevelsExports {
  levels(): Promise<unknown>;
  testProject(project: string, timeOfDay?: string): Promise<unknown>;
  switchPack(modId: string, on: boolean): Promise<unknown>;
  onLevelStart(listener: (start: never) => void): Owned;
  onTestState(listener: (status: never) => void): Owned;
}

/** `melange:levels`. */
export function levelsModule(needs: { channels: Channels; commands: Commands; guard: Guard }): Maker<LevelsExports> {
  const { channels, commands, guard } = needs;

  /** Passes on the news that has that member, between frames, since the channel sends some as it is opened. */
  function follow(member: string, listener: (news: object) => void): Disposable {
    const owned = new DisposableStack();
    const send = (news: unknown): void => {
      const copy = { ...(news as object) };
      if (member in copy) setImmediate(listener, copy);
    };
    const every = (): never => {
      throw new Error("the erg channel is not polled");
    };
    channels.find("erg")?.channel.open(undefined as never, { owned, send, every, skip: () => undefined });
    return owned;
  }

  return (importer) => {
    if (!channels.find("erg")) throw new ApiError('cannot import "melange:levels": [Levels] is off in Melange.ini');
    const [own, run] = [registrar(importer, guard), verbRunner(importer, commands, guard)];
    return {
      levels: () => run("levels.state"),
      testProject: (project, tod) => run("level.test", { project, tod }),
      switchPack: (modId, on) => run("levels.live", { modId, on }),
      onLevelStart: (listener) => own([listener ?? null], (wrapped) => follow("level", wrapped)),
      onTestState: (listener) => own([listener ?? null], (wrapped) => follow("state", wrapped)),
    };
  };
}
