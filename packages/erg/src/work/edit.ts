// The tasks on one project.
import { buildLevel } from "../files/build.ts";
import { find, readUtf8, writeFiles } from "../files/disk.ts";
import type { Found } from "../files/install.ts";
import type { Base } from "../files/unpack.ts";
import type { ProjectRow, Saved } from "../methods.ts";
import { type ChunkSettings, checkChunk, chunkSettingsOf, maxChunkBytes } from "../model/chunk.ts";
import { diffLevels } from "../model/diff.ts";
import { levelKey, levelPaths, testStem } from "../model/names.ts";
import { checkPatch, parsePatch } from "../model/patch.ts";
import { LevelError, refuseAt } from "../model/problem.ts";
import type { Scene } from "../model/scene.ts";
import type { TimeOfDay } from "../model/values.ts";
import { type ScriptProblem, storageProblem, syntaxProblems } from "../script.ts";
import { installOf } from "./browse.ts";
import { type Places, testFolderIn } from "./places.ts";
import { requirePlayable, warningsAbout } from "./playable.ts";
import { Project } from "./project.ts";

/** A pack's level keeps its water, spawns and objects in its chunk. An object's knot has to be an added detail. */
function withChunk({ scene }: Base, { root, stem, mod }: Found): Scene {
  const path = mod && find(root, levelPaths(stem).lub);
  if (!path) return scene;
  const { knots, water, objects } = checkChunk(stem, readUtf8(path, 2 * maxChunkBytes)).settings;
  const names = new Set(objects.map(({ knot }) => knot));
  const details = scene.details.map((detail) => (names.has(detail.name) ? { ...detail, src: null } : detail));
  return {
    ...scene,
    details,
    objects: [...objects],
    water: { level: water },
    spawns: { mode: knots ? "knots" : "random" },
  };
}

export function create(
  places: Places,
  order: { base: string; slug: string; title: string; source?: Found["source"] },
): ProjectRow & Saved {
  const install = installOf(places);
  const level = install.findLevel(order.base, order.source);
  const base = install.loadBase(level);
  const patch = diffLevels(base, {
    ...base,
    scene: { ...withChunk(base, level), stem: testStem(order.slug), title: order.title },
  });
  install.open(patch);
  const project = Project.create(places.projectsFolder, order.slug, patch);
  return { ...project.row, ...project.read() };
}

export function save(
  places: Places,
  order: { project: string; patch?: unknown; revision?: string },
): { saved: true; warnings: string[]; modified: string; revision: string } {
  const [project, install] = [new Project(places.projectsFolder, order.project), installOf(places)];
  const before = project.read();
  const patch = typeof order.patch === "string" ? parsePatch(order.patch) : checkPatch(order.patch);
  if (order.revision !== undefined && order.revision !== before.revision) {
    throw new LevelError(`${project.id} has been saved from somewhere else since you opened it. Open it again`, "busy");
  }
  if (patch.stem !== before.patch.stem) refuseAt("stem", `must stay ${before.patch.stem}`);
  if (JSON.stringify(patch.base) !== JSON.stringify(before.patch.base))
    refuseAt("base", "must stay the project's base");
  const warnings = warningsAbout(install, install.open(patch).edited.scene);
  const revision = project.save(patch);
  return { saved: true, warnings, modified: project.modified, revision };
}

export function getDraft({ projectsFolder }: Places, order: { project: string }): { text: string } {
  return { text: new Project(projectsFolder, order.project).draft };
}

export function putDraft({ projectsFolder }: Places, order: { project: string; text: string }): { kept: true } {
  new Project(projectsFolder, order.project).saveDraft(order.text);
  return { kept: true };
}

export function getScript({ projectsFolder }: Places, order: { project: string }): { text: string } {
  const project = new Project(projectsFolder, order.project);
  project.read();
  return { text: project.script };
}

export function putScript(
  { projectsFolder }: Places,
  order: { project: string; text: string },
): { saved: boolean; problems: ScriptProblem[]; syntaxChecked: boolean } {
  const text = order.text.replace(/^\uFEFF/, "");
  const fault = storageProblem(text);
  if (fault) return { saved: false, problems: [fault], syntaxChecked: false };
  new Project(projectsFolder, order.project).saveScript(text);
  return { saved: true, problems: syntaxProblems(text), syntaxChecked: true };
}

export interface TestLevel {
  readonly key: string;
  readonly stem: string;
  readonly title: string;
  /** The search root that the files are in. */
  readonly root: string;
  readonly files: string[];
  readonly chunk: ChunkSettings;
  /** Empty if there is none. */
  readonly script: string;
}

/** Builds a project as it was last saved, for a Test. It always has a chunk. */
export function buildTest(places: Places, order: { project: string; tod?: TimeOfDay }): TestLevel {
  const [project, install] = [new Project(places.projectsFolder, order.project), installOf(places)];
  const [stem, root] = [testStem(project.id), testFolderIn(places.gameFolder)];
  const { base, edited } = install.open({ ...project.read().patch, stem });
  const { scene } = edited;
  requirePlayable(install, scene);
  if (order.tod) scene.databank.timeOfDay = order.tod;
  const { files, stale } = buildLevel(base, edited, { alwaysChunk: true });
  writeFiles(root, files, stale);
  project.note({ lastTest: new Date().toISOString() });
  return {
    key: levelKey(stem),
    stem,
    title: scene.title,
    root,
    files: [...files.keys()],
    chunk: chunkSettingsOf(scene),
    script: project.script,
  };
}
