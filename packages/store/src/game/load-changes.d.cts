export declare function loadChanges(): typeof import("../disk/changes.ts");
