import { expect, test } from "vitest";
import { Failure } from "../failure.ts";
import { parseRunOptions } from "./options.ts";

test("with no arguments, the menu starts with Melange and the samples", () => {
  expect(parseRunOptions([])).toEqual({ scene: "menu", settings: {}, vanilla: false });
});

test("--mod and --set repeat, a value may hold anything, and - is a script", () => {
  const args = "--mod a --mod=b --set A.B=x=1.5 --set Mod.my.mod.Key= --scene match --script - --dir d".split(" ");
  expect(parseRunOptions(args)).toEqual({
    mods: ["a", "b"],
    settings: { "A.B": "x=1.5", "Mod.my.mod.Key": "" },
    scene: "match",
    script: "-",
    dir: "d",
    vanilla: false,
  });
});

test("--players starts in a match, and a scenario is found in any letter case", () => {
  expect(parseRunOptions(["--players", "4"])).toMatchObject({ players: 4, scene: "match" });
  expect(parseRunOptions(["--scenario", "nettransport.FIXRETRANSMIT"]).scenario?.key).toBe("FixRetransmit");
});

test.each([
  [["--players", "1"], "2 to 4"],
  [["--players", "5"], "2 to 4"],
  [["--players", "2.5"], "2 to 4"],
  [["--scenario", "FixAll"], "There are: FixRetransmit"],
  [["--scenario", "FixViabilityOffset", "--players", "2"], "at least 3"],
  [["--scenario", "DeadPeerForfeit", "--players", "3"], "at most 2"],
  [["--scenario", "SchemeCode", "--scene", "match"], "--scenario cannot go with --scene"],
  [["--game", "g", "--players", "2"], "--game cannot go with --players"],
  [["--scene", "lobby"], "menu or match"],
  [["--set", "Enabled=1"], "Section.Key=value"],
  [["--set", "A.B"], "Section.Key=value"],
  [["--dir", ""], "empty"],
  [["--mod", "a", "--mod", ""], "empty"],
  [["--dir"], "--dir"],
  [["--nonsense"], "--nonsense"],
  [["stray"], "stray"],
  [["--game", "g", "--vanilla"], "--game cannot go with --vanilla"],
  [["--game", "g", "--dir", "d"], "--game cannot go with --dir"],
])("%j is refused", (args, message) => {
  expect(() => parseRunOptions(args)).toThrow(Failure);
  expect(() => parseRunOptions(args)).toThrow(message);
});
