import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "@melange/core";
import { MeshDescriptor, MeshRecord, meshFunctions, meshManager } from "@melange/engine/bindings";
import { type AssetOwner, BadAsset, findAsset, type GameFiles, readAsset } from "./mod-assets.ts";
import type { Resources } from "./resources.ts";
import { inspectMeshBank, type Mesh } from "./xom-files.ts";

/** The game's table of names cannot refuse when it is full. */
const maxMeshes = 1024;

const { addMeshes, loadSection, findMesh } = meshFunctions;

/**
 * The mods' meshes in the game. It takes only bundles of names that it has been told of, one bundle to a section, and
 * never lets go of one.
 */
export class Meshes {
  readonly loaded: Map<string, Mesh> = new Map();
  readonly #resources: Resources;
  readonly #files: GameFiles;
  readonly #cacheFolder: string;
  #registered = 0;

  constructor(resources: Resources, files: GameFiles, cacheFolder: string) {
    this.#resources = resources;
    this.#files = files;
    this.#cacheFolder = cacheFolder;
  }

  /** Throws `BadAsset`. */
  load(mod: AssetOwner, file: string): void {
    const { banks, memory } = this.#resources;
    const manager = banks.manager(meshManager.interface, meshManager.vtable);
    if (manager === 0) throw new BadAsset("the game's meshes were not found");
    const source = findAsset(mod, file);
    let path = this.#files.pathOf(source);
    const bank = inspectMeshBank(readAsset(source), mod.id);
    const taken = bank.meshes.find(({ name }) => this.#find(manager, name) !== 0);
    if (taken) throw new BadAsset(`the game already has a mesh ${taken.name}`);
    if (this.#registered + bank.meshes.length > maxMeshes) throw new BadAsset(`mods can add only ${maxMeshes} meshes`);

    const section = this.#chooseSection(bank.section);
    if (section !== bank.section) {
      const copy = join(this.#cacheFolder, `${mod.id}.${section}.xom`);
      path = this.#files.pathOf(copy);
      mkdirSync(this.#cacheFolder, { recursive: true });
      writeFileAtomic(copy, bank.movedTo(section));
    }
    const hasGraph = ({ name }: Mesh): boolean =>
      Boolean(MeshDescriptor.tryAt(memory, this.#find(manager, name))?.graphs);
    const isLoaded = this.#register(manager, bank.meshes, section) && this.#loadAs(manager, section, path);
    if (!isLoaded || !bank.meshes.every(hasGraph)) throw new BadAsset("the game refused it; its own log may say why");
    for (const mesh of bank.meshes) this.loaded.set(mesh.name, mesh);
  }

  #find(manager: number, name: string): number {
    return this.#resources.access.nativeCaller(findMesh)(findMesh.address, manager, this.#resources.pass(name));
  }

  #chooseSection(wanted: number | undefined): number {
    const { first, count } = meshManager.spareSections;
    const spare = Array.from({ length: count }, (_, index) => first + index);
    const free = spare.filter((section) => this.#resources.memory.u8(meshManager.sectionsLoaded + section) === 0);
    const section = free.find((each) => each === wanted) ?? free[0];
    if (section === undefined) throw new BadAsset(`the game has room for only ${count} mesh files of all mods`);
    return section;
  }

  #register(manager: number, meshes: readonly Mesh[], section: number): boolean {
    const resources = this.#resources;
    const records = resources.access.allocate(meshes.length * MeshRecord.size);
    for (const [index, { name, flags }] of meshes.entries()) {
      const texts = { name: resources.keep(name), sourceFile: resources.keep(`${name}.xom`) };
      const record = MeshRecord.at(resources.memory, records + index * MeshRecord.size);
      Object.assign(record, texts, { section, flags, sceneBin: meshManager.weaponSceneBin });
    }
    this.#registered += meshes.length;
    return resources.access.nativeCaller(addMeshes)(addMeshes.address, manager, records, meshes.length) === 0;
  }

  /** For one call, the format that names a section's file names ours. */
  #loadAs(manager: number, section: number, path: string): boolean {
    const resources = this.#resources;
    const format = manager + meshManager.bundleFormatOffset;
    const usual = resources.readString(format);
    const argument = resources.access.allocate(2);
    resources.memory.setU16(argument, section);
    resources.writeString(format, path.replaceAll("%", "%%"));
    try {
      return resources.access.nativeCaller(loadSection)(loadSection.address, manager, argument) === 0;
    } finally {
      resources.writeString(format, usual);
    }
  }
}
