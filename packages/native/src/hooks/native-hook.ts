import { placeCode } from "../allocate.ts";
import { type CodeSite, type FunctionSite, layOut } from "../layout/signature.ts";
import { checkSite } from "./patch.ts";
import { displace, patchJump } from "./targets.ts";
import { dword, jump, ret } from "./x86.ts";

/**
 * Has the C function `bool handler(Registers *)` run before the instruction at a site: on every thread, with the
 * runtime alive or dead, and until the process ends. The registers lie as `pushfd; pushad` leave them, right under the
 * game's stack. At a function's entry, a handler that returns true makes it return at once.
 * Throws `HookError` and changes nothing if the site is not as declared.
 */
export function hookNatively(site: CodeSite | FunctionSite, handler: number): void {
  checkSite(site);
  const { trampoline, original } = displace(site.address);
  const restore = [0x61, 0x9d]; // popad; popfd
  const skip = [...restore, ...ret("convention" in site ? layOut(site).pops : 0)];
  const stub = placeCode(32, (address) => {
    const code = [
      [0x9c, 0x60, 0xfc], // pushfd; pushad; cld
      [0x54], // push esp
      [0xb8, ...dword(handler), 0xff, 0xd0], // mov eax, handler; call eax
      [0x59], // pop ecx
      [0x84, 0xc0, 0x74, skip.length], // test al, al; jz past the skip
      skip,
      restore,
    ].flat();
    return [...code, ...jump(address + code.length, trampoline)];
  });
  patchJump(site.address, stub, original);
}
