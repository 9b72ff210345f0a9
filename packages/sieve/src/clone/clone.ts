import { addObject, deepCopy, newXom, referencesOf } from "../edit.ts";
import { BadInput, Refused } from "../errors.ts";
import { nameOf } from "../fields.ts";
import { listInBundle } from "../mesh/add.ts";
import { graphsOf } from "../mesh/read.ts";
import type { XomFile, XomObject } from "../model.ts";
import { walkFrom } from "./parts.ts";

export interface CloneOptions {
  readonly name: string;
  readonly section: number;
  /** Also copies another mesh that this one refers to, and clips that others use too. */
  readonly allowShared?: boolean;
}

function labelOf(file: XomFile, object: XomObject): string {
  return [`#${file.objects.indexOf(object) + 1}`, object.type, nameOf(object) ?? []].flat().join(" ");
}

/** A loose scene has no descriptor, and its root is the mesh's graph set. */
function wholeMesh(file: XomFile, mesh: XomObject): XomObject {
  if (mesh.type === "XMeshDescriptor" || mesh.type === "XGraphSet") return mesh;
  if (file.root?.type === "XGraphSet" && graphsOf(file.root).some(({ Graph }) => Graph === mesh)) return file.root;
  throw new BadInput(`${labelOf(file, mesh)} is only a part of a mesh`);
}

function checkCopyable(file: XomFile, mesh: XomObject, allowShared: boolean): void {
  const reached = walkFrom(mesh);
  const outside = file.objects.filter((object) => !reached.has(object) && !object.undecoded);
  const usedOutside = new Set(outside.flatMap(referencesOf));
  const describe = (object: XomObject): string => {
    const chain: XomObject[] = [];
    for (let link: XomObject | undefined = object; link && chain.length < 12; link = reached.get(link))
      chain.unshift(link);
    return chain.map((link) => labelOf(file, link)).join(" > ");
  };
  for (const object of reached.keys()) {
    const { type, undecoded } = object;
    if (undecoded) throw new BadInput(`${describe(object)} is not decoded (${undecoded.reason}). Try --schema`);
    const isShared =
      type === "XMeshDescriptor" ? object !== mesh : type === "XAnimClipLibrary" && usedOutside.has(object);
    if (isShared && !allowShared) {
      throw new Refused(`${describe(object)} is not this mesh's alone. --allow-shared copies it anyway`);
    }
  }
}

/** A bundle that holds a copy of a mesh with all that it refers to: its skin, bones, clips, shaders and images. */
export function cloneMesh(source: XomFile, mesh: XomObject, options: CloneOptions): { file: XomFile; mesh: XomObject } {
  const original = wholeMesh(source, mesh);
  checkCopyable(source, original, options.allowShared ?? false);
  const file: XomFile = { ...newXom(source.schema), header: source.header };
  const copy = deepCopy(file, source, original);
  const descriptor =
    copy.type === "XGraphSet" ? addObject(file, "XMeshDescriptor", { GraphSet: copy, Flags: 8 }) : copy;
  Object.assign(descriptor.fields, { ResourceId: options.name, SectionId: options.section });
  file.root = addObject(file, "XGraphSet");
  return { file, mesh: listInBundle(file, descriptor) };
}
