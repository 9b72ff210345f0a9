import { version } from "@melange/core";
import { expect, test } from "vitest";
import { FakeSteam, me, other, room } from "./steam.test-support.ts";

const presence = `mlg=1;${version};v;0`;

test("member data follows the player into each lobby, and Steam hears only of changes", () => {
  const steam = new FakeSteam();
  const value = steam.lobby.publish("mlg.ws", "1");
  expect(steam.writes).toEqual([]);
  steam.enter();
  for (const text of ["1", "2", "2"]) value.set(text);
  steam.lobby.left();
  steam.enter();
  value[Symbol.dispose]();
  value.set("3");
  expect(steam.writes).toEqual([presence, "mlg.ws=1", "mlg.ws=2", presence, "mlg.ws=2", "mlg.ws="]);
});

test("with Publish=0 nothing is written", () => {
  const steam = new FakeSteam();
  steam.enter(false);
  steam.lobby.publish("mlg.ws", "1");
  expect(steam.lobby.setData("mlg.sim", "off")).toBe(false);
  expect(steam.writes).toEqual([]);
});

test("a key has one owner, and a value a limit", () => {
  const { lobby } = new FakeSteam();
  expect(() => lobby.publish("mlg")).toThrow("already published");
  expect(() => lobby.publish("mlg.mods", "é".repeat(1001))).toThrow("at most 2000 bytes");
  lobby.publish("mlg.mods", "é".repeat(1000));
});

test("only the owner sets the lobby's data", () => {
  const steam = new FakeSteam();
  const { lobby } = steam;
  steam.enter();
  expect([lobby.setData("mlg.sim", "off"), lobby.setData("mlg.sim", "off")]).toEqual([true, true]);
  expect(steam.writes).toEqual([presence, "mlg.sim=off"]);
  steam.host = other;
  lobby.dataChanged(room, room);
  expect([lobby.setData("mlg.sim", undefined), lobby.data("mlg.sim")]).toEqual([false, "off"]);
});

test("events tell of members, the owner and data, and not of other lobbies", () => {
  const steam = new FakeSteam();
  const { lobby } = steam;
  const events: string[] = [];
  for (const name of ["onEnter", "onLeave", "onMembersChange", "onDataChange"]) {
    lobby[name].on((member = "") => events.push(`${name} ${member}`.trim()));
  }
  steam.enter();
  steam.enter();
  lobby.refresh();
  lobby.dataChanged(999n, 999n);
  steam.otherShares("mlg", "1;0.9.1;0123456789abcdef;2");
  expect(lobby.presenceOf(other)).toEqual({ version: "0.9.1", contentHash: "0123456789abcdef", contentMods: 2 });
  steam.present = [me];
  lobby.refresh();
  expect(lobby.peers).toEqual([]);
  steam.present = [];
  lobby.refresh();
  expect(events).toEqual(["onEnter", "onDataChange 2", "onMembersChange", "onLeave"]);
  expect([lobby.id, lobby.members, lobby.isOwner]).toEqual([undefined, [], false]);
});

test.each(["", "1", "2;0.9.1;v;0", "1;;v;0", "1;0.9.1;v", "1;0.9.1;abc;1", "1;0.9.1;v;-1", "1;0.9.1;v;0\n"])(
  "a member whose presence is %j has no Melange",
  (text) => {
    const steam = new FakeSteam();
    steam.enter();
    steam.otherShares("mlg", text);
    expect(steam.lobby.presenceOf(other)).toBeUndefined();
  },
);

test("a name is one short line", () => {
  const steam = new FakeSteam();
  steam.enter();
  steam.name = ` A\r\n\u202eB${"🐛".repeat(40)}`;
  expect(steam.lobby.nameOf(other)).toBe(`A B${"🐛".repeat(29)}`);
  steam.name = "\n";
  expect(steam.lobby.nameOf(other)).toBe("A player");
});
