// What a player downloads, tried away from the checkout. The parts share one packaging and one Wine.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { contents } from "./launcher/contents.ts";
import { firstRun } from "./launcher/first-run.ts";
import { inGameFolder } from "./launcher/in-game-folder.ts";
import { onLinux } from "./launcher/on-linux.ts";
import { startPc } from "./launcher/pc.ts";
import { type Release, stockStore } from "./launcher/release.ts";
import { startBrowser } from "./support/browser.ts";
import { runMelange } from "./support/cli.ts";

describe.runIf(process.platform === "linux" && process.arch === "x64")("a release", () => {
  const release = {} as Release;

  beforeAll(async () => {
    release.scratch = mkdtempSync(join(tmpdir(), "melange-download-"));
    const packed = runMelange(["package", "--out", release.scratch]);
    expect(packed.stderr).toBe("");
    [release.zip, release.linuxZip, release.manifest] = packed.stdout.trim().split("\n");
    [release.pc, release.store, release.browser] = await Promise.all([startPc(), stockStore(), startBrowser()]);
    release.ini = `[Store]\r\nIndexUrl=${release.store.url}\r\n`;
  });

  afterAll(async () => {
    release.store?.[Symbol.dispose]();
    await Promise.all([release.browser?.close(), release.pc?.close()]);
    rmSync(release.scratch, { recursive: true, force: true });
  });

  describe("as a zip", () => contents(release));
  describe("on a new player's computer", () => firstRun(release));
  describe("extracted into the game's folder", () => inGameFolder(release));
  describe("on Linux with no Node", () => onLinux(release));
});
