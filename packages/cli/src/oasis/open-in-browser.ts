import { spawn } from "node:child_process";
import type { Logger } from "@melange/core";

export function openInBrowser(url: string, log: Logger): void {
  const [program, ...args] = process.platform === "win32" ? ["rundll32", "url.dll,FileProtocolHandler"] : ["xdg-open"];
  const browser = spawn(program as string, [...args, url], { detached: true, stdio: "ignore" });
  browser.on("error", () => log.warn("No browser could be started. Open the link yourself.")).unref();
}
