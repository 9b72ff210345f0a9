// Tells the skin effect where each worm is, and what it should look like.
import { type Complexion, complexionOf } from "./complexions.ts";
import { effectId } from "./effects.ts";
import type { Settings } from "./settings.ts";

const effect = effectId("skin");
const slotCount = 16;
/** In units a second. A walking worm makes about 40, and a faster one may be tumbling. */
const flyingSpeed = 90;

let callback: number | undefined;

/** Sets a parameter only when it changes. Most worms stand still, and each change costs a GL call. */
function senderOf(param: string): (x: number, y: number, z: number, w: number) => void {
  let sent: number[] = [];
  return (x, y, z, w) => {
    if (sent[0] === x && sent[1] === y && sent[2] === z && sent[3] === w) return;
    sent = [x, y, z, w];
    wum.postfx.setTransient(effect, param, sent);
  };
}

function followWorms(settings: Settings): () => void {
  const slots = Array.from({ length: slotCount }, (_, n) => ({
    place: senderOf(`place${n}`),
    look: senderOf(`look${n}`),
  }));
  const complexions = new Map<string, Complexion>();
  return () => {
    let count = 0;
    for (const { alive, name, pos, vel, yaw } of wum.game.worms() ?? []) {
      if (!alive || count === slotCount) continue;
      const complexion = complexions.get(name) ?? complexionOf(name, settings);
      complexions.set(name, complexion);
      const { place, look } = slots[count++];
      const flight = Math.min(Math.hypot(vel.x, vel.y, vel.z) / flyingSpeed, 1);
      place(pos.x, pos.y, pos.z, yaw);
      look(complexion.skin, complexion.hair, complexion.seed, flight);
    }
    wum.postfx.setTransient(effect, "worms", count);
  };
}

/** With both settings on Game, or outside a match, nothing runs. */
export function applySkin(allowed: boolean, settings: Settings): void {
  const hair = settings.hair !== "Game";
  const on = allowed && wum.game.inMatch() && (hair || settings.skin !== "Game");
  wum.postfx.enable(effect, on);
  wum.postfx.setTransient(effect, "hair", Number(hair));
  wum.postfx.setTransient(effect, "hairHats", Number(hair && settings.hairHats));
  wum.draw.off(callback);
  // The last stage before the effects, so that the skin never lags a frame behind its worm.
  callback = on ? wum.draw.on("worldLate", followWorms(settings)) : undefined;
}
