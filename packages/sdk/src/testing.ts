export { FakeGame } from "./test-host/fake-game.ts";
export { openShaders } from "./test-host/shaders.ts";
