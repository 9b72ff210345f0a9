import type { PanelDefinition, Ui } from "@melange/overlay/portable";
import type { Graphics, Part } from "./parts.ts";
import { type Choices, sampleChoices, shadowChoices } from "./settings.ts";

const labels: Readonly<Record<string, string>> = {
  auto: "As the mods ask",
  vanilla: "The game's own",
  off: "Off",
  false: "Off",
  true: "On",
};

export function graphicsPanel(graphics: Graphics): PanelDefinition {
  const { requests } = graphics;

  function choice<Key extends keyof Choices>(ui: Ui, label: string, key: Key, usual: readonly Choices[Key][]): void {
    const current = requests.choices[key];
    const options = usual.includes(current) ? usual : [...usual, current];
    const shown = options.map((option) => labels[String(option)] ?? String(option));
    ui.nextWidth(11);
    const chosen = options[ui.combo(label, options.indexOf(current), shown)];
    if (chosen !== undefined && chosen !== current) requests.choose(key, chosen);
  }

  function section(ui: Ui, title: string, module: string, part: Part<unknown> | undefined, rows: () => void): void {
    ui.separator(title);
    if (part) rows();
    ui.text(part?.summary ?? `${module} is off. The log says why, unless Melange.ini has switched it off.`, {
      colour: "muted",
    });
    if (part?.fallback) ui.text(part.fallback, { colour: "warning" });
  }

  return {
    id: "mirage.graphics",
    title: "Mirage/Graphics",
    size: [26, 27],
    draw(ui): void {
      section(ui, "Textures", "MirageTextures", graphics.textures, () => {
        choice(ui, "Anisotropy", "Anisotropy", ["auto", 0, 2, 4, 8, 16]);
        choice(ui, "Trilinear", "Trilinear", ["auto", false, true]);
        choice(ui, "LOD bias", "LodBias", ["auto", 0, -0.25, -0.5, -1]);
      });
      section(ui, "Shadows", "MirageShadows", graphics.shadows, () => {
        choice(ui, "Shadow map", "ShadowMapSize", shadowChoices);
      });
      section(ui, "Supersampling", "MirageSupersample", graphics.supersample, () => {
        choice(ui, "Samples", "Samples", sampleChoices);
      });
      const { fullscreen } = graphics;
      if (!fullscreen) return;
      ui.separator("Display");
      if (ui.checkbox("Fullscreen", fullscreen.wanted) !== fullscreen.wanted) fullscreen.toggle();
      ui.text(fullscreen.summary, { colour: "muted" });
    },
  };
}
