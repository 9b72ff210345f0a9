export declare function loadSession(): typeof import("./session.ts");
