import { mat4 } from "gl-matrix";
import { addObject, newXom } from "../edit.ts";
import { BadInput, Refused } from "../errors.ts";
import { nameOf } from "../fields.ts";
import type { XomFile, XomObject } from "../model.ts";
import type { Schema } from "../schema/schema.ts";
import { shaderMaker } from "./material.ts";
import { flattened, flawOf, isIdentity, type MeshNode, meshLimits, type Primitive } from "./mesh.ts";
import { graphsOf, worldGuid } from "./read.ts";

/** Marks the entries of a bundle's root. */
const resourceGuid = "99cc436e6fbef54b85d2bfcdf9ae4283";

export interface MeshOptions {
  readonly section?: number;
  /** An object of the target file, in place of the primitives' own materials. */
  readonly shader?: XomObject | null;
  /** Keeps a named group for each node, in place of one numbered group for each primitive. */
  readonly keepNodes?: boolean;
}

/** A bundle with no resources yet. */
export function newBundle(schema?: Schema): XomFile {
  const file = newXom(schema);
  file.root = addObject(file, "XGraphSet");
  return file;
}

/** For `Rz * Ry * Rx`, of a matrix whose axes have these lengths. */
function anglesOf(matrix: readonly number[], scale: readonly number[]): number[] {
  const at = (column: number, row: number): number => (matrix[column * 4 + row] as number) / (scale[column] || 1);
  const across = Math.hypot(at(0, 0), at(0, 1));
  const y = Math.atan2(-at(0, 2), across);
  // Turned by a right angle about Y, the other two turn about one axis.
  if (across < 1e-6) return [Math.atan2(-at(2, 1), at(1, 1)), y, 0];
  return [Math.atan2(at(1, 2), at(2, 2)), y + 0, Math.atan2(at(0, 1), at(0, 0))];
}

/** The matrix is what is drawn. A clip that animates one part takes the others from here. */
function addTransform(file: XomFile, matrix: readonly number[]): XomObject | null {
  if (isIdentity(matrix)) return null;
  const columns = [0, 4, 8, 12].map((start) => matrix.slice(start, start + 3));
  const mirrors = mat4.determinant(matrix) < 0;
  const Scale = columns.slice(0, 3).map((axis, index) => Math.hypot(...axis) * (mirrors && index === 0 ? -1 : 1));
  const [Translate, Rotate] = [matrix.slice(12, 15), anglesOf(matrix, Scale)];
  return addObject(file, "XTransform", { Matrix: columns.flat(), Translate, Rotate, Scale });
}

function addGeometry(file: XomFile, primitive: Primitive): XomObject {
  const { name, positions, normals, texCoords, indices } = primitive;
  const flaw = flawOf(primitive);
  if (flaw) throw new BadInput(`primitive "${name}": ${flaw}`);
  if (positions.length / 3 > meshLimits.vertices) {
    const problem = `it has ${positions.length / 3} vertices, and the game takes ${meshLimits.vertices} at most`;
    throw new Refused(`primitive "${name}": ${problem}. Split it, or simplify it`);
  }
  return addObject(file, "XIndexedTriangleSet", {
    CoordSet: addObject(file, "XCoord3fSet", { Coord: positions }),
    NormalSet: normals ? addObject(file, "XNormal3fSet", { Normal: normals }) : null,
    TexCoordSet: texCoords ? addObject(file, "XTexCoord2fSet", { TexCoord: texCoords }) : null,
    IndexSet: addObject(file, "XIndexSet", { Index: new Uint16Array(indices) }),
    PrimitiveCount: indices.length / 3,
  });
}

/** Adds a mesh and gives its descriptor. If the file is a bundle, its root lists the mesh too. */
export function addMesh(file: XomFile, name: string, nodes: readonly MeshNode[], options: MeshOptions = {}): XomObject {
  const { section = 0, shader = null, keepNodes = false } = options;
  if (file.objects.some((object) => object.type === "XMeshDescriptor" && nameOf(object) === name)) {
    throw new Refused(`there is already a mesh ${name}`);
  }
  const parts = flattened(nodes);
  if (parts.length === 0) throw new BadInput("it has no triangles");
  const geometries = new Map<Primitive, XomObject>();
  const shaderFor = shaderMaker(file);
  const addShape = (primitive: Primitive): XomObject => {
    const Geometry = geometries.get(primitive) ?? addGeometry(file, primitive);
    geometries.set(primitive, Geometry);
    const Shader = shader ?? (primitive.material ? shaderFor(primitive.material) : null);
    return addObject(file, "XShape", { Name: primitive.name, Shader, Geometry });
  };
  const addNumbered = ({ matrix, primitives }: MeshNode, index: number): XomObject => {
    const Core = addTransform(file, matrix);
    return addObject(file, "XGroup", { Name: `${name}_group_${index}`, Core, Children: primitives.map(addShape) });
  };
  const addNamed = ({ name: Name, matrix, primitives, children }: MeshNode): XomObject => {
    const [Core, shapes] = [addTransform(file, matrix), primitives.map(addShape)];
    const own = shapes.length > 0 ? [addObject(file, "XGroup", { Name: `${Name}Shape`, Children: shapes })] : [];
    return addObject(file, "XGroup", { Name, Core, Children: [...own, ...children.map(addNamed)] });
  };

  const Children = keepNodes ? nodes.map(addNamed) : parts.map(addNumbered);
  const world = addObject(file, "XInteriorNode", { Name: name, Children });
  const GraphSet = addObject(file, "XGraphSet", { Graphs: [{ Guid: worldGuid, Graph: world, Name: "world" }] });
  const descriptor = addObject(file, "XMeshDescriptor", { ResourceId: name, SectionId: section, GraphSet, Flags: 8 });
  return listInBundle(file, descriptor);
}

/** Lists a descriptor in the file's root, if that is a bundle's. */
export function listInBundle(file: XomFile, descriptor: XomObject): XomObject {
  const entries = file.root?.type === "XGraphSet" ? graphsOf(file.root) : undefined;
  if (entries?.every(({ Guid }) => Guid === resourceGuid)) {
    entries.push({ Guid: resourceGuid, Graph: descriptor, Name: nameOf(descriptor) ?? "" });
  }
  return descriptor;
}
