import { bytes, entry, type Import, type Site, table, variable } from "../image/site.ts";

const importsOf = (dll: string, names: string): Import[] => names.split(" ").map((name) => ({ dll, name }));

const imports: readonly Import[] = [
  { dll: "OPENGL32.dll", name: "glDrawElements", stdcall: 16, slot: 0x815434 },
  { dll: "OPENGL32.dll", name: "glVertexPointer", stdcall: 16, slot: 0x815444 },
  { dll: "OPENGL32.dll", name: "glNormalPointer", stdcall: 12, slot: 0x815448 },
  ...importsOf("cg.dll", "cgCreateContext cgCreateProgramFromFile cgDestroyProgram cgGetError cgGetLastListing"),
  ...importsOf("cg.dll", "cgGetNamedParameter cgSetParameterValuefr cgUpdateProgramParameters"),
  ...importsOf("cgGL.dll", "cgGLGetLatestProfile cgGLLoadProgram cgGLBindProgram cgGLEnableProfile cgGLDisableProfile"),
  ...importsOf("cgGL.dll", "cgGLSetMatrixParameterfr cgGLSetTextureParameter cgGLEnableTextureParameter"),
];

const drawList: readonly Site[] = [
  variable("render_manager", 0x9796f0),
  entry({ name: "engine_create_object", at: 0x639b83, startsWith: "e8 95 ff ff ff", body: "create_object_body" }),
  entry({ name: "engine_set_before", at: 0x6ebd7e, startsWith: "8b442404 8b80a4010000", body: "set_before_body" }),
  entry({ name: "engine_set_after", at: 0x6ebd9d, startsWith: "8b442404 8b80b0010000", body: "set_after_body" }),
  {
    name: "engine_call_scene_function",
    at: 0x6df93f,
    asm: `
      mov eax, [esp + 8]; push eax; push dword ptr [esp + 8]
      ${bytes("ff 50 14 59 59")} # 0x6df948: call its callback
      ret`,
  },
  entry({
    name: "engine_render",
    at: 0x6f6b58,
    startsWith: "55 8b ec 83 ec 20 53 56 8b 75 08",
    undo: "pop esi; pop ebx; leave",
    body: "render_body@8",
  }),
];

const camera: readonly Site[] = [
  entry({ name: "engine_camera_view", at: 0x6e1f00, body: "camera_view_body@4" }),
  entry({ name: "engine_camera_inverse_view", at: 0x6e1a52, body: "camera_inverse_view_body@4" }),
  table("XCamera_vtable", 0x893814, [0, 0, 0, 0, "engine_camera_view", "engine_camera_inverse_view"]),
];

const targets: readonly Site[] = [
  entry({
    name: "engine_composite",
    at: 0x61d6b0,
    startsWith: "64 a1 00 00 00 00 6a ff",
    undo: "add esp, 4",
    body: "composite_body",
  }),
  entry({
    name: "engine_create_targets",
    at: 0x61f190,
    startsWith: "83 ec 0c 53 55 56 57 8b f1",
    undo: "pop edi; pop esi; pop ebp; pop ebx; add esp, 12",
    body: "create_targets_body",
  }),
  {
    name: "engine_begin_scene",
    at: 0x61f7a0,
    asm: `${bytes("a1 00 a1 95 00 80 78 74 00")}; push esi; mov esi, ecx; jmp _engine_test_rebuild_request`,
  },
  {
    name: "engine_test_rebuild_request",
    at: 0x61f819,
    asm: `
      ${bytes("80 7e 78 00 0f 84")}; .long 5 # je over the call
      call _step_mode_body
      mov ecx, esi; pop esi; jmp _begin_scene_body`,
  },
  entry({
    name: "engine_create_shadow_targets",
    at: 0x4d66d0,
    startsWith: "6a ff 68 f0 d1 7c 00",
    undo: "add esp, 8",
    body: "create_shadow_targets_body",
  }),
  { name: "engine_shadow_map_size", at: 0x4d66ff, asm: `${bytes("a1 00 a1 95 00 0f b7 80 88 00 00 00")}; ret` },
];

const resources: readonly Site[] = [
  variable("shader_manager", 0x984ce0),
  entry({
    name: "engine_bind_program",
    at: 0x7988b0,
    startsWith: "57 8b 7c 24 08 80 7f 44 00",
    undo: "pop edi",
    body: "bind_program_body",
  }),
  entry({
    name: "engine_upload_image",
    at: 0x79dc50,
    startsWith: "83 ec 28 55 56",
    undo: "pop esi; pop ebp; add esp, 0x28",
    body: "upload_image_body",
  }),
  {
    name: "engine_upload_level",
    at: 0x79de00,
    asm: `${"push dword ptr [esp + 36];".repeat(9)} call dword ptr ["__imp__glTexImage2D@36"]; ret`,
  },
];

export const renderSites: readonly Site[] = [...imports, ...drawList, ...camera, ...targets, ...resources];
