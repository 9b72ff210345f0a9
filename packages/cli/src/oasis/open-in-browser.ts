import { spawn } from "node:child_process";
import type { Logger } from "@melange/core";

const openers: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
  darwin: ["open"],
};

export function openInBrowser(url: string, log: Logger): void {
  const [program, ...args] = openers[process.platform] ?? ["xdg-open"];
  const browser = spawn(program as string, [...args, url], { detached: true, stdio: "ignore" });
  browser.on("error", () => log.warn("No browser could be started. Open the link yourself.")).unref();
}
