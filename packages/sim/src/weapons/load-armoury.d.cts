export declare function loadArmoury(): typeof import("./armoury.ts");
