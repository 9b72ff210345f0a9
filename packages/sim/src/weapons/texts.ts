import { weaponLookSites } from "@melange/engine/bindings";
import { hookInstruction } from "@melange/native";
import { toBytes } from "../api.ts";
import type { CloneNeeds, Clones } from "./clones.ts";
import type { Container } from "./containers.ts";
import type { WeaponPlan } from "./plan.ts";
import { idOf } from "./tables.ts";

const helpLines = [0, 1, 2, 3];

/** The tag over the worm has the text that `DisplayName` names. */
function setTag(container: Container, key: string, { containers }: CloneNeeds): void {
  const field = container.fields.get("DisplayName");
  if (field) containers.write(container, field, key);
}

function addCloneTexts({ live }: Clones, needs: CloneNeeds): void {
  const { resources } = needs;
  for (const { name, base, text, set, container } of live) {
    const title = text?.name ? toBytes(text.name) : resources.text(`Text.${base}`);
    const hasTitle = title !== undefined && resources.setText(`Text.${name}`, title);
    if (hasTitle && !("DisplayName" in set)) setTag(container, `Text.${name}`, needs);
    const help = text?.help ? [toBytes(text.help)] : helpLines.map((line) => resources.text(`HelpText.${base}${line}`));
    for (const [line, words] of help.entries())
      if (words !== undefined) resources.setText(`HelpText.${name}${line}`, words);
  }
}

/**
 * Gives clones and renamed weapons their names and help. The panel makes a text's key of a weapon's name, so a renamed
 * one is given another name there, and the game's own texts stay as they are.
 */
export function showTexts({ texts }: WeaponPlan, clones: Clones, needs: CloneNeeds): Disposable {
  const { resources, containers, complain } = needs;
  const [titles, helps] = [new Map<number, number>(), new Map<number, number>()];
  addCloneTexts(clones, needs);
  for (const [index, { mod, name, text }] of texts.entries()) {
    const [id, container] = [idOf(resources, name), containers.find(name)];
    if (id === undefined || !container) {
      complain(mod, `the text of ${name}`, "the game has no such weapon");
      continue;
    }
    // Of one width, or a help line's number could be read as part of it.
    const alias = `wt${String(index).padStart(4, "0")}`;
    if (text.name && resources.setText(`Text.${alias}`, text.name)) {
      titles.set(id, resources.keep(alias));
      setTag(container, `Text.${alias}`, needs);
    }
    if (text.help && resources.setText(`HelpText.${alias}0`, text.help)) helps.set(id, resources.keep(alias));
  }

  function nameFor(id: number, aliases: ReadonlyMap<number, number>): number | undefined {
    const slot = clones.nameSlotOf(id);
    return aliases.get(id) ?? (slot && resources.memory.u32(slot));
  }

  using hooks = new DisposableStack();
  hooks.use(
    hookInstruction(weaponLookSites.panelName, (cpu) => {
      cpu.ecx = nameFor(cpu.esi, titles) ?? cpu.ecx;
    }),
  );
  hooks.use(
    hookInstruction(weaponLookSites.panelHelp, (cpu) => {
      cpu.edx = nameFor(cpu.eax, helps) ?? cpu.edx;
    }),
  );
  return hooks.move();
}
