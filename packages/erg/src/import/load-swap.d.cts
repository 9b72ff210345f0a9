export declare function loadSwap(): typeof import("./swap.ts");
