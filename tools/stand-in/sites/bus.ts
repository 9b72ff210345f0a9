import { entry, type Site, table, variable } from "../image/site.ts";

const messageClasses = {
  Message: 0x81aa14,
  TaskIDMessage: 0x851f24,
  IntMessage: 0x8850d4,
  TwoIntMessage: 0x8850dc,
  UintMessage: 0x8850e4,
  FloatMessage: 0x8863c0,
  TwoFloatMessage: 0x8863c8,
  StringMessage: 0x884fac,
  TwoStringMessage: 0x884fb4,
  VectorMessage: 0x886298,
  VectorUintMessage: 0x8862a0,
  PayloadEventMessage: 0x85be94,
  ExplosionMessage: 0x854184,
  DamageImpulseMessage: 0x854108,
  LandNewShapeMessage: 0x81c444,
  ActingTriggerMsg: 0x82c3e4,
  WormCommandMessage: 0x830eb0,
  CameraSceneMessage: 0x854978,
  CreateGravestoneMessage: 0x861f00,
};

export const busSites: readonly Site[] = [
  entry({
    name: "engine_post",
    at: 0x6910e4,
    startsWith: "55 8b ec 51 51 83 3d 90 d0 96 00 00",
    undo: "leave",
    body: "post_body",
  }),
  entry({
    name: "engine_deliver",
    at: 0x68cb82,
    startsWith: "55 8b ec 81 ec a4 04 00 00",
    undo: "leave",
    body: "deliver_body",
  }),
  entry({
    name: "engine_register_name",
    at: 0x690bf7,
    startsWith: "55 8b ec 83 ec 14 89 4d f4 ff 75 08",
    undo: "leave",
    body: "register_name_body",
  }),
  entry({
    name: "engine_look_up_name",
    at: 0x690d44,
    startsWith: "55 8b ec 83 ec 10 ff 75 08 e8 7e ff",
    finish: "ff ff",
    undo: "leave",
    body: "look_up_name_body",
  }),
  // The prologue above calls this.
  entry({
    name: "engine_find_name",
    at: 0x690cd0,
    startsWith: "55 8b ec 83 ec 10 c7 45 f8 20 00 00",
    finish: "00",
    undo: "leave",
    body: "message_id",
  }),
  variable("name_capacity", 0x96d08c),
  variable("name_service", 0x96d090),
  variable("name_table", 0x96d094),
  ...Object.entries(messageClasses).map(([name, at]) => table(`${name}_vtable`, at, ["message_destroy"])),
];
