// Makes a level from nothing, for the stand-in game, benchmarks and tests. The editor always starts from a base.
import { addObject, addResource, newXom, writeXom, type XomFile, type XomObject } from "@melange/sieve";
import { levelPaths } from "../model/names.ts";
import { type Surround, writeSurround } from "../model/surround.ts";
import type { Vec3 } from "../model/values.ts";
import { type Databank, storeDatabank } from "./bank.ts";
import { addDetail, frameClass, storeDetail } from "./landscape.ts";

interface Placed {
  readonly name: string;
  readonly pos?: Vec3;
  readonly rot?: Vec3;
  readonly scale?: Vec3;
}

export interface DetailPlan extends Placed {
  readonly resource: string;
}

/** With a name alone, it is a folder. */
export interface FramePlan extends Placed {
  readonly size?: Vec3;
  readonly voxels?: Uint32Array;
  readonly heightMap?: Float32Array;
  readonly children?: readonly FramePlan[];
  readonly details?: readonly DetailPlan[];
}

export interface LevelPlan {
  readonly stem: string;
  readonly key: string;
  readonly title: string;
  /** Level_Type: 0, versus, unless given. */
  readonly type?: number;
  readonly databank: Databank;
  readonly frames: readonly FramePlan[];
  readonly surround?: Surround;
}

const unplaced: Record<"pos" | "rot" | "scale" | "voxelPos", Vec3> = {
  pos: [0, 0, 0],
  rot: [0, 0, 0],
  scale: [1, 1, 1],
  voxelPos: [0, 0, 0],
};

function addFrame(file: XomFile, plan: FramePlan): XomObject {
  const {
    name,
    pos,
    rot,
    scale,
    size = [1, 1, 1],
    voxels,
    heightMap,
    children = [],
    details = [],
  } = { ...unplaced, ...plan };
  const frame = addObject(file, frameClass, {
    ...{ Name: name, Position: pos, Orientation: rot, Scale: scale, XSize: size[0], YSize: size[1], ZSize: size[2] },
    ...{ FloorTexXVec: [1, 0, 0], FloorTexYVec: [0, 0, 1], WallTexXVec: [1, 0, 0], WallTexYVec: [0, 1, 0] },
    ...{
      EdgeOffset1: new Float32Array(64),
      EdgeOffset2: new Float32Array(64),
      Visible: true,
      Tint: [255, 255, 255, 255],
    },
    ...{
      Voxels: voxels ?? new Uint32Array(),
      HeightMap: heightMap ?? new Float32Array(),
      Bounds: [0, 0, 0, -1],
      BoundMode: 1,
    },
  });
  frame.fields.Details = details.map((detail) => {
    const object = addDetail(file);
    storeDetail(object.fields, { ...unplaced, ...detail });
    return object;
  });
  frame.fields.Children = children.map((child) => addFrame(file, child));
  return frame;
}

function bankWith(fill: (bank: XomFile) => void): Uint8Array {
  const bank = newXom();
  bank.root = addObject(bank, "XDataBank");
  fill(bank);
  return writeXom(bank);
}

/** A level's files, by their paths from `Data`. */
export function composeLevel({ stem, databank, frames, surround }: LevelPlan): Map<string, Uint8Array> {
  const [land, paths] = [newXom(), levelPaths(stem)];
  land.root = addFrame(land, { name: "Root", scale: [0, 0, 0], children: [{ name: "Scene", children: frames }] });
  const files = new Map([
    [paths.xan, writeXom(land)],
    [paths.xom, bankWith((bank) => storeDatabank(bank, databank))],
  ]);
  return surround ? files.set(paths.hmp, writeSurround(surround)) : files;
}

/** `Tweak/SCRIPTS.XOM`, which lists the levels and here holds their titles too. */
export function composeRegistry(levels: readonly Pick<LevelPlan, "stem" | "key" | "title" | "type">[]): Uint8Array {
  return bankWith((bank) => {
    for (const [index, { stem, key, title, type = 0 }] of levels.entries()) {
      const entry = addObject(bank, "WXFE_LevelDetails", {
        ...{
          Frontend_Name: `FETXT.${stem}`,
          Level_FileName: stem,
          Level_ScriptName: type === 3 ? "Survivor" : "stdvs,wormpot",
        },
        ...{ Level_Number: index, Level_Type: type, Theme_Type: 5 },
      });
      addResource(bank, "Container", key, entry, 80);
      if (levels.findIndex((other) => other.stem === stem) === index)
        addResource(bank, "String", `FETXT.${stem}`, title, 64);
    }
  });
}
