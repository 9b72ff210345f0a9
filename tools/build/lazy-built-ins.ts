import type { Plugin } from "esbuild";

/** Node has most of its modules ready in its snapshot. These it must compile, at about a millisecond each. */
const slowToLoad = /^node:(fs\/promises|timers\/promises|os)$/;

/** Loads them when a member is first used, and not when the bundle starts. */
export const lazyBuiltIns: Plugin = {
  name: "lazy-built-ins",
  setup(build): void {
    build.onResolve({ filter: slowToLoad }, ({ path }) => ({ path, namespace: "lazy" }));
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
      const members = Object.keys(process.getBuiltinModule(path) ?? {});
      const getters = members.map((name) => `get ${name}() { return process.getBuiltinModule("${path}").${name}; }`);
      return { contents: `module.exports = { ${getters.join(", ")} };` };
    });
  },
};
