// The objects of a mesh, for changing them in place.
import { referencesOf } from "../edit.ts";
import { BadInput } from "../errors.ts";
import { nameOf, refOf, refsOf } from "../fields.ts";
import { meshLimits, type Primitive } from "../mesh/mesh.ts";
import { isShape, matrixOf, primitiveOf, sceneOf } from "../mesh/read.ts";
import type { XomFile, XomObject } from "../model.ts";

/** All that `root` reaches, depth first, each with the object that it was first reached from. */
export function walkFrom(root: XomObject): Map<XomObject, XomObject | undefined> {
  const reached = new Map<XomObject, XomObject | undefined>();
  for (const pending: [XomObject, XomObject?][] = [[root]]; pending.length > 0; ) {
    const [object, parent] = pending.pop() as [XomObject, XomObject?];
    if (reached.has(object)) continue;
    reached.set(object, parent);
    if (!object.undecoded) for (const next of referencesOf(object).reverse()) pending.push([next, object]);
  }
  return reached;
}

interface Placed {
  readonly node: XomObject;
  /** Outermost first. */
  readonly above: readonly XomObject[];
}

/** Every node of the drawn tree, parents first. A skin's skeleton follows its shapes. */
export function nodesOf(mesh: XomObject): Placed[] {
  const nodes: Placed[] = [];
  const visit = (node: XomObject, above: readonly XomObject[]): void => {
    if (nodes.push({ node, above }) > meshLimits.nodes || above.length > meshLimits.depth) {
      throw new BadInput(
        `the mesh contains itself, or has over ${meshLimits.depth} levels or ${meshLimits.nodes} nodes`,
      );
    }
    const path = [...above, node];
    for (const child of [...refsOf(node, "Children"), refOf(node, "Skeleton") ?? []].flat()) visit(child, path);
  };
  visit(sceneOf(mesh), []);
  return nodes;
}

export interface Shape extends Placed {
  /** Its vertices are those of the file. */
  readonly primitive: Primitive;
  readonly geometry: XomObject;
}

/** The shapes that draw triangles. */
export function shapesOf(file: XomFile, mesh: XomObject): Shape[] {
  return nodesOf(mesh).flatMap(({ node, above }) => {
    const geometry = isShape(file, node) ? refOf(node, "Geometry") : undefined;
    const primitive = geometry?.type === "XIndexedTriangleSet" && primitiveOf(file, node);
    return geometry && primitive ? { node, above, geometry, primitive } : [];
  });
}

export interface MeshImage {
  readonly image: XomObject;
  readonly usedBy: readonly Shape[];
}

/** In the order in which the mesh first refers to them. */
export function imagesOf(file: XomFile, mesh: XomObject): MeshImage[] {
  const images = [...walkFrom(mesh).keys()].filter(({ type }) => type === "XImage");
  const users = new Map<XomObject, Shape[]>(images.map((image) => [image, []]));
  for (const shape of shapesOf(file, mesh)) {
    const shader = refOf(shape.node, "Shader");
    if (shader) for (const object of walkFrom(shader).keys()) users.get(object)?.push(shape);
  }
  return [...users].map(([image, usedBy]) => ({ image, usedBy }));
}

/** A line for each node, indented by its depth. */
export function treeLines(file: XomFile, mesh: XomObject): string[] {
  const shapes = new Map(shapesOf(file, mesh).map(({ node, primitive }) => [node, primitive]));
  const uses = imagesOf(file, mesh).flatMap(({ usedBy }, index) => usedBy.map(({ node }) => ({ node, index })));
  const usesByShape = Map.groupBy(uses, ({ node }) => node);
  return nodesOf(mesh).map(({ node, above }) => {
    const place = matrixOf(refOf(node, "Core")).slice(12, 15);
    const [primitive, shader, images] = [shapes.get(node), refOf(node, "Shader"), usesByShape.get(node)];
    const facts = [
      `${"  ".repeat(above.length)}${node.type} "${nameOf(node) ?? ""}"`,
      place.some(Boolean) && `at ${place.map((value) => Number(value.toFixed(3))).join(" ")}`,
      primitive && `${primitive.positions.length / 3} vertices, ${primitive.indices.length / 3} triangles`,
      shader && `shader "${nameOf(shader) ?? ""}"`,
      images && `image ${images.map(({ index }) => index).join(" ")}`,
    ];
    return facts.filter(Boolean).join(", ");
  });
}
