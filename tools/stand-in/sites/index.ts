// Transcribed from the public notes apart from packages/engine, so that a slip in either fails a test.
import type { Site } from "../image/site.ts";
import { bankSites } from "./banks.ts";
import { busSites } from "./bus.ts";
import { cameraSites } from "./cameras.ts";
import { crashSites } from "./crashes.ts";
import { fileCheckSites } from "./file-check.ts";
import { frameSites } from "./frame.ts";
import { landSites } from "./land.ts";
import { levelSites } from "./levels.ts";
import { lobbySites } from "./lobby.ts";
import { lockstepSites } from "./lockstep.ts";
import { logSites } from "./log.ts";
import { luaSites } from "./lua.ts";
import { mouseSites } from "./mouse.ts";
import { objectSites } from "./objects.ts";
import { renderSites } from "./render.ts";
import { ruleSites } from "./rules.ts";
import { scriptSites } from "./script.ts";
import { sessionSites } from "./session.ts";
import { stateSites } from "./state.ts";
import { transportSites } from "./transport.ts";
import { weaponSites } from "./weapons.ts";

export const sites: readonly Site[] = [
  ...bankSites,
  ...busSites,
  ...cameraSites,
  ...crashSites,
  ...fileCheckSites,
  ...frameSites,
  ...lobbySites,
  ...landSites,
  ...levelSites,
  ...lockstepSites,
  ...logSites,
  ...luaSites,
  ...scriptSites,
  ...mouseSites,
  ...stateSites,
  ...objectSites,
  ...renderSites,
  ...ruleSites,
  ...sessionSites,
  ...transportSites,
  ...weaponSites,
];
