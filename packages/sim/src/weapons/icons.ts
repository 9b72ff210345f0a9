import {
  hudIconStems,
  iconSheets,
  imagePixelsOffset,
  renderFunctions,
  weaponLookSites,
  XImage,
} from "@melange/engine/bindings";
import { hookFunction, hookInstruction, memory } from "@melange/native";
import type { Clone, CloneNeeds, Clones } from "./clones.ts";
import type { WeaponPlan } from "./plan.ts";
import { paintIcon, sheetBytes } from "./sheet.ts";
import { iconCodeOf, idOf, panelCell } from "./tables.ts";

const { spare } = iconSheets;
const iconCodeFor = ({ k }: Clone): number => spare.sheet | ((spare.firstSlot + k) << 8);

/** A clone has its base's icon until its own is decoded. */
export function useOwnIcons({ live }: Clones, { stock }: CloneNeeds): void {
  for (const clone of live)
    if (stock.panelIcons.has(clone.name)) panelCell(memory, clone.cell).icon = iconCodeFor(clone);
}

/** The game's copy of a sheet is changed only while it goes to GL, so that no icon stays in it after the match. */
function hookSheets(codes: ReadonlyMap<string, number>, { resources, stock }: CloneNeeds): Disposable {
  return hookFunction(renderFunctions.uploadTexture, {
    onEnter(call) {
      const image = XImage.tryAt(memory, call.arg(0));
      const data = image?.format === 0 && image.width === iconSheets.side ? image.data : undefined;
      if (!image || data?.byteCount !== sheetBytes) return undefined;
      const sheet = Number(iconSheets.name.exec(resources.textAt(image.name))?.[1]);
      if (!sheet) return undefined;
      const address = data.address + imagePixelsOffset;
      const before = memory.bytes(address, sheetBytes);
      const painted = before.slice();
      for (const [name, code] of codes) {
        const icon = stock.panelIcons.get(name);
        if (icon && (code & 0xff) === sheet) paintIcon(painted, (code >> 8) & 15, icon);
      }
      memory.setBytes(address, painted);
      return { image, data: data.address, address, before };
    },
    onLeave(_, changed) {
      // The game may drop an image's pixels once they are uploaded.
      if (changed && changed.image.data?.address === changed.data) memory.setBytes(changed.address, changed.before);
    },
  });
}

function hookHud({ icons }: WeaponPlan, clones: Clones, { resources, stock }: CloneNeeds): Disposable {
  const stemOf = (name: string): string => hudIconStems[name] ?? name.replace(/^k[A-Z][a-z]+/, "").toLowerCase();
  const replacements = new Map(icons.map(({ name }) => [`${stemOf(name)}.tga`, stock.hudIcons.get(name)]));
  return hookInstruction(weaponLookSites.hudIcon, (cpu) => {
    const string = cpu.esp + 4;
    const asked = resources.readString(string).replace(/.*[/\\]/, "");
    const file = stock.hudIcons.get(clones.held?.name ?? "") ?? replacements.get(asked.toLowerCase());
    if (file) resources.writeString(string, file);
  });
}

export function showIcons(plan: WeaponPlan, clones: Clones, needs: CloneNeeds): Disposable {
  const { resources, stock, complain } = needs;
  const codes = new Map(clones.live.filter(({ panelIcon }) => panelIcon).map((each) => [each.name, iconCodeFor(each)]));
  for (const { mod, name, panelIcon } of plan.icons) {
    const code = iconCodeOf(memory, idOf(resources, name));
    if (code === 0) complain(mod, `the icon of ${name}`, "the game's panel has no such weapon");
    else if (panelIcon) codes.set(name, code);
  }
  useOwnIcons(clones, needs);
  using hooks = new DisposableStack();
  if (codes.size > 0) hooks.use(hookSheets(codes, needs));
  if (stock.hudIcons.size > 0) hooks.use(hookHud(plan, clones, needs));
  return hooks.move();
}
