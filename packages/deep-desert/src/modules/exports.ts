import type { Importer } from "@melange/sandbox";

/** Makes a module's exports for one version of a mod. */
export type Maker<Exports> = (importer: Importer) => Exports;
