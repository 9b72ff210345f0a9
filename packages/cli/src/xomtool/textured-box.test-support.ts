import { PNG } from "pngjs";

/** The four corners of the texture, as an image viewer shows it. */
export const quarters = {
  topLeft: [255, 0, 0],
  topRight: [0, 255, 0],
  bottomLeft: [0, 0, 255],
  bottomRight: [255, 255, 0],
};

function texture(): Buffer {
  const image = new PNG({ width: 32, height: 32 });
  const colours = Object.values(quarters);
  for (let at = 0; at < 32 * 32; at++)
    image.data.set([...(colours[2 * (at >> 9) + ((at >> 4) & 1)] ?? []), 255], 4 * at);
  return PNG.sync.write(image);
}

/** A box as an editor exports it, with a camera and a lamp. Each side shows the texture upright. */
export function texturedBox(half: number): object {
  const [positions, normals, uvs, indices] = [[], [], [], []] as [number[], number[], number[], number[]];
  // Each face by its normal, and by the directions of right and up on it.
  const faces = [
    [0, 0, 1, 1, 0, 0, 0, 1, 0],
    [1, 0, 0, 0, 0, -1, 0, 1, 0],
    [0, 0, -1, -1, 0, 0, 0, 1, 0],
    [-1, 0, 0, 0, 0, 1, 0, 1, 0],
    [0, 1, 0, 1, 0, 0, 0, 0, -1],
    [0, -1, 0, 1, 0, 0, 0, 0, 1],
  ];
  for (const face of faces) {
    const at = (place: number): number => face[place] ?? 0;
    indices.push(...[0, 2, 1, 1, 2, 3].map((corner) => positions.length / 3 + corner));
    for (const corner of [0, 1, 2, 3]) {
      const [u, v] = [corner & 1, corner >> 1];
      positions.push(
        ...[0, 1, 2].map((axis) => half * (at(axis) + (2 * u - 1) * at(3 + axis) + (1 - 2 * v) * at(6 + axis))),
      );
      normals.push(...face.slice(0, 3));
      uvs.push(u, v);
    }
  }
  const parts = [
    new Float32Array(positions),
    new Float32Array(normals),
    new Float32Array(uvs),
    new Uint16Array(indices),
  ];
  const inline = (bytes: ArrayBufferLike | Buffer, type: string): string =>
    `data:${type};base64,${Buffer.from(bytes as Buffer).toString("base64")}`;
  const counts = [24, 24, 24, 36];
  return {
    asset: { version: "2.0" },
    buffers: parts.map(({ buffer }) => ({
      uri: inline(buffer, "application/octet-stream"),
      byteLength: buffer.byteLength,
    })),
    bufferViews: parts.map(({ byteLength }, buffer) => ({ buffer, byteLength })),
    accessors: ["VEC3", "VEC3", "VEC2", "SCALAR"].map((type, at) => ({
      ...{ bufferView: at, type, count: counts[at], componentType: at === 3 ? 5123 : 5126 },
    })),
    images: [{ name: "quarters", uri: inline(texture(), "image/png"), mimeType: "image/png" }],
    textures: [{ source: 0 }],
    materials: [{ name: "paint", pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    meshes: [
      { name: "box", primitives: [{ attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 }, indices: 3, material: 0 }] },
    ],
    cameras: [{ type: "perspective", perspective: { yfov: 1, znear: 1 } }],
    nodes: [
      { name: "Box", mesh: 0 },
      { name: "Camera", camera: 0 },
      { name: "Lamp", extensions: { KHR_lights_punctual: { light: 0 } } },
    ],
    scenes: [{ nodes: [0, 1, 2] }],
  };
}
