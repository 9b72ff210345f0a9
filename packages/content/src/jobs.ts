// For the worker. The game imports only the types of these, so that Sieve stays out of its bundle.
export { buildMusicBank } from "./music/job.ts";
export { buildSchemeBanks } from "./schemes/job.ts";
