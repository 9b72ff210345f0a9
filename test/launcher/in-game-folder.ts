import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describeUpdate, sha256Of } from "@melange/setup/release";
import { unzipSync, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { complaintsOf } from "../support/browser.ts";
import { extract, linkIn, put, putGame } from "./pc.ts";
import { fingerprint, type Release } from "./release.ts";

/** Serves the same release as version 9.0.0, with a launcher.cjs that differs. Gives the feed's address. */
async function serveUpdate(zipFile: string) {
  const files = unzipSync(readFileSync(zipFile));
  const path = "Melange/bin/launcher.cjs";
  files[path] = Buffer.concat([files[path], Buffer.from("// 9.0.0\n")]);
  const list = JSON.parse(Buffer.from(files["Melange/release.json"]).toString());
  Object.assign(
    list.files.find((file) => file.path === path),
    { size: files[path].length, sha256: sha256Of(files[path]) },
  );
  files["Melange/release.json"] = Buffer.from(JSON.stringify({ ...list, version: "9.0.0" }));
  const zip = zipSync(files, { level: 0 });
  const manifest = describeUpdate("9.0.0", "new.zip", zip);
  const server = createServer(({ url }, response) => response.end(url === "/new.zip" ? zip : manifest));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/latest.json`;
}

export function inGameFolder(release: Release) {
  test("it installs, updates itself and uninstalls", async () => {
    const { pc } = release;
    const game = join(pc.drive, "Spiele", "Würmer");
    putGame(game);
    const before = fingerprint(game);
    extract(release.zip, game);
    put(join(game, "Melange.ini"), `${release.ini}[Update]\r\nFeed=${await serveUpdate(release.zip)}\r\n`);
    rmSync(join(pc.user, "AppData/Local/Melange/launcher.json"), { force: true });

    const page = await release.browser.newPage();
    onTestFinished(() => page.close());
    page.setDefaultTimeout(90_000);
    const complaints = complaintsOf(page);
    const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
    const first = pc.start(join(game, "Melange.exe"), ["--browser", "--game", pc.onC(game)]);
    await page.goto(linkIn(await pc.started("default")));
    for (const name of ["Use this folder", "Install", "Skip", "Finish"]) await press(name);
    await page.getByText("Ready to play").waitFor();
    expect(complaints).toEqual([]);

    await press("Restart to update");
    const link = linkIn(await pc.started("default"));
    expect(await first.exited).toBe(0);
    const next = await release.browser.newPage();
    onTestFinished(() => next.close());
    next.setDefaultTimeout(90_000);
    await next.goto(link);
    await next.getByText("Updated to 9.0.0.").waitFor();
    expect(readFileSync(join(game, "Melange/bin/launcher.cjs"), "utf8").endsWith("// 9.0.0\n")).toBe(true);

    await next.getByRole("link", { name: "Settings" }).click();
    for (const name of ["Uninstall…", "Uninstall"]) await next.getByRole("button", { name, exact: true }).click();
    await next.getByText("Melange is uninstalled.").waitFor();
    expect(fingerprint(game)).toMatchObject(before);
    expect(
      ["Melange.exe", "melange.asi", "dinput8.dll", "Melange/bin/node.dll"].filter((path) =>
        existsSync(join(game, path)),
      ),
    ).toEqual([]);
    await next.getByRole("link", { name: "Home" }).click();
    await next.getByText("Not installed").waitFor();
  });
}
