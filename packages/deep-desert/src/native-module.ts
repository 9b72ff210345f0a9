import * as native from "@melange/native";
import * as layout from "@melange/native/layout";
import type { ImportableModule, Importer } from "@melange/sandbox";
import { codeChanger } from "./code-changes.ts";
import { checkedMemory } from "./portable/checked-memory.ts";
import type { RawGame } from "./portable/raw-game.ts";
import { type Owned, registrar } from "./portable/registrar.ts";

const { u8, u16, u32, u64, i8, i16, i32, f32, f64, bool, nothing } = layout;
const scalars = new Set<unknown>([u8, u16, u32, u64, i8, i16, i32, f32, f64, bool, nothing]);

/** Makes the struct views among a function's arguments and results check their accesses too. */
function viewingThrough<Declared extends layout.Signature>(memory: layout.Memory, declared: Declared): Declared {
  const checked = (type: layout.NativeType<unknown>): layout.NativeType<unknown> =>
    scalars.has(type) ? type : { ...type, read: (_, address) => type.read(memory, address) };
  return { ...declared, params: Array.from(declared.params, checked), returns: checked(declared.returns) };
}

function exportsFor(importer: Importer, memory: layout.Memory): object {
  const change = codeChanger(importer.mod);
  const own = registrar(importer, native.guard);

  type Site = native.Target & layout.Signature;
  return {
    ...layout,
    memory,
    addressOf: native.addressOf,
    checkSite: native.checkSite,
    findExport: (dll: string | undefined, name: string) => native.guard.shield(() => native.findExport(dll, name)),
    findModule: (dll?: string) => native.guard.shield(() => native.findModule(dll)),
    nativeCaller: (signature: layout.Signature) => native.nativeCaller(viewingThrough(memory, signature)),
    nativeFunction: (site: layout.FunctionSite) => {
      if (site.startsWith) native.checkSite(site);
      return native.nativeFunction(viewingThrough(memory, site));
    },
    hookFunction(target: Site, handlers: native.FunctionHandlers<Site, unknown>): Owned {
      const site = viewingThrough(memory, target);
      return own([handlers.onEnter, handlers.onLeave], (onEnter, onLeave) =>
        change(() => native.hookFunction(site, { onEnter, onLeave })),
      );
    },
    observeFunction(target: Site, observer: unknown = null, { ...options }: { textArgument?: number } = {}): Owned {
      const site = viewingThrough(memory, target);
      return own([observer], (wrapped) => change(() => native.observeFunction(site, wrapped, options)));
    },
    hookInstruction({ ...site }: layout.CodeSite, handler: unknown = null): Owned {
      return own([handler], (wrapped) => change(() => native.hookInstruction(site, wrapped)));
    },
    patchBytes({ ...site }: layout.CodeSite, replacement: ArrayLike<number>): Owned {
      const bytes = Uint8Array.from(replacement);
      return own([], () => change(() => native.patchBytes(site, bytes)));
    },
    nativeCallback(signature: layout.Signature, body: (...args: never[]) => unknown): Owned & { address: number } {
      const declared = viewingThrough(memory, signature);
      const { returns } = declared;
      const [raw, zero] = returns === u64 ? [BigInt, 0n] : [Number, 0];
      // Converted under the mod's guard, so that a bad result is its fault. After a fault the caller gets zero.
      const converting = (...args: unknown[]): unknown => {
        const result = Reflect.apply(body, undefined, args);
        return raw(result?.address ?? result ?? 0);
      };
      let address = 0;
      const { dispose } = own([converting], (answer: typeof converting) => {
        const scalar = { ...declared, returns: scalars.has(returns) ? returns : u32 };
        const made = native.nativeCallback(scalar, (...args) => answer(...args) ?? zero);
        address = made.address;
        return made;
      });
      return { address, dispose };
    },
  };
}

/** `melange:native`: what `@melange/native` offers the host, with checked memory and with the mod as the owner. */
export function nativeModule(game: RawGame): ImportableModule {
  return {
    specifier: "melange:native",
    create: (importer) => exportsFor(importer, checkedMemory(native.memory, game)),
  };
}
