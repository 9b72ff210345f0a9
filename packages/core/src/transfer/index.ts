// Files from elsewhere. In the game this belongs in a job, since it hashes and inflates.
export { type DownloadOptions, download, type Expected, fetchBytes } from "./download.ts";
export { quoted, TransferError } from "./error.ts";
export { resolveUrl } from "./url.ts";
export { isProgram, SafeZip, type ZipEntry, type ZipLimits } from "./zip.ts";
export { Spellings, whyUnsafe } from "./zip-names.ts";
