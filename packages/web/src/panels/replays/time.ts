import { minutes } from "../../ui/format.ts";

const tickMs = 20;

export const clockOf = (tick: number): string => minutes(Math.floor((tick * tickMs) / 1000) * 1000);

export const dateOf = (milliseconds: number): string =>
  new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
