export declare function loadMatch(): typeof import("./scripts/running-match.ts");
