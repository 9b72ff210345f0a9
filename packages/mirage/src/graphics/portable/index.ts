export { graphicsNamespace } from "./namespace.ts";
export { Requests } from "./requests.ts";
