export { frameInterval } from "./pacing/frame-interval.ts";
export { smoothSixty } from "./pacing/smooth-sixty.ts";
export { windowTag } from "./window-tag.ts";
