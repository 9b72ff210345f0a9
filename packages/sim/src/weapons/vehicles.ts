import { vehicleNodes, vehicleSites } from "@melange/engine/bindings";
import type { CloneNeeds } from "./clones.ts";
import type { WeaponPlan } from "./plan.ts";

/** Has the air strikes ask for the mods' meshes, until disposed. */
export function showVehicles({ vehicles }: WeaponPlan, { resources, stock, complain }: CloneNeeds): Disposable {
  const { memory } = resources;
  const undo = new DisposableStack();
  for (const { mod, name, mesh } of vehicles) {
    const { meshName } = vehicleSites[name as keyof typeof vehicleSites];
    const nodes = stock.meshes.loaded.get(mesh)?.nodes;
    const missing = vehicleNodes.filter((node) => !nodes?.has(node));
    const usual = memory.u32(meshName);
    const what = `the mesh of ${name}`;
    if (!nodes) complain(mod, what, `no mesh ${mesh} is loaded`);
    else if (missing.length > 0) complain(mod, what, `${mesh} lacks the nodes ${missing.join(", ")}`);
    else if (resources.textAt(usual) !== name) complain(mod, what, "another plugin has replaced it");
    else {
      memory.setU32(meshName, resources.keep(mesh));
      undo.defer(() => memory.setU32(meshName, usual));
    }
  }
  return undo;
}
