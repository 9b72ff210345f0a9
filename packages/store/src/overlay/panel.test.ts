import { TestOverlay } from "@melange/overlay/testing";
import { expect, test } from "vitest";
import { setUp } from "../scratch.test-support.ts";
import { StorePanel } from "./panel.ts";

async function open(...plugins) {
  const { install, store } = await setUp(...plugins);
  const overlay = new TestOverlay();
  overlay.panel({ id: "store", title: "Store", draw: new StorePanel(store, overlay).draw });
  await store.idle();
  return { install, store, overlay, ui: overlay.panelUi("store"), dialog: overlay.dialogUi() };
}

test("an older version and a removal are asked about first, and Cancel does nothing", async () => {
  const { install, store, overlay, ui, dialog } = await open({ id: "demo" }, { id: "demo", version: "2.0.0" });
  ui.click("demo");
  ui.click("Install this version", "1.0.0");
  expect(dialog.frame()).toContain("demo 1.0.0 is older than 2.0.0.");
  dialog.click("Cancel");
  expect(store.busy).toBe(false);
  ui.click("Install this version", "1.0.0");
  dialog.click("Install");
  await store.idle();
  expect(ui.frame()).toContain("Update to 2.0.0");
  expect([...overlay.toasts]).toMatchObject([{ text: "demo 1.0.0 is installed." }]);

  install.write({ "Mods/demo/user/a": "" });
  ui.click("Remove");
  dialog.set("Also delete its settings and saved data", true);
  dialog.click("Remove");
  await store.idle();
  expect(Object.keys(install.files()).filter((name) => name.includes("demo"))).toEqual([]);
});

test("search narrows the list, and a gate and a refusal are shown", async () => {
  const { install, ui } = await open({ id: "rain" }, { id: "snow" });
  ui.set("##search", "SNO");
  expect(ui.frame()).toMatch(/^(?!.*rain).*snow/s);
  ui.set("##zip", "plugin.zip");
  ui.click("Install the zip");
  install.gate = "Leave the lobby.";
  expect(ui.frame()).toMatch(/Leave the lobby\..*whole path/s);
});
