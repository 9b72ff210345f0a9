import type { Services, Version } from "../version.ts";

export class Hoards implements Disposable {
  constructor(_services: Services) {}
  watch(_mod: Version): void {}
  beforeCall(): void {}
  afterCall(_mod: Version): void {}
  check(): void {}
  [Symbol.dispose](): void {}
}
