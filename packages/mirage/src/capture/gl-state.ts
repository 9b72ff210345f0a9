import type { GlContext } from "@melange/gl";
import { addressOf } from "@melange/native";
import { floatValue, upperHex } from "./decode.ts";
import { enumValue, type Registry } from "./registry-format.ts";
import { arraysByLength, capabilities, hashed, integers, parts, switches } from "./state-keys.ts";

const mostUnits = 8;

function fnv1a(floats: Float32Array): number {
  let hash = 0x811c9dc5;
  for (const byte of new Uint8Array(floats.buffer)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** Asks GL by the names of enums. What the driver lacks is `undefined`. */
class Queries {
  readonly #gl: GlContext;
  readonly #registry: Registry;
  readonly #answer = new Int32Array(16);

  constructor(gl: GlContext, registry: Registry) {
    this.#gl = gl;
    this.#registry = registry;
  }

  ask(getter: string, ...names: string[]): Int32Array<ArrayBuffer> | undefined {
    const enums = names.map((name) => enumValue(this.#registry, name));
    this.#gl.call(getter, ...enums, addressOf(this.#answer.fill(0)));
    return this.#gl.takeErrors() ? undefined : this.#answer;
  }

  integer(name: string): number | undefined {
    return this.ask("glGetIntegerv", name)?.[0];
  }

  floats(name: string, length: number): Float32Array | undefined {
    const answer = this.ask("glGetFloatv", name);
    return answer && new Float32Array(answer.buffer).slice(0, length);
  }

  environment(): number | undefined {
    return this.ask("glGetTexEnviv", "TEXTURE_ENV", "TEXTURE_ENV_MODE")?.[0];
  }
}

function readUnits(gl: GlContext, get: Queries, firstUnit: number): object[] {
  const [active, clientActive] = [get.integer("ACTIVE_TEXTURE"), get.integer("CLIENT_ACTIVE_TEXTURE")];
  const select = (unit = firstUnit, clientUnit = firstUnit): void => {
    gl.call("glActiveTexture", unit);
    gl.call("glClientActiveTexture", clientUnit);
  };
  const units = Array.from({ length: Math.min(get.integer("MAX_TEXTURE_COORDS") ?? 1, mostUnits) }, (_, unit) => {
    select(firstUnit + unit, firstUnit + unit);
    return {
      unit,
      binding2D: get.integer("TEXTURE_BINDING_2D"),
      enabled2D: Boolean(get.integer("TEXTURE_2D")),
      envMode: get.environment(),
      texCoordArray: Boolean(get.integer("TEXTURE_COORD_ARRAY")),
      bindingCube: get.integer("TEXTURE_BINDING_CUBE_MAP"),
      binding3D: get.integer("TEXTURE_BINDING_3D"),
    };
  });
  select(active, clientActive);
  return units;
}

/** The `values` of a capture's state. It changes nothing, but clears GL's errors. */
export function readGlState(gl: GlContext, registry: Registry): Record<string, unknown> {
  const get = new Queries(gl, registry);
  const values: Record<string, unknown> = {};
  gl.takeErrors();

  for (const [key, name] of Object.entries({ ...switches, ...integers })) {
    const value = get.integer(name);
    values[key] = value !== undefined && key.endsWith("Mask") ? value >>> 0 : value;
  }
  for (const [name, keys] of Object.entries(parts)) {
    const answer = get.ask("glGetIntegerv", name);
    for (const [index, key] of keys.entries()) values[key] = answer?.[index];
  }
  for (const [length, arrays] of Object.entries(arraysByLength)) {
    for (const [key, name] of Object.entries(arrays)) {
      const floats = get.floats(name, Number(length));
      values[key] = floats && Array.from(floats, (value) => floatValue(value));
      if (floats && hashed.includes(key)) values[`${key}Hash`] = floatValue(fnv1a(floats));
    }
  }
  for (const name of capabilities)
    values[`enabled_${upperHex(enumValue(registry, name))}`] = Boolean(get.integer(name));

  const arbBinding = (stage: string): number | undefined =>
    gl.hasExtension(`GL_ARB_${stage.toLowerCase()}_program`)
      ? get.ask("glGetProgramivARB", `${stage}_PROGRAM_ARB`, "PROGRAM_BINDING_ARB")?.[0]
      : undefined;
  return {
    ...values,
    alphaRef: floatValue(get.floats("ALPHA_TEST_REF", 1)?.[0] ?? 0),
    texEnvMode: get.environment(),
    colorMask: get.floats("COLOR_WRITEMASK", 4)?.reduce((mask, on, bit) => mask | (on << bit), 0),
    arbVpBinding: arbBinding("VERTEX"),
    arbFpBinding: arbBinding("FRAGMENT"),
    textureUnits: readUnits(gl, get, enumValue(registry, "TEXTURE0")),
  };
}
