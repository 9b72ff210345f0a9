import { mat4 } from "gl-matrix";
import { BadInput } from "../errors.ts";
import { decoded, nameOf, refOf, refsOf, vectorOf } from "../fields.ts";
import { type Fields, type XomFile, XomObject } from "../model.ts";
import { flawOf, identity, isIdentity, type MeshNode, meshLimits, type Primitive } from "./mesh.ts";

/** The engine finds a mesh's geometry by this entry of its graph set. */
export const worldGuid = "6ae6dbe4fa866b45a73ff9130e12dfeb";

export const graphsOf = (set: XomObject): Fields[] => decoded(set).Graphs as Fields[];

const isNode = ({ schema }: XomFile, object: unknown): object is XomObject =>
  object instanceof XomObject && schema.isA(object.type, "XNode");

/** Whether `readMesh` can start from an object. */
export function isMesh(file: XomFile, object: XomObject): boolean {
  return object.type === "XMeshDescriptor" || object.type === "XGraphSet" || isNode(file, object);
}

/** By resource id or, as a loose scene has no descriptor, by the name of a graph (`world`) or a node. */
export function findMesh(file: XomFile, name: string): XomObject {
  const descriptors = file.objects.filter(({ type }) => type === "XMeshDescriptor");
  const graphs = file.root?.type === "XGraphSet" ? graphsOf(file.root).filter(({ Graph }) => isNode(file, Graph)) : [];
  const mesh =
    descriptors.find((descriptor) => nameOf(descriptor) === name) ??
    (graphs.find(({ Name }) => Name === name)?.Graph as XomObject | undefined) ??
    file.objects.find((object) => nameOf(object) === name && isNode(file, object));
  if (mesh) return mesh;
  const names = [...descriptors.map(nameOf), ...graphs.map(({ Name }) => Name)].filter(Boolean);
  const known = names.length > 0 ? `; it has ${names.slice(0, 12).join(", ")}${names.length > 12 ? ", ..." : ""}` : "";
  throw new BadInput(`there is no mesh ${name}${known}`);
}

export function sceneOf(mesh: XomObject): XomObject {
  const set = mesh.type === "XMeshDescriptor" ? refOf(mesh, "GraphSet") : mesh;
  const graphs = set?.type === "XGraphSet" ? graphsOf(set) : undefined;
  const scene = graphs ? (graphs.find(({ Guid }) => Guid === worldGuid) ?? graphs[0])?.Graph : set;
  if (!(scene instanceof XomObject)) throw new BadInput(`the ${mesh.type} has no geometry`);
  return scene;
}

const rotateOrders = ["XYZ", "YZX", "ZXY", "XZY", "YXZ", "ZYX"];

export function matrixOf(core: XomObject | undefined): readonly number[] {
  const stored = core ? vectorOf(core, "Matrix") : [];
  if (!core || stored.length !== 12) return identity;
  const matrix = [0, 1, 2, 3].flatMap((column) => [...stored.slice(column * 3, column * 3 + 3), column === 3 ? 1 : 0]);
  if (!isIdentity(matrix) || !("Translate" in core.fields)) return matrix;
  // In a loose scene the matrix may never have been computed from the parts.
  const rotate = (angles: number[], order = "XYZ"): void => {
    for (const axis of [...order].reverse() as ("X" | "Y" | "Z")[]) {
      mat4[`rotate${axis}`](matrix, matrix, angles["XYZ".indexOf(axis)] ?? 0);
    }
  };
  mat4.translate(matrix, matrix, vectorOf(core, "Translate"));
  rotate(vectorOf(core, "JointOrientation"));
  rotate(vectorOf(core, "Rotate"), rotateOrders[Number(core.fields.RotateOrder)]);
  rotate(vectorOf(core, "RotateAxis"));
  return mat4.scale(matrix, matrix, vectorOf(core, "Scale")) as number[];
}

export function primitiveOf(file: XomFile, shape: XomObject): Primitive | undefined {
  const geometry = refOf(shape, "Geometry");
  if (!geometry) return undefined;
  const fail = (problem: string): never => {
    throw new BadInput(`object #${file.objects.indexOf(geometry) + 1} ${geometry.type}: ${problem}`);
  };
  if (geometry.type !== "XIndexedTriangleSet") fail("only an XIndexedTriangleSet can be converted");
  const set = (field: string, type: string, list: string): Float32Array | undefined => {
    const object = refOf(geometry, field);
    if (object && object.type !== type) fail(`its ${field} is a ${object.type}, and only a ${type} can be converted`);
    const values = object && (decoded(object)[list] as Float32Array);
    return values?.length ? values : undefined;
  };
  const primitive = {
    name: nameOf(shape) ?? "",
    positions: set("CoordSet", "XCoord3fSet", "Coord") ?? new Float32Array(),
    normals: set("NormalSet", "XNormal3fSet", "Normal"),
    texCoords: set("TexCoordSet", "XTexCoord2fSet", "TexCoord"),
    indices: new Uint32Array(set("IndexSet", "XIndexSet", "Index") ?? []),
  };
  const flaw = flawOf(primitive);
  if (flaw) fail(flaw);
  return primitive.indices.length > 0 ? primitive : undefined;
}

export const isShape = ({ schema }: XomFile, { type }: XomObject): boolean => schema.isA(type, "XShape");

/** The node tree of a descriptor, a graph set or a node. Vertex data is shared with the file. */
export function readMesh(file: XomFile, mesh: XomObject): MeshNode[] {
  const primitives = new Map<XomObject, Primitive | undefined>();
  const primitivesOf = (shape: XomObject): Primitive[] => {
    if (!primitives.has(shape)) primitives.set(shape, primitiveOf(file, shape));
    return [primitives.get(shape) ?? []].flat();
  };
  let visited = 0;
  const visit = (node: XomObject, depth: number): MeshNode => {
    const members = isShape(file, node) ? [node] : refsOf(node, "Children");
    visited += members.length;
    if (depth > meshLimits.depth || visited > meshLimits.nodes) {
      throw new BadInput(
        `the mesh contains itself, or has over ${meshLimits.depth} levels or ${meshLimits.nodes} nodes`,
      );
    }
    const matrix = matrixOf(refOf(node, "Core"));
    if (!matrix.every(Number.isFinite)) {
      throw new BadInput(
        `object #${file.objects.indexOf(node) + 1} ${node.type}, field Core: its matrix is not finite`,
      );
    }
    return {
      name: nameOf(node) ?? "",
      matrix,
      primitives: members.filter((member) => isShape(file, member)).flatMap(primitivesOf),
      children: members.filter((member) => !isShape(file, member)).map((child) => visit(child, depth + 1)),
    };
  };
  const scene = sceneOf(mesh);
  const root = visit(scene, 0);
  // The plain node at the top only gathers the groups.
  return scene.type === "XInteriorNode" && root.primitives.length === 0 ? [...root.children] : [root];
}

/** The shader of the first shape that has one. */
export function shaderOf(file: XomFile, mesh: XomObject): XomObject | undefined {
  const seen = new Set<XomObject>();
  for (const pending = [sceneOf(mesh)]; pending.length > 0; ) {
    const node = pending.pop() as XomObject;
    if (seen.size === seen.add(node).size) continue;
    const shader = isShape(file, node) && refOf(node, "Shader");
    if (shader) return shader;
    for (const child of refsOf(node, "Children").reverse()) pending.push(child);
  }
  return undefined;
}
