import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";

/** The system's Chromium, which can reach this computer only. */
export function startBrowser(): Promise<Browser> {
  const found = execFileSync(process.platform === "win32" ? "where" : "which", ["chromium"], { encoding: "utf8" });
  return chromium.launch({
    executablePath: found.split(/\r?\n/)[0],
    args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"],
  });
}

/** For a server that a page will come back to: on a usual port it could meet someone else's. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Fills with the page's uncaught errors, and the errors and warnings on its console. */
export function complaintsOf(page: Page): string[] {
  const complaints: string[] = [];
  page.on("pageerror", (error) => complaints.push(String(error.stack ?? error)));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  return complaints;
}

/**
 * Axe's serious and critical findings in both themes. With `MELANGE_SCREENSHOTS` naming a folder, it also saves
 * `<name>-light.png` and `<name>-dark.png` there.
 */
export async function audit(page: Page, name: string): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const findings: string[] = [];
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    // The themes differ only in colour.
    const options = {
      iframes: false,
      resultTypes: ["violations"],
      ...(colorScheme === "dark" && { runOnly: ["color-contrast"] }),
    };
    const violations: axe.Result[] = await page.evaluate(
      `axe.run(${JSON.stringify(options)}).then((all) => all.violations)`,
    );
    for (const { id, impact, nodes } of violations) {
      if (impact === "serious" || impact === "critical")
        findings.push(`${name}, ${colorScheme}: ${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
    }
    const folder = process.env.MELANGE_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`) });
  }
  return findings;
}
