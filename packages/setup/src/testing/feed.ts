import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { ZipFile } from "yazl";
import { describeUpdate } from "../release.ts";
import { type Files, treeOf } from "./folders.ts";

export interface Feed {
  readonly url: string;
  readonly files: Files;
  readonly requests: string[];
}

export async function publish(release: string, version: string): Promise<Files> {
  const zip = new ZipFile();
  for (const path of Object.keys(treeOf(release)))
    zip.addBuffer(readFileSync(join(release, path)), path, { compress: false });
  zip.end();
  const bytes = await buffer(zip.outputStream);
  return { "/release.zip": bytes, "/latest.json": describeUpdate(version, "release.zip", bytes) };
}

export async function serveFeed(files: Files): Promise<Feed> {
  const requests: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    response.writeHead(files[url] ? 200 : 404).end(files[url]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/latest.json`, files, requests };
}
