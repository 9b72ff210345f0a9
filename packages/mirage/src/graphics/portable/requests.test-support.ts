import { Harness } from "@melange/sandbox/testing";
import type { Manifest } from "@melange/thumper";
import { onTestFinished } from "vitest";
import type { Limits } from "./limits.ts";
import { graphicsNamespace } from "./namespace.ts";
import type { Graphics } from "./parts.ts";
import { type ModsInUse, Requests } from "./requests.ts";

/** Requests from these manifests' `graphics` blocks, with the real sandbox beside them. */
export function openRequests(blocks: Record<string, Partial<Manifest["graphics"]>> = {}): Graphics & { host: Harness } {
  const host = new Harness();
  onTestFinished(() => host[Symbol.dispose]());
  const active: ModsInUse["active"] = Object.entries(blocks).map(([id, block]) => {
    return { id, manifest: { graphics: { anisotropy: 0, trilinearFilter: false, ...block } } };
  });
  const graphics = { requests: new Requests({ active }, host.ini), host };
  host.sandbox.addNamespace(graphicsNamespace(graphics));
  return graphics;
}

/** A GPU and a process whose room a test sets. */
export class FakeLimits implements Limits {
  side = 16_384;
  freeMegabytes = 2048;
  outOfMemory = false;

  longestSide(): number {
    return this.side;
  }

  hasRoom(bytes: number): boolean {
    return bytes <= this.freeMegabytes * 2 ** 20;
  }

  ranOutOfMemory(): boolean {
    const { outOfMemory } = this;
    this.outOfMemory = false;
    return outOfMemory;
  }
}
