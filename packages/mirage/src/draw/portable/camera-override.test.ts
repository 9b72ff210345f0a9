import { describe, expect, test } from "vitest";
import { languages, setUp } from "./drawing.test-support.ts";

describe.each(languages)("$file", ({ file, list, nil, record }) => {
  const print = file === "main.lua" ? "print" : "console.log";
  const refused = (reason: string) => (file === "main.lua" ? `false\t${reason}` : "false");
  const shot = (more = {}) => record({ pos: list(100, 0, 0), target: list(0, 0, 0), ...more });
  const set = (more = {}) => `${print}(wum.render.cameraOverride(${shot(more)}));`;
  const clear = `${print}(wum.render.cameraOverride(${nil}));`;

  function run(code: string, rig = setUp(), id = "demo") {
    rig.host.load(id, { [file]: code });
    return { ...rig, printed: rig.host.printed(id) };
  }

  test("the camera and the screen follow it, and the game's camera does not", () => {
    const show = (name: string, ...paths: string[]) =>
      paths.map((path) => `${print}(wum.render.${name}().${path});`).join(" ");
    const { printed, view } = run(`${set({ fov: 30 })} ${show("camera", "pos.x", "fwd.x", "fov", "near")}
      ${show("gameCamera", "pos.z", "fov", "overridden")} ${clear} ${clear} ${show("camera", "pos.z", "overridden")}`);
    const [yes, no] = ["true", "false"];
    expect(printed.map((text) => (/\d/.test(text) ? Math.round(Number(text)) : text))).toEqual([
      yes,
      100,
      -1,
      30,
      10,
      360,
      90,
      yes,
      yes,
      no,
      360,
      no,
    ]);
    expect(view.override.shot).toBeUndefined();
  });

  test.each([
    [{}, 30],
    [{ frames: 1 }, 1],
  ])("with %j it lapses after %i frames", (more, frames) => {
    const { view, frame } = run(set(more));
    let drawn = 0;
    for (; view.override.shot && drawn < 99; drawn++) frame();
    expect(drawn).toBe(frames);
  });

  test("it is one mod's at a time, and goes with that mod", () => {
    const rig = run(set());
    expect(run(`${set()} ${clear}`, rig, "other").printed).toEqual([refused("busy"), "false"]);
    rig.host.sandbox.reload("demo");
    expect([rig.host.printed("demo"), rig.view.override.shot?.pos]).toEqual([
      ["true", "true"],
      [100, 0, 0],
    ]);
    rig.host.sandbox.unload("demo");
    expect(run(set(), rig, "third").printed).toEqual(["true"]);
  });

  test("it is unavailable outside a match", () => {
    const rig = setUp();
    rig.view.canOverride = () => false;
    expect(run(set(), rig).printed).toEqual([refused("unavailable")]);
  });

  test("looking straight down, up is +Z", () => {
    const { view } = run(set({ pos: list(0, 100, 0) }));
    expect([...view.camera()!.inverseView.subarray(4, 7)].map((value) => value + 0)).toEqual([0, 0, 1]);
  });

  test.each([
    [{ pos: nil }, /pos: a position expected/],
    [{ pos: list(0, 0, 0) }, /the same point/],
    [{ pos: list(1e6, 0, 0), target: list(1e6 - 0.01, 0, 0) }, /the same point/],
    [{ target: list(2e6, 0, 0) }, /target must be finite and within 1e6/],
    [{ up: record({ x: "0/0" }) }, /up must be finite/],
    [{ fov: 151 }, /fov must be from 5 to 150/],
    [{ fov: "0/0" }, /fov must be/],
    [{ frames: 0 }, /frames must be from 1 to 600/],
    [{ eye: 1 }, /"eye" is none of pos, target, up, fov, frames/],
  ])("%j is an error", (more, message) => {
    const { host, view } = run(set(more));
    expect([host.problems(), view.override.shot]).toEqual([[expect.stringMatching(message)], undefined]);
  });
});
