// What the `boot` benchmark compares runtime.cjs with: Node starts, and hands the thread straight back.
import { join } from "node:path";

const idle = (): void => {};
const bridge = { exports: {} as { start(onHook: () => void, onTurn: () => void): void } };
process.dlopen(bridge, join(import.meta.dirname, "bridge.node"));
bridge.exports.start(idle, idle);
