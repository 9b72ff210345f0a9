import { win32 } from "@melange/native/win32";
import type { Size } from "@melange/setup/methods";

const enumDisplaySettings = win32<[null, number, Buffer], number>(
  "user32",
  "int __stdcall EnumDisplaySettingsW(void *, int, void *)",
);

const currentSettings = -1;
/** Of DEVMODEW. */
const [modeBytes, sizeOffset, widthOffset, heightOffset] = [220, 68, 172, 176];

function modeAt(index: number): Size | undefined {
  const mode = Buffer.alloc(modeBytes);
  mode.writeUInt16LE(modeBytes, sizeOffset);
  if (!enumDisplaySettings(null, index, mode)) return undefined;
  return { w: mode.readUInt32LE(widthOffset), h: mode.readUInt32LE(heightOffset) };
}

export function primaryMonitor(): { size: Size; modes: Size[] } | undefined {
  const modes: Size[] = [];
  for (let mode = modeAt(0); mode; mode = modeAt(modes.length)) modes.push(mode);
  const size = modeAt(currentSettings);
  return size && { size, modes };
}
