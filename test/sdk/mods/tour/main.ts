// Uses the equivalent of each of the original's SDK headers, and tells the test what came of it.
import { addDecoder, type Message, messageNames, onEveryMessage, onMessage } from "melange:bus";
import { logRecord, logTail, reportCompat } from "melange:diagnostics";
import { messageIdOffset, payloadClasses, swapBuffers } from "melange:engine";
import { onStage, type Stage, type StageFrame } from "melange:gl";
import { addNamespace, addPanel, addVerb, runVerb } from "melange:host";
import { levels, onLevelStart, onTestState, switchPack, testProject } from "melange:levels";
import { content, listMods, lobby, onLobbyChange } from "melange:mods";
import { hookFunction, memory } from "melange:native";
import { addPass } from "melange:postfx";
import { hashesAt, joinMatches, onTickEnd } from "melange:sim";
import * as state from "melange:state";

const GL = { QUADS: 7, PROJECTION: 0x1701, TEXTURE_2D: 0xde1, TEXTURE: 0x1702, LIGHTING: 0xb50, GROUP_DEPTH: 0x826d };
const seen: Record<string, unknown> = {};
const see = (key: string, value: unknown) => void Reflect.set(seen, key, value);
const add = (key: string, value: unknown) => see(key, [...new Set([...((seen[key] as unknown[]) ?? []), value])]);
const report = (name: string, run: (text: string) => unknown) => addVerb(`tour.${name}`, "For the test.", run);
function failure(body: () => unknown): string | undefined {
  try {
    body();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
report("seen", () => seen);

// bus.h
const [floatMessage] = [...payloadClasses].find(([, { name }]) => name === "FloatMessage") ?? [0];
addDecoder({ vtable: floatMessage, className: "Mine", fields: { ownId: [messageIdOffset, "u16"], value: [4, "u8"] } });
onMessage("Tide.Rose", ({ id, className, fields }) => see("rose", { id, className, fields }));
wum.events.on("Tide.Rose", (payload) => see("roseEvent", payload));
const once = onEveryMessage(({ id, address }: Message) => {
  seen.idInPlace = memory.u16(address + messageIdOffset) === id;
  once.dispose();
});
report("byId", (name) => {
  const { id = 0 } = messageNames().find((message) => message.name === name) ?? {};
  onMessage(id, (message) => see("byId", message.name));
});
hookFunction(swapBuffers, { onEnter: () => see("swapped", true) });

// overlay.h, oasis.h and lua.h
addPanel("Tour/Widgets", (ui) => ui.table("rows", [{}], [7], (row) => see("cell", row)), { open: true });
wum.ui.menu("Toggle", () => undefined, { checked: () => true });
wum.ui.hotkey("Ctrl+Shift+T", () => undefined);
wum.web.method("double", ({ n }) => 2 * Number(n));
wum.web.channel("news").publish(1);
addNamespace("tour", { answer: () => 42 });
wum.events.on("mod.tour.ping", (payload) => see("ping", payload));
wum.events.emit("ping", { n: 1 });

// jlog.h, compat.h, export.h and testcmd.h
logRecord("info", "The tour has begun.", { stops: [1, 2] });
reportCompat({ id: "tour", status: "loaded" });
reportCompat({ id: "tour", status: "skipped", reason: "only a test" });
report("log", () => logTail().find(({ msg }) => msg === "The tour has begun."));
report("export", () => runVerb("savelogs", { zip: "tour.zip" }));
report("refused", () => runVerb("no.such").catch((error) => error instanceof Error && error.message));

// render.h, gldebug.h and draw.h
function square({ gl }: StageFrame, left: number, colour: [number, number, number]): void {
  gl("glColor3f", ...colour);
  gl("glBegin", GL.QUADS);
  for (const [x, y] of [
    [0, 0],
    [0.1, 0],
    [0.1, 0.2],
    [0, 0.2],
  ] as const)
    gl("glVertex2f", left + x, y);
  gl("glEnd");
}
function labelOfNewTexture(frame: StageFrame): string {
  const [name, text] = [new Uint32Array(1), new Uint8Array(4)];
  frame.gl("glGenTextures", 1, name);
  frame.gl("glBindTexture", GL.TEXTURE_2D, name[0] ?? 0);
  frame.label("texture", name[0] ?? 0, "sky");
  frame.gl("glGetObjectLabel", GL.TEXTURE, name[0] ?? 0, 4, 0, text);
  return String.fromCharCode(...text.subarray(0, 3));
}
function groupDepth({ gl }: StageFrame): number | undefined {
  const depth = new Int32Array(1);
  gl("glGetIntegerv", GL.GROUP_DEPTH, depth);
  return depth[0];
}
let kept: StageFrame | undefined;
report("paint", () => {
  for (const stage of ["Final", "Hud", "PostWorld", "WorldLate", "World"] satisfies Stage[]) {
    onStage(stage, () => add("stages", stage));
  }
  onStage("World", (frame) => see("camera", frame.useCamera() && frame.camera?.view.length));
  // It leaves all that it can open, and fails.
  onStage("Hud", (frame) =>
    frame.group("broken", () => {
      frame.gl("glEnable", GL.LIGHTING);
      frame.gl("glMatrixMode", GL.PROJECTION);
      frame.gl("glPushMatrix");
      frame.gl("glPushAttrib", 1);
      frame.gl("glBegin", GL.QUADS);
      frame.gl("glPopClientAttrib");
    }),
  );
  onStage("Hud", (frame) => {
    kept = frame;
    square(frame, -0.9, [0, 1, 0]);
    seen.label ??= labelOfNewTexture(frame);
    seen.depths = [groupDepth(frame), frame.group("tour", () => groupDepth(frame))];
    frame.marker("a marker of the tour");
  });
  wum.draw.on("hud", () => wum.draw.hudRect(0, 0, 20, 20, "#0000ff", true));
  return { size: wum.render.windowSize(), frames: wum.render.timing().frames > 0 };
});

// gltrace.h, postfx.h, shaders.h and graphics.h
const pass = addPass({ name: "idle", enabled: false }, () => undefined);
report("graphics", async () => {
  const [program] = await runVerb("shaders.list");
  return {
    debug: await runVerb("gldebug.stats"),
    calls: (await runVerb("gltrace.stats")).calls,
    capture: await runVerb("gltrace.capture", { notex: "notex" }),
    captures: (await runVerb("capture.list")).length,
    dump: (await runVerb("gltrace.texdump", { count: 0 })).remaining,
    order: (await runVerb("postfx.order", { id: pass, order: 7 })).order,
    effects: (await runVerb("postfx.list")).map(({ id }) => id),
    reloaded: await runVerb("shaders.reload", { text: program?.entry }),
    shadows: wum.graphics.setShadowMapSize(512),
  };
});

// mods.h
onLobbyChange(() => see("lobby", lobby()));
report("mods", async () => ({
  order: listMods().map(({ id, order, kind }) => `${order} ${id} ${kind}`),
  content: content(),
  callbacks: (await runVerb("mods.list")).find(({ id }) => id === "tour")?.sandbox?.callbacks,
}));

// sim.h and gamestate.h
onTickEnd((tick) => tick === 55 && see("hashes", hashesAt(tick)));
seen.join = failure(() => joinMatches(() => undefined));
report("state", () => {
  const worm = state.entities().find(({ kind }) => kind === "Worm");
  return {
    ...{ match: state.match(), worms: state.worms().length, teams: state.teams().length },
    ...{ water: state.variable("Water.Level"), wind: state.variables("Wind.").map(({ name }) => name) },
    inspected: worm && state.inspect(worm.object, 4).type === state.entity(worm.handle)?.type,
  };
});

// levels.h
onLevelStart(({ level, source }) => add("levels", `${source} ${level}`));
onTestState(({ state }) => add("test", state));
report("levels", async () => (await levels()).levels.map(({ title, mod }) => `${mod} ${title}`));
report("switch", (on) => switchPack("stepping-stones", on === "1"));
report("test", (project) => testProject(project, "NIGHT"));

report("mistakes", () =>
  [
    () => kept?.gl("glFlush"),
    () => onStage("Sky" as Stage, () => undefined),
    () => onMessage(-1, () => undefined),
    () => addDecoder({ vtable: 1, className: "A", fields: { a: [0, "u7" as "u8"] } }),
    () => onTickEnd(undefined as never),
  ].map(failure),
);
