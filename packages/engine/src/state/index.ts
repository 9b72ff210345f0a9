// Readers of the running game. The game is passed in, so they load on any system.
export { type GameAccess, isCoordinate, methodOf, type Point } from "./access.ts";
export { Banks } from "./banks.ts";
export { GameClasses } from "./classes.ts";
export { ControlGroups, type InputServiceView, type Mapping } from "./control-groups.ts";
export { type Entity, type EntityKind, entityKinds } from "./entities.ts";
export {
  GameState,
  type Inspection,
  type Match,
  type MatchFacts,
  maxInspectedBytes,
  type Progress,
  type Snapshot,
} from "./game-state.ts";
export { type Hit, Land } from "./land.ts";
export { type Variable, Variables, type VariableValue } from "./variables.ts";
export { findWormContainer, type Team, type Worm, type WormContainer } from "./worms.ts";
