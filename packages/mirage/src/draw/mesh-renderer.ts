// Loaded only once a mod has a mesh.
import { Unavailable } from "@melange/core";
import { compileShader, GL, GlBatch, type GlContext, linkProgram } from "@melange/gl";
import { addressOf } from "@melange/native";
import type { Camera } from "../stages/index.ts";
import { type Geometry, strides } from "./portable/geometry.ts";
import type { TextureNames } from "./portable/hud-list.ts";
import type { KeptMesh } from "./portable/kept-meshes.ts";
import type { MeshDraw, MeshLook } from "./portable/mesh-list.ts";

/** What differs from draw to draw, by its first float: the model, the tint, the light and ambient, and two switches. */
const [MODEL, TINT, LIGHT, SWITCHES] = [0, 16, 20, 24];
const drawFloats = 28;

// Normals turn by the model's cofactors, which unlike its inverse also exist for a flattened mesh.
const vertexShader = `#version 120
uniform vec4 draw[${drawFloats / 4}];
void main() {
  vec3 x = draw[0].xyz, y = draw[1].xyz, z = draw[2].xyz;
  vec3 normal = dot(gl_Normal, gl_Normal) > 0.0 ? normalize(gl_Normal) : vec3(0.0, 1.0, 0.0);
  normal = mat3(cross(y, z), cross(z, x), cross(x, y)) * (dot(x, cross(y, z)) < 0.0 ? -normal : normal);
  vec4 light = draw[${LIGHT / 4}], switches = draw[${SWITCHES / 4}];
  float shade = mix(max(dot(normal, light.xyz) / max(length(normal), 1e-18), 0.0), 1.0, light.w);
  vec4 colour = switches.y > 0.0 ? clamp(gl_Color, 0.0, 1.0) : vec4(1.0);
  gl_FrontColor = colour * draw[${TINT / 4}] * vec4(vec3(shade), 1.0);
  gl_TexCoord[0] = vec4(gl_MultiTexCoord0.xy, switches.x, 0.0);
  gl_Position = gl_ProjectionMatrix * (mat4(draw[0], draw[1], draw[2], draw[3]) * gl_Vertex);
}`;

const fragmentShader = `#version 120
uniform sampler2D image;
void main() {
  gl_FragColor = gl_Color * mix(vec4(1.0), texture2D(image, gl_TexCoord[0].xy), gl_TexCoord[0].z);
}`;

function buildProgram(gl: GlContext): number {
  const shaders = [
    compileShader(gl, GL.VERTEX_SHADER, vertexShader),
    compileShader(gl, GL.FRAGMENT_SHADER, fragmentShader),
  ];
  const { name, log } =
    shaders.find(({ name }) => name === 0) ??
    linkProgram(
      gl,
      shaders.map(({ name }) => name),
    );
  if (name === 0) throw new Unavailable(`the graphics driver refuses their shader: ${log.trim()}`);
  return name;
}

/** Draws meshes in one context, in one switch to the game's fiber. Lighting and placing are the GPU's work. */
export class MeshRenderer {
  readonly #gl: GlContext;
  readonly #batch: GlBatch;
  readonly #program: number;
  readonly #location: number;
  /** For the vertices, and for the indices. */
  readonly #buffers = new Map<KeptMesh, Uint32Array<ArrayBuffer>>();
  #uniforms = new Float32Array(0);

  /** Throws `Unavailable`. */
  constructor(gl: GlContext) {
    this.#gl = gl;
    this.#batch = new GlBatch(gl);
    this.#program = buildProgram(gl);
    const name = Buffer.from("draw\0");
    this.#location = gl.call("glGetUniformLocation", this.#program, addressOf(name));
  }

  /** GL's state must have been borrowed. */
  draw(draws: readonly MeshDraw[], camera: Camera, nameOf: TextureNames): void {
    if (this.#uniforms.length < draws.length * drawFloats)
      this.#uniforms = new Float32Array(2 * draws.length * drawFloats);
    const uniforms = addressOf(this.#uniforms);
    const batch = this.#batch.clear();
    batch.add("glUseProgram", this.#program);
    batch.add("glMatrixMode", GL.PROJECTION);
    batch.add("glLoadMatrixf", addressOf(camera.viewProjection));
    batch.add("glFrontFace", GL.CCW);
    batch.add("glCullFace", GL.BACK);
    batch.add("glEnable", GL.BLEND);
    for (const array of [GL.VERTEX_ARRAY, GL.NORMAL_ARRAY, GL.TEXTURE_COORD_ARRAY])
      batch.add("glEnableClientState", array);
    let last: MeshDraw | undefined;
    let indices = 0;
    for (let index = 0; index < draws.length; index++) {
      const draw = draws[index] as MeshDraw;
      const { geometry, texture, look } = draw;
      const name = nameOf(texture);
      if (texture !== 0 && name === 0) continue;
      if (texture !== last?.texture) batch.add("glBindTexture", GL.TEXTURE_2D, name);
      if (geometry !== last?.geometry) indices = this.#recordArrays(geometry);
      this.#recordLook(look, last?.look);
      this.#fillUniforms(draw, index * drawFloats);
      batch.add("glUniform4fv", this.#location, drawFloats / 4, uniforms + 4 * index * drawFloats);
      batch.add("glDrawElements", GL.TRIANGLES, geometry.indices.length, GL.UNSIGNED_SHORT, indices);
      last = draw;
    }
    // Shapes and sprites follow.
    batch.add("glUseProgram", 0);
    for (const target of [GL.ARRAY_BUFFER, GL.ELEMENT_ARRAY_BUFFER]) batch.add("glBindBuffer", target, 0);
    batch.add("glDisableClientState", GL.NORMAL_ARRAY);
    batch.add("glDisable", GL.CULL_FACE);
    batch.run();
  }

  /** Those of freed meshes. */
  deleteBuffers(): void {
    for (const [mesh, names] of this.#buffers) {
      if (!mesh.freed) continue;
      this.#gl.call("glDeleteBuffers", names.length, addressOf(names));
      this.#buffers.delete(mesh);
    }
  }

  /** Gives where the indices are. */
  #recordArrays(geometry: Geometry | KeptMesh): number {
    const batch = this.#batch;
    const names =
      "freed" in geometry && !geometry.freed ? (this.#buffers.get(geometry) ?? this.#upload(geometry)) : undefined;
    batch.add("glBindBuffer", GL.ARRAY_BUFFER, names?.[0] ?? 0);
    batch.add("glBindBuffer", GL.ELEMENT_ARRAY_BUFFER, names?.[1] ?? 0);
    const start = names ? 0 : addressOf(geometry.vertices);
    const stride = 4 * geometry.stride;
    const hasColours = geometry.stride === strides.pntc;
    batch.add("glVertexPointer", 3, GL.FLOAT, stride, start);
    batch.add("glNormalPointer", GL.FLOAT, stride, start + 12);
    batch.add("glTexCoordPointer", 2, GL.FLOAT, stride, start + 24);
    batch.add(hasColours ? "glEnableClientState" : "glDisableClientState", GL.COLOR_ARRAY);
    if (hasColours) batch.add("glColorPointer", 4, GL.FLOAT, stride, start + 32);
    return names ? 0 : addressOf(geometry.indices);
  }

  /** At once, ahead of the batch. */
  #upload(mesh: KeptMesh): Uint32Array<ArrayBuffer> {
    const gl = this.#gl;
    const names = new Uint32Array(2);
    gl.call("glGenBuffers", names.length, addressOf(names));
    for (const [index, data] of [mesh.vertices, mesh.indices].entries()) {
      const target = index === 0 ? GL.ARRAY_BUFFER : GL.ELEMENT_ARRAY_BUFFER;
      gl.call("glBindBuffer", target, names[index] as number);
      gl.call("glBufferData", target, data.byteLength, addressOf(data), GL.STATIC_DRAW);
    }
    this.#buffers.set(mesh, names);
    return names;
  }

  #recordLook({ blend, cull, depthWrite, xray }: MeshLook, last: MeshLook | undefined): void {
    const batch = this.#batch;
    if (blend !== last?.blend)
      batch.add("glBlendFunc", GL.SRC_ALPHA, blend === "additive" ? GL.ONE : GL.ONE_MINUS_SRC_ALPHA);
    if (cull !== last?.cull) batch.add(cull ? "glEnable" : "glDisable", GL.CULL_FACE);
    if (xray !== last?.xray) batch.add(xray ? "glDisable" : "glEnable", GL.DEPTH_TEST);
    if (depthWrite !== last?.depthWrite) batch.add("glDepthMask", Number(depthWrite));
  }

  #fillUniforms({ geometry, texture, model, rgba, look }: MeshDraw, at: number): void {
    const floats = this.#uniforms;
    for (let index = 0; index < 16; index++) floats[at + MODEL + index] = model[index] as number;
    for (let index = 0; index < 4; index++) floats[at + TINT + index] = ((rgba >> (24 - 8 * index)) & 0xff) / 255;
    for (let index = 0; index < 3; index++) floats[at + LIGHT + index] = look.light[index] as number;
    floats[at + LIGHT + 3] = look.lit ? look.ambient : 1;
    floats[at + SWITCHES] = Number(texture !== 0);
    floats[at + SWITCHES + 1] = Number(geometry.stride === strides.pntc);
  }
}
