import { LevelError, type Scene, themes, timesOfDay } from "@melange/erg/model";
import type { ReactNode } from "react";
import { oasis, useCall } from "../../../client/hooks.ts";
import { type Option, Segments, Select, Switch } from "../../../ui/controls.tsx";
import { Facts } from "../../../ui/display.tsx";
import { count } from "../../../ui/format.ts";
import { useStore } from "../../../ui/store.ts";
import { toastError } from "../../../ui/toasts.tsx";
import { optionsOf, spoken } from "../looks.ts";
import type { Workbench } from "../workbench.ts";
import { NumberField, Row, Section, Slider, TextField } from "./fields.tsx";
import { SpawnMode } from "./place-panel.tsx";

const fileName = (path: string): string => path.replace(/^.*[\\/]/, "");

export function LevelPanel({ bench }: { bench: Workbench }): ReactNode {
  const { map } = bench;
  const { title, databank, water, base, frames } = useStore(map.shape).scene;
  const original = map.base.scene.databank;
  const materialFiles = useCall("level.themes").value?.materialFiles ?? [];
  const setBank = (label: string, changes: Partial<Scene["databank"]>): void =>
    map.change(label, { databank: { ...map.scene.databank, ...changes } });
  const setWater = (level: number | null): void => map.change("Change the water", { water: { level } });

  /** Textures are in their theme's bundles, so the materials and the surround's textures go with the theme. */
  async function setTheme(theme: string): Promise<void> {
    const label = "Change the theme";
    if (theme === original.theme.toUpperCase()) return setBank(label, { ...original, timeOfDay: databank.timeOfDay });
    const [{ surround }, { materialFiles }] = await Promise.all([
      oasis.call("level.palette", { theme }),
      oasis.call("level.themes"),
    ]);
    const materialFile = materialFiles.find((path) => fileName(path).toUpperCase() === `THEME${theme}.TXT`);
    setBank(label, { theme, ...surround, ...(materialFile && { materialFile }) });
  }

  function rename(title: string): void {
    bench.edit("Change the title", () => {
      if (!/^[ -~]{1,40}$/.test(title)) throw new LevelError("A title must be 1 to 40 characters of plain ASCII.");
      map.set({ title });
    });
  }

  const theme = databank.theme.toUpperCase();
  const themeOptions = [...new Set([...themes, original.theme.toUpperCase()])].map(
    (name): Option<string> => [name, spoken(name) || "Not set"],
  );
  const fileOptions = [...new Set([original.materialFile, databank.materialFile, ...materialFiles])].map(
    (path): Option<string> => [path, fileName(path) || "The theme's"],
  );
  return (
    <>
      <Section title="Level">
        <Row label="Title">
          <TextField label="Title" value={title} onChange={rename} />
        </Row>
        <Row label="Theme">
          <Select
            label="Theme"
            value={theme}
            options={themeOptions}
            onChange={(theme) => setTheme(theme).catch(toastError)}
          />
        </Row>
        <Row label="Materials">
          <Select
            label="Materials"
            value={databank.materialFile}
            options={fileOptions}
            onChange={(materialFile) => setBank("Change the materials", { materialFile })}
          />
        </Row>
        <Segments<string>
          label="Time of day"
          value={databank.timeOfDay.toUpperCase()}
          options={optionsOf(timesOfDay)}
          onChange={(timeOfDay) => timeOfDay !== databank.timeOfDay && setBank("Change the time of day", { timeOfDay })}
        />
        <p className="muted note">Quick Game and online matches are always played by day.</p>
      </Section>
      <Section
        title="Water"
        action={
          <Switch label="Set the water level" value={water.level !== null} onChange={(on) => setWater(on ? 0 : null)} />
        }
      >
        {water.level === null ? (
          <p className="muted note">The game's usual level.</p>
        ) : (
          <Slider
            label="Level"
            range={[Math.min(-200, water.level), Math.max(400, water.level)]}
            value={water.level}
            text={<NumberField label="Water level" range={[-1000, 1000]} value={water.level} onChange={setWater} />}
            onChange={(level) => map.set({ water: { level } })}
            onDone={() => bench.edit("Change the water")}
          />
        )}
      </Section>
      <Section title="Spawns">
        <SpawnMode bench={bench} />
      </Section>
      <Section title="Base">
        <Facts items={{ Level: base.key, Frames: count(frames.length) }} />
      </Section>
    </>
  );
}
