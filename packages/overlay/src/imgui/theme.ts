import { readFileSync } from "node:fs";
import type { ImFont, ImGuiCol, ImVec4 } from "@mori2003/jsimgui";
import type { Colour } from "../portable/ui.ts";
import { ImGui, lib } from "./library.ts";

/** The height of a line of text, in the pixels of a 720p window. */
const baseEm = 17;

export const palette = {
  text: 0xe9ee_f7ff,
  muted: 0x98a5_bcff,
  accent: 0xffb4_3cff,
  good: 0x6fdc_8cff,
  warning: 0xffd1_66ff,
  error: 0xff7b_72ff,
  onAccent: 0x1c16_0aff,
  accentHovered: 0xffc8_6bff,
  danger: 0xb23a_3aff,
  dangerHovered: 0xcc4a_4aff,
  deep: 0x0e12_1bff,
  control: 0x313e_58ff,
  hovered: 0x3f4f_70ff,
  pressed: 0x4a5d_83ff,
} as const;

const { accent, control, hovered, pressed, deep } = palette;
const [window, field, line, none] = [0x161c_29ff, 0x2731_47ff, 0xffff_ff1c, 0];

const colours: Partial<Record<keyof typeof ImGuiCol, number>> = {
  Text: palette.text,
  TextDisabled: palette.muted,
  WindowBg: window,
  ChildBg: 0x0000_0030,
  PopupBg: 0x1a21_31ff,
  Border: 0xffff_ff30,
  FrameBg: field,
  FrameBgHovered: control,
  FrameBgActive: hovered,
  TitleBg: deep,
  TitleBgActive: control,
  TitleBgCollapsed: deep,
  MenuBarBg: deep,
  ScrollbarBg: none,
  ScrollbarGrab: hovered,
  ScrollbarGrabHovered: pressed,
  ScrollbarGrabActive: accent,
  CheckMark: palette.onAccent,
  CheckboxSelectedBg: accent,
  SliderGrab: 0xb57a_20ff,
  SliderGrabActive: accent,
  Button: control,
  ButtonHovered: hovered,
  ButtonActive: pressed,
  Header: control,
  HeaderHovered: hovered,
  HeaderActive: pressed,
  Separator: line,
  SeparatorHovered: accent,
  SeparatorActive: accent,
  ResizeGrip: line,
  ResizeGripHovered: accent,
  ResizeGripActive: accent,
  InputTextCursor: accent,
  Tab: none,
  TabHovered: hovered,
  TabSelected: control,
  TabSelectedOverline: accent,
  TabDimmed: none,
  TabDimmedSelected: control,
  PlotLines: accent,
  PlotLinesHovered: palette.text,
  PlotHistogram: 0xa870_1cff,
  PlotHistogramHovered: accent,
  TableHeaderBg: field,
  TableBorderStrong: line,
  TableBorderLight: 0xffff_ff10,
  TableRowBgAlt: 0xffff_ff07,
  TextSelectedBg: 0xffb4_3c50,
  NavCursor: 0x7cc4_ffff,
  NavWindowingHighlight: accent,
  ModalWindowDimBg: 0x060a_12a8,
};

const fontFiles = {
  regular: "@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf",
  bold: "@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf",
  mono: "@expo-google-fonts/jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf",
};

/** The nearest scale at which a line is a whole number of pixels high. */
export const crispScale = (scale: number): number => Math.round(baseEm * scale) / baseEm;

/** A colour as ImGui takes it, with red in the low byte. */
export function packed(colour: Colour, alpha?: number): number {
  const rgba = typeof colour === "number" ? colour : palette[colour];
  return ((rgba >>> 24) | ((rgba >>> 8) & 0xff00) | ((rgba & 0xff00) << 8) | ((alpha ?? rgba & 0xff) << 24)) >>> 0;
}

function asVector(rgba: number): ImVec4 {
  const level = (shift: number): number => ((rgba >>> shift) & 0xff) / 255;
  return { x: level(24), y: level(16), z: level(8), w: level(0) };
}

/** The fonts, colours and sizes of the current context. */
export class Theme {
  readonly fonts: Readonly<Record<keyof typeof fontFiles, ImFont>>;
  /** Pixels to each of a 720p window's. */
  scale = 0;
  /** The height of a line of text, in pixels. */
  em = baseEm;

  constructor(require: NodeJS.Require) {
    const atlas = ImGui.GetIO().Fonts;
    const load = (file: string): ImFont => {
      lib.Mod.export.FS.writeFile("font", readFileSync(require.resolve(file)));
      const font = lib.ImFont.From(atlas.AddFontFromFileTTF("font", baseEm));
      lib.Mod.export.FS.unlink("font");
      return font;
    };
    this.fonts = { regular: load(fontFiles.regular), bold: load(fontFiles.bold), mono: load(fontFiles.mono) };
    const style = ImGui.GetStyle();
    const all = style.Colors;
    for (const [name, rgba] of Object.entries(colours))
      all[lib.ImGuiCol[name as keyof typeof colours]] = asVector(rgba);
    style.Colors = all;
    style.WindowMenuButtonPosition = lib.ImGuiDir._None;
    style.DisabledAlpha = 0.45;
    // Rounded corners are most of the triangles. This gives a small one two segments in place of three.
    style.CircleTessellationMaxError = 0.4;
  }

  resize(scale: number): void {
    this.scale = scale;
    this.em = Math.round(baseEm * scale);
    const size = (pixels: number): number => Math.round(pixels * scale);
    const pair = (x: number, y: number): { x: number; y: number } => ({ x: size(x), y: size(y) });
    Object.assign(ImGui.GetStyle(), {
      FontSizeBase: this.em,
      WindowPadding: pair(12, 10),
      WindowMinSize: pair(120, 40),
      FramePadding: pair(9, 5),
      ItemSpacing: pair(8, 6),
      ItemInnerSpacing: pair(7, 5),
      CellPadding: pair(7, 4),
      SeparatorTextPadding: pair(0, 4),
      DisplayWindowPadding: pair(60, 60),
      WindowRounding: size(8),
      PopupRounding: size(6),
      ChildRounding: size(5),
      FrameRounding: size(5),
      TabRounding: size(5),
      GrabRounding: size(4),
      ScrollbarRounding: size(6),
      ScrollbarSize: size(13),
      GrabMinSize: size(12),
      IndentSpacing: size(20),
      WindowBorderHoverPadding: size(4),
      SeparatorTextBorderSize: size(1),
      TabBarOverlineSize: size(2),
      WindowBorderSize: Math.max(Math.floor(scale), 1),
      PopupBorderSize: Math.max(Math.floor(scale), 1),
      ChildBorderSize: 0,
      MouseCursorScale: scale,
    });
  }
}
