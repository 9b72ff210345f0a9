// When things joined the API, from the original Melange's changelog. It does not go back past `oldestLevel`.

export const oldestLevel = "0.7.0";

/** A name stands for a function of `wum`, or for a whole namespace. */
const functions = {
  "0.8.0": "input",
  "0.9.0": "audio",
  "0.10.0": "shaders.setTexture",
  "0.11.0": `game.match draw.mesh draw.newMesh draw.freeMesh render.cameraOverride render.gameCamera
    sim.worms sim.worm sim.land sim.scheme sim.holdTurn sim.releaseTurn sim.turnHold`,
  "0.12.0": `draw.hudNine draw.hudImageUV draw.font draw.textSize draw.hudClip draw.hudClipEnd draw.media game.ui
    input.cursor input.pointer input.pointerActive input.region input.focus lobby peer media`,
  "0.13.0": "spotify",
  "0.14.0": "sim.turn sim.round sim.waterSchedule sim.announce",
};

const levels = new Map(
  Object.entries(functions).flatMap(([level, names]) => names.split(/\s+/).map((name) => [name, level])),
);

export function levelOfFunction(namespace: string, member: string): string {
  return levels.get(`${namespace}.${member}`) ?? levels.get(namespace) ?? oldestLevel;
}

/** By the key's path in `spice.json`. */
export const levelsOfKeys: Readonly<Record<string, string>> = {
  weaponText: "0.9.0",
  weaponIcons: "0.9.0",
  meshes: "0.9.0",
  vehicleMeshes: "0.9.0",
  "graphics.textureTags": "0.10.0",
};
