// Nothing here needs the game.
export { profilesModule } from "./module.ts";
export { serveProfiles } from "./serve.ts";
