import { defineModule, type Log, type Logger, loggingSettings, type Settings } from "@melange/core";
import { type Engine, type EngineMessage, requireKnownBuild } from "@melange/engine";

/** The moments of a match that get a `game` record, by the message that is posted for each. */
const moments = new Map([
  ["GameLogic.Turn.Started", "turn_start"],
  ["GameLogic.Turn.Ended", "turn_end"],
  ["Weapon.Fired", "shot"],
  ["Explosion", "explosion"],
  ["Worm.Damaged", "damage"],
  ["GameLogic.AddMeToDeathQueue", "death"],
  ["Worm.Died", "worm_cleanup"],
]);

const lowerCase = (names: readonly string[]): Set<string> => new Set(names.map((name) => name.toLowerCase()));

function logMessage(log: Logger, { name, id, className, path, caller, fields }: EngineMessage): void {
  log.info(name, { id, class: className, path, caller: `0x${caller.toString(16)}`, ...fields });
}

export const eventLog = defineModule<Engine & { ini: Settings; logs: Log }>({
  name: "EventLog",
  doc: "Writes the engine's messages to events.jsonl. EventDeny and EventAllow under [Logging] choose which.",
  start({ build, bus, scenes, ini, logs, owned }) {
    requireKnownBuild(build);
    const { Enabled, EventDeny, EventAllow } = ini.read(loggingSettings);
    const [events, game] = [logs.category("event"), logs.category("game")];
    if (Enabled && events.enabled("info")) {
      const [denied, allowed] = [lowerCase(EventDeny), lowerCase(EventAllow)];
      const wants = (name: string): boolean => allowed.has(name.toLowerCase()) || !denied.has(name.toLowerCase());
      owned.use(bus.onMatching(wants, (message) => logMessage(events, message)));
    }
    if (!Enabled || !game.enabled("info")) return;

    let turn = 0;
    const logMoment = ({ name, path, fields }: EngineMessage): void => {
      if (path !== "post") return;
      const moment = moments.get(name) as string;
      if (moment === "turn_start") turn++;
      game.info(moment, { turn, ...fields });
    };
    owned.use(bus.onMatching((name) => moments.has(name), logMoment));
    owned.use(
      scenes.onMatchEnd.on(() => {
        turn = 0;
      }),
    );
  },
});
