import { homedir } from "node:os";
import { join } from "node:path";

/** Where Steam keeps itself on Linux: the plain install, Debian's, Flatpak's and Snap's. */
export function linuxSteamFolders(home: string = homedir()): string[] {
  const flatpak = ".var/app/com.valvesoftware.Steam";
  return [
    ...[".steam/steam", ".steam/root", ".local/share/Steam", ".steam/debian-installation"],
    ...[`${flatpak}/.local/share/Steam`, `${flatpak}/data/Steam`, "snap/steam/common/.local/share/Steam"],
  ].map((folder) => join(home, folder));
}
