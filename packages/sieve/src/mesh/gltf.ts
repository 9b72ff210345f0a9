import { type Accessor, Document, type Primitive as GltfPrimitive, type Mesh, type Node } from "@gltf-transform/core";
import { mat3, mat4, vec3 } from "gl-matrix";
import { BadInput } from "../errors.ts";
import { type Decode, materialReader } from "./gltf-material.ts";
import { flattened, identity, type MeshNode, meshLimits, type Primitive } from "./mesh.ts";

type Matrix = Parameters<Node["setMatrix"]>[0];

function eachVector(values: Float32Array, change: (vector: Float32Array) => unknown): Float32Array {
  const changed = values.slice();
  for (let start = 0; start < changed.length; start += 3) change(changed.subarray(start, start + 3));
  return changed;
}

/** glTF demands unit normals. Those that already are keep their exact values. */
function unit(normal: Float32Array): void {
  const length = vec3.length(normal);
  if (Math.abs(length - 1) < 1e-4) return;
  if (length > 0 && Number.isFinite(length)) vec3.normalize(normal, normal);
  else normal.set([0, 1, 0]);
}

/** Whether translation, rotation and scale can express a matrix, which glTF demands of a node. */
function isPlain(matrix: readonly number[]): boolean {
  const [x, y, z] = [0, 4, 8].map((start) => vec3.normalize([], matrix.slice(start, start + 3))) as [vec3, vec3, vec3];
  const skew = Math.abs(vec3.dot(x, y)) + Math.abs(vec3.dot(y, z)) + Math.abs(vec3.dot(z, x));
  return skew < 1e-5 && mat4.determinant(matrix) !== 0;
}

/** Moves a matrix into the vertices. */
function baked(primitive: Primitive, matrix: readonly number[]): Primitive {
  const turn = mat3.normalFromMat4([], matrix) ?? mat3.create();
  const { name, positions, normals, texCoords, indices } = primitive;
  return {
    ...{ name, texCoords, indices: mat4.determinant(matrix) < 0 ? indices.toReversed() : indices },
    positions: eachVector(positions, (position) => vec3.transformMat4(position, position, matrix)),
    normals: normals && eachVector(normals, (normal) => vec3.transformMat3(normal, normal, turn)),
  };
}

/** One node and mesh for each primitive or, with `keepNodes`, the named tree. There are no materials. */
export function toGltf(name: string, nodes: readonly MeshNode[], { keepNodes = false } = {}): Document {
  const parts = flattened(nodes);
  if (parts.length === 0) throw new BadInput(`the mesh ${name} has no triangles`);
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type: "VEC3" | "VEC2" | "SCALAR", values: Float32Array | Uint32Array): Accessor =>
    document
      .createAccessor("", buffer)
      .setType(type)
      .setArray(values as Float32Array<ArrayBuffer>);
  const meshes = new Map<Primitive, Mesh>();
  const meshOf = (primitive: Primitive): Mesh => {
    const { name, positions, normals, texCoords, indices } = primitive;
    const known = meshes.get(primitive);
    if (known) return known;
    const part = document.createPrimitive().setIndices(accessor("SCALAR", indices));
    part.setAttribute("POSITION", accessor("VEC3", positions));
    if (normals) part.setAttribute("NORMAL", accessor("VEC3", eachVector(normals, unit)));
    if (texCoords) part.setAttribute("TEXCOORD_0", accessor("VEC2", texCoords));
    const mesh = document.createMesh(name).addPrimitive(part);
    meshes.set(primitive, mesh);
    return mesh;
  };
  const nodeOf = ({ name, matrix, primitives, children }: MeshNode, above: readonly number[] = identity): Node => {
    const node = document.createNode(name);
    const whole = mat4.multiply([], above, matrix) as number[];
    const rest = isPlain(whole) ? identity : whole;
    if (rest === identity) node.setMatrix(whole as Matrix);
    for (const [index, primitive] of primitives.entries()) {
      const mesh = meshOf(rest === identity ? primitive : baked(primitive, rest));
      if (index === 0) node.setMesh(mesh);
      else node.addChild(document.createNode(primitive.name).setMesh(mesh).setExtras({ xomShape: true }));
    }
    for (const child of children) node.addChild(nodeOf(child, rest));
    return node;
  };
  const scene = document.createScene(name);
  for (const node of keepNodes ? nodes : parts) scene.addChild(nodeOf(node));
  document.getRoot().setDefaultScene(scene);
  return document;
}

function floatsOf(part: GltfPrimitive, semantic: string, width: number): Float32Array | undefined {
  const accessor = part.getAttribute(semantic);
  if (!accessor) return undefined;
  if (accessor.getElementSize() !== width) throw new BadInput(`a ${semantic} attribute is a ${accessor.getType()}`);
  const values = new Float32Array(accessor.getCount() * width);
  const element: number[] = [];
  for (let index = 0; index < accessor.getCount(); index++)
    values.set(accessor.getElement(index, element), index * width);
  return values;
}

const [triangles, strip, fan] = [4, 5, 6];

function trianglesOf(mode: number, order: Uint32Array): Uint32Array {
  if (mode === triangles) return order;
  return Uint32Array.from({ length: Math.max(0, order.length - 2) * 3 }, (_, place) => {
    const first = Math.floor(place / 3);
    const corners =
      mode === fan ? [first + 1, first + 2, 0] : [first, first + 1 + (first % 2), first + 2 - (first % 2)];
    return order[corners[place % 3] as number] as number;
  });
}

function primitiveOf(name: string, part: GltfPrimitive, materialOf?: ReturnType<typeof materialReader>): Primitive {
  const positions = floatsOf(part, "POSITION", 3);
  if (!positions || ![triangles, strip, fan].includes(part.getMode())) {
    throw new BadInput(`the mesh "${name}" has points or lines, and only triangles can be converted`);
  }
  const stored = part.getIndices()?.getArray();
  const order = stored ? new Uint32Array(stored) : Uint32Array.from({ length: positions.length / 3 }, (_, at) => at);
  const plain = { name, positions, normals: floatsOf(part, "NORMAL", 3), indices: trianglesOf(part.getMode(), order) };
  const source = part.getMaterial();
  const material = (source && materialOf?.(source)) ?? undefined;
  if (!material?.texture)
    return { ...plain, texCoords: floatsOf(part, "TEXCOORD_0", 2), ...(material && { material }) };
  const texCoords = floatsOf(part, `TEXCOORD_${source?.getBaseColorTextureInfo()?.getTexCoord()}`, 2);
  if (!texCoords) throw new BadInput(`the mesh "${name}" has a texture but no UVs for it`);
  // V runs down in glTF, and up in the game.
  return { ...plain, material, texCoords: texCoords.map((value, index) => (index % 2 === 1 ? 1 - value : value)) };
}

/** The nodes of the default scene or, in a file that has none, every mesh. With `decode`, their materials too. */
export function fromGltf(document: Document, decode?: Decode): MeshNode[] {
  const materialOf = decode && materialReader(decode);
  const root = document.getRoot();
  const converted = new Map<Mesh, Primitive[]>();
  const primitivesOf = (mesh: Mesh | null): Primitive[] => {
    if (!mesh) return [];
    const primitives =
      converted.get(mesh) ?? mesh.listPrimitives().map((part) => primitiveOf(mesh.getName(), part, materialOf));
    converted.set(mesh, primitives);
    return primitives;
  };
  const isExtraShape = (node: Node): boolean =>
    node.getExtras().xomShape === true && node.listChildren().length === 0 && mat4.equals(node.getMatrix(), identity);
  const visit = (node: Node, depth: number): MeshNode => {
    if (depth > meshLimits.depth) throw new BadInput(`its nodes are over ${meshLimits.depth} levels deep`);
    const children = node.listChildren();
    return {
      name: node.getName(),
      matrix: node.getMatrix(),
      primitives: [node, ...children.filter(isExtraShape)].flatMap((shape) => primitivesOf(shape.getMesh())),
      children: children.filter((child) => !isExtraShape(child)).map((child) => visit(child, depth + 1)),
    };
  };
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  if (tops.length > 0) return tops.map((node) => visit(node, 0));
  return root
    .listMeshes()
    .map((mesh) => ({ name: mesh.getName(), matrix: identity, primitives: primitivesOf(mesh), children: [] }));
}
