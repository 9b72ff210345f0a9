import type { Game } from "./game.ts";

/** Whether the picture has a notice in it, by the amber bar down its left edge. */
export async function showsNotice(game: Game): Promise<boolean> {
  await game.ask("wait 2");
  return String(await game.ask("pixel 422 40")) === String([0xff, 0xb4, 0x3c]);
}
