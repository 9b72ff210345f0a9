import { type Benchmark, median, withGame } from "./benchmark.ts";

/** Melange's worst frame while `verb` switches something on. The game makes its own targets outside that time. */
function switchStall(verb: string, undo: string): Benchmark {
  return {
    unit: "ms",
    measure: () =>
      withGame({}, async (game) => {
        const worst: number[] = [];
        while (worst.length < 5) {
          worst.push(await game.ask<number>(`bench.stall ${verb}`));
          await game.ask(undo);
        }
        return median(worst);
      }),
  };
}

export const textureSwitch: Benchmark = switchStall("mirage.textures 16 on", "mirage.textures auto auto");
export const fullscreenSwitch: Benchmark = switchStall("display.fullscreen 1", "display.fullscreen 0");
