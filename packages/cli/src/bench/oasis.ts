import { PlainClient, rawGet } from "@melange/oasis/testing";
import type { Game } from "../game/game.ts";
import { type Benchmark, median, sampleMods, withGame } from "./benchmark.ts";

const options = { scene: "match", settings: { "Oasis.Port": 0 } } as const;

const linkOf = async (game: Game): Promise<string> => (await game.ask<{ url: string }>("oasis.start")).url;

/** Each filter asks for the most that its channel gives. */
async function watchEverything(link: string): Promise<PlainClient> {
  const client = await PlainClient.greeted(link);
  for (const channel of client.welcome.channels)
    await client.subscribe(channel, { names: ["*"], decode: true, hz: 10 });
  return client;
}

/** Melange's milliseconds a frame at the game's own pace, since channels go by the clock. */
async function timePacedFrames(game: Game): Promise<number> {
  await game.ask("wait 120");
  return median(await game.ask<number[]>("bench.frames 7 63"));
}

/** From a call to its answer. The game looks once a frame, so 16 ms is the least for calls that follow each other. */
function roundTrip(method: string, calls: number): Benchmark {
  async function measure(game: Game): Promise<number> {
    using client = await PlainClient.greeted(await linkOf(game));
    const times: number[] = [];
    while (times.length < calls) {
      const start = performance.now();
      await client.call(method);
      times.push(performance.now() - start);
    }
    return median(times);
  }
  return { unit: "ms", measure: () => withGame(options, measure) };
}

export const oasisCall: Benchmark = roundTrip("sys.ping", 200);
export const oasisCallLarge: Benchmark = roundTrip("ini.get", 40);

/** What `load` adds to each frame. The allowance is 0.5 ms. */
function addedToFrame(load: (link: string, owned: DisposableStack) => Promise<void>, budget?: number): Benchmark {
  async function measure(game: Game): Promise<number> {
    const link = await linkOf(game);
    const idle = await timePacedFrames(game);
    using owned = new DisposableStack();
    await load(link, owned);
    return (await timePacedFrames(game)) - idle;
  }
  return { unit: "ms", budget, measure: () => withGame(options, measure) };
}

export const oasisFrame: Benchmark = addedToFrame(async (link, owned) => {
  for (let count = 0; count < 4; count++) owned.use(await watchEverything(link));
}, 0.5);

/** Far more calls than the game can answer while it is timed. */
export const oasisFlood: Benchmark = addedToFrame(async (link, owned) => {
  const client = owned.use(await PlainClient.greeted(link));
  for (let id = 0; id < 100_000; id++) client.send({ t: "call", id, m: "state.get" });
});

export const addressSpaceFull: Benchmark = {
  unit: "MB",
  budget: 250,
  async measure(): Promise<number> {
    const mods = sampleMods();
    const settings = { ...options.settings, "Thumper.AutoGrantDeepDesert": 1 };
    const spaceLeft = async (game: Game): Promise<number> => {
      await game.ask("wait 200");
      return game.ask<number>("address-space");
    };
    // Sunstone's effects would take Mesa a second a frame.
    const env = { GALLIUM_NOOP: "1" };
    const alone = await withGame({ vanilla: true, scene: "match", env }, spaceLeft);
    const full = await withGame({ ...options, settings, mods, env }, async (game) => {
      await game.ask("overlay.open thumper.mods");
      const link = await linkOf(game);
      await rawGet(link, "/index.html", "Accept-Encoding: gzip");
      using _client = await watchEverything(link);
      return await spaceLeft(game);
    });
    return alone - full;
  },
};
