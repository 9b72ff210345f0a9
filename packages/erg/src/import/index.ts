// Importers with the game closed, and recipes for `melange check`.
export { isOnAllowedHost, readRecipe } from "./recipe.ts";
export { standaloneImporters } from "./standalone.ts";
