import { expect, test } from "vitest";
import { repairPointOf } from "./transitions.ts";

const pointsAlong = (...states) => states.slice(1).flatMap((to, index) => repairPointOf(states[index], to) ?? []);
const both = ["at the start of a match", "back in the lobby"];
const lobby = "WaitingGameStart";

test("a match has two repair points, whichever short states are missed", () => {
  const ending = ["ProcessWinOrDraw", "WaitingUnload", lobby];
  expect(pointsAlong("none", "Init", lobby, "WaitingConnections", "WaitingLoad", "InGame", ...ending)).toEqual(both);
  expect(pointsAlong(lobby, "WaitingLoad", "InGame", "WaitingUnload", lobby)).toEqual(both);
  expect(pointsAlong(lobby, "WaitingLoad", "InGame", lobby)).toEqual(both);
});

test("entering a lobby and leaving a match are none", () => {
  expect(pointsAlong("none", "WaitingSimChannel", lobby, "none")).toEqual([]);
  expect(pointsAlong("InGame", "none")).toEqual([]);
});
