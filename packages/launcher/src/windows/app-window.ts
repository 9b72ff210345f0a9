import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

/** Edge is first because it comes with Windows. Firefox has no app windows. */
const browsers = [
  "Microsoft/Edge/Application/msedge.exe",
  "Google/Chrome/Application/chrome.exe",
  "BraveSoftware/Brave-Browser/Application/brave.exe",
  "Chromium/Application/chrome.exe",
];
/** A browser that cannot start says so by then. */
const startMs = 4000;

function installedBrowsers(): string[] {
  const roots = ["ProgramFiles(x86)", "ProgramW6432", "ProgramFiles", "LOCALAPPDATA"].flatMap(
    (name) => process.env[name] || [],
  );
  return [...new Set(browsers.flatMap((path) => roots.map((root) => join(root, path))))].filter(existsSync);
}

function starts(browser: string, args: readonly string[]): Promise<boolean> {
  return new Promise((resolve) => {
    const child = spawn(browser, args, { detached: true, stdio: "ignore" });
    // It leaves at once, with 0, when it hands the window to a copy of itself that is already running.
    child.on("error", () => resolve(false)).on("exit", (code) => resolve(code === 0));
    setTimeout(resolve, startMs, true);
  });
}

/** A profile of its own keeps the player's extensions, history and open windows out of it. */
export async function openAppWindow(url: string, profile: string): Promise<boolean> {
  const args = [
    ...[`--app=${url}`, `--user-data-dir=${profile}`, "--window-size=1120,780"],
    ...["--no-first-run", "--no-default-browser-check", "--disable-sync", "--disable-extensions"],
    ...["--disable-background-mode", "--disable-background-networking", "--disable-component-update"],
  ];
  for (const browser of installedBrowsers()) if (await starts(browser, args)) return true;
  return false;
}
