import { mappingTypes, mouseButtonNames } from "@melange/engine/bindings";
import type { ControlGroups } from "@melange/engine/state";
import { keyName } from "@melange/input/portable";
import { defineFunction, defineNamespace, type Input, type Namespace, Refusal, t } from "@melange/sandbox";
import { RequestedOptions } from "./options.ts";

/** The game's controls as mods see them. `groups` is there only while the Controls module runs. */
export class ControlsView {
  readonly options: RequestedOptions = new RequestedOptions();
  groups: Pick<ControlGroups, "active" | "mappings"> | undefined;
  smoothMouse = false;
}

const shortLabels = new Map([
  ["LCONTROL", "Ctrl"],
  ["RCONTROL", "RCtrl"],
  ["LSHIFT", "Shift"],
  ["RSHIFT", "RShift"],
  ["LMENU", "Alt"],
  ["RMENU", "RAlt"],
  ["RETURN", "Enter"],
  ["ESCAPE", "Esc"],
  ["BACK", "Backspace"],
  ["CAPITAL", "Caps"],
]);

function keyLabel(code: number): string | undefined {
  const name = keyName(code);
  return name && (shortLabels.get(name) ?? name.charAt(0) + name.slice(1).toLowerCase());
}

function labelOf(groups: Pick<ControlGroups, "mappings">, wanted: string): string | undefined {
  const first = (type: number, label: (code: number) => string | undefined): string | undefined =>
    groups
      .mappings(type)
      .map(({ message, view }) => (message === wanted ? label(view.code) : undefined))
      .find(Boolean);
  return first(mappingTypes.key, keyLabel) ?? first(mappingTypes.button, (code) => mouseButtonNames[code]);
}

const invert = t.choice("game", "standard", "inverted");
const sensitivity: Input<number> = {
  ...t.onlyNumber,
  number: (factor) => (Number.isNaN(factor) ? 1 : Math.min(Math.max(factor, 0.25), 3)),
};
const unavailable = new Refusal("unavailable");

export function inputNamespace(controls: ControlsView): Namespace {
  return defineNamespace(
    "input",
    "The game's controls, and how the mouse looks and aims. None of it can desync a match.",
    {
      groups: defineFunction({
        doc:
          'The names of the control groups that apply now, such as "InGame" and "WormAiming", in the game\'s order. ' +
          'Refuses with "unavailable" on an unknown build of the game, or with `[Controls] Enabled=0`.',
        params: [],
        returns: t.array(t.string),
        refusal: "undefined",
        run: () => controls.groups?.active() ?? unavailable,
      }),
      binding: defineFunction({
        doc:
          'What the player presses for an engine message such as "Input.JumpPressed": a key such as "Space", or else ' +
          '"LMB", "MMB" or "RMB". Nothing if it is unbound, or bound only on a controller.',
        params: [["message", t.string]],
        returns: t.maybe(t.string),
        run: (_mod, message) => controls.groups && labelOf(controls.groups, message),
      }),
      setOptions: defineFunction({
        doc:
          'Replaces the mouse options; what is left out is as in the game. With "standard", mouse up looks up. ' +
          "`blimpInvert` carries the camera's invert into the Blimp view. A sensitivity is held to 0.25 to 3. The latest " +
          "call of any mod holds until that mod goes, and a call with nothing clears those of all mods. Gives true.",
        params: [
          [
            "options",
            t.optional(
              t.options({
                cameraInvertY: t.optional(invert, "game"),
                aimInvertY: t.optional(invert, "game"),
                blimpInvert: t.optional(t.boolean, false),
                cameraSensitivity: t.optional(sensitivity, 1),
                aimSensitivity: t.optional(sensitivity, 1),
              }),
            ),
          ],
        ],
        returns: t.boolean,
        run(mod, options): boolean {
          if (options) controls.options.set(mod, options);
          else controls.options.clear();
          return true;
        },
      }),
      options: defineFunction({
        doc: "The options that hold now, and the player's `[Controls] SmoothMouse` setting.",
        params: [],
        returns: t.record({
          cameraInvertY: invert,
          aimInvertY: invert,
          blimpInvert: t.boolean,
          cameraSensitivity: t.number,
          aimSensitivity: t.number,
          smoothMouse: t.boolean,
        }),
        run: () => ({ ...controls.options.current, smoothMouse: controls.smoothMouse }),
      }),
    },
  );
}
