export { gameState } from "./module.ts";
