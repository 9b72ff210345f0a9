export { graphicsNamespace } from "./namespace.ts";
