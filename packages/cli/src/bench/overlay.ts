import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import type { Game } from "../game/game.ts";
import { type Benchmark, withGame } from "./benchmark.ts";
import { timeFrames } from "./frames.ts";
import { scratchMod } from "./scratch-mod.ts";

const id = "widgets";
const widgetsPerGroup = 8;

/** The same in both languages. Buttons share their rows, so that 40 widgets are all in view at 720p. */
const group = (index: number): string => `
  ui.text("Worm ${index} has " .. health .. " health")
  ui.sameLine() ui.checkbox("Alive##${index}", true)
  ui.sameLine() ui.button("Heal##${index}")
  ui.sameLine() ui.button("Find##${index}")
  ui.sliderFloat("##speed${index}", 0.5, 0, 1)
  ui.sameLine() ui.progressBar(health / 100)
  ${index % 2 ? `ui.inputText("##name${index}", "Boggy B")` : `ui.combo("##team${index}", 1, teams)`}
  ui.sameLine() ui.sliderInt("##range${index}", 3, 0, 10)`;

const scripts: Record<string, (body: string) => string> = {
  "main.lua": (body) =>
    `local ui, teams, health = wum.ui, {"Red", "Blue", "Green"}, 0\n` +
    `ui.panel("p", "Widgets", function() health = (health + 1) % 100 ${body}\nend, true)`,
  "main.ts": (body) =>
    `const ui = wum.ui, teams = ["Red", "Blue", "Green"]; let health = 0;\n` +
    `ui.panel("p", "Widgets", () => { health = (health + 1) % 100; ${body.replaceAll("..", "+").replaceAll("() ", "(); ")}\n}, true);`,
};

/** Runs `body` in a match, with a mod whose panel is the only one open. */
async function withPanel(entry: string, widgets: number, body: (game: Game) => Promise<number>): Promise<number> {
  const groups = Array.from({ length: widgets / widgetsPerGroup }, (_, index) => group(index));
  using mod = scratchMod(id, { [entry]: scripts[entry]?.(groups.join("")) ?? "" });
  // Mesa then takes and checks each GL call, and rasterises nothing. The game draws its HUD, since whoever first draws
  // on the window in a frame waits for a round trip to the X server.
  const drawing = { noDraw: false, noWorld: true, env: { GALLIUM_NOOP: "1" } };
  return await withGame({ mods: [mod.dir], scene: "match", fast: true, ...drawing }, async (game) => {
    const { panels } = await game.ask<{ panels: { id: string }[] }>("overlay.stats");
    const open = Object.fromEntries(panels.map((panel) => [panel.id, panel.id === `mod.${id}.p`]));
    const windows = `[Window][mod.${id}.p]\nPos=20,40\nSize=900,640\n`;
    writeFileSync(
      join(game.folder.documents, "Melange", "overlay-layout.json"),
      JSON.stringify({ scale: 1, windows, open }),
    );
    return body(game);
  });
}

async function show(game: Game, widgets: number): Promise<void> {
  await game.ask("overlay.show");
  await game.ask("overlay.widgets");
  const drawn = (await game.ask<{ within: string[] }[]>("overlay.widgets")).filter(({ within }) => within.length > 0);
  if (drawn.length !== widgets) throw new Failure(`The overlay drew ${drawn.length} widgets, not ${widgets}.`);
}

/** What the open overlay adds to a frame, in the slower language. */
async function timePanel(widgets: number): Promise<number> {
  const figures: number[] = [];
  for (const entry of Object.keys(scripts)) {
    const added = await withPanel(entry, widgets, async (game) => {
      const hidden = await timeFrames(game, 200);
      await show(game, widgets);
      await game.ask(`wait ${80_000 / widgets}`);
      return (await timeFrames(game, 4000 / widgets)) - hidden;
    });
    console.error(`  ${entry}: ${added.toPrecision(3)} ms`);
    figures.push(added);
  }
  return Math.max(...figures);
}

export const overlay: Benchmark = { unit: "L", budget: 1, measure: () => timePanel(40) };
export const overlayLarge: Benchmark = { unit: "L", measure: () => timePanel(400) };

/** The longest frame as the overlay is opened for the first time. */
export const overlayFirstOpen: Benchmark = {
  unit: "ms",
  measure: () => withPanel("main.lua", 40, (game) => game.ask<number>("bench.stall overlay.show")),
};
