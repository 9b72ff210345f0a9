export declare function loadCodePasses(): typeof import("./portable/code-passes.ts");
