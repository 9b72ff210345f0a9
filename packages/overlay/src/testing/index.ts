export { FakeUi, type Widget } from "./fake-ui.ts";
export { HeadlessOverlay } from "./headless-overlay.ts";
export { TestOverlay } from "./test-overlay.ts";
