export { FakeUi, type Widget } from "./fake-ui.ts";
export { TestOverlay } from "./test-overlay.ts";
