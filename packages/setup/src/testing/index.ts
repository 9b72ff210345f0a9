export * from "./feed.ts";
export * from "./folders.ts";
