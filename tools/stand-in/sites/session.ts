// NetService: its states, players, validation and aborts, and the store of inputs.
import { bytes, entry, excerpt, type Placed, plainEntry, type Site, variable } from "../image/site.ts";

const states = {
  init: 0x70bda0,
  waiting_sim_channel: 0x70b86e,
  waiting_game_start: 0x70b334,
  waiting_connections: 0x70ad51,
  waiting_load: 0x709f2f,
  in_game: 0x709e5f,
  process_win_or_draw: 0x70b740,
  waiting_unload: 0x70b557,
};

const eraseFunctions = {
  plain: 0x53bda0,
  int: 0x53be30,
  string: 0x53df00,
  two_ints: 0x53bec0,
  float: 0x53bf40,
  two_floats: 0x53bfd0,
};

/** The cause of an abort is told by the address that the call returns to. */
function abortCall(cause: string, code: number, returnsTo: number): Placed {
  return excerpt({
    name: `engine_abort_${cause}`,
    enter: `push ${code}`,
    at: returnsTo - 5,
    asm: "call _engine_abort_game; ret",
  });
}

export const sessionSites: readonly Site[] = [
  variable("net_service", 0x979ddc),
  ...Object.entries(states).map(([name, at]) => plainEntry(`state_${name}`, at)),
  plainEntry("player_count", 0x67cb62),
  plainEntry("player_at", 0x67c982),
  plainEntry("current_player", 0x706432),
  plainEntry("throttle_set_paused", 0x7059f2),
  plainEntry("abort_game", 0x70864c),
  plainEntry("player_surrenders", 0x708a97),
  plainEntry("net_turn_started", 0x709827),
  plainEntry("session_is_viable", 0x4190ac),
  entry({ name: "engine_unpause", at: 0x4d76f0, body: "application_unpause" }),

  abortCall("not_viable", 0x8021012d, 0x70ad01),
  abortCall("host_lost", 0x802100cd, 0x70a375),
  abortCall("time_sync", 0x8021012c, 0x7092c0),
  abortCall("turn_end", 0x8021012c, 0x709336),
  excerpt({
    name: "engine_survives_dead_channel",
    enter: "cmp dword ptr [esp + 4], 1",
    at: 0x70a7e5,
    asm: `
      ${bytes("0f 87 0b 04 00 00")} # ja engine_dead_peer_surrenders
      push 0x802100c9; nop; nop; nop; nop
      call _engine_abort_game # Returns to 0x70a7f9.
      xor eax, eax; ret 4`,
  }),
  { name: "engine_dead_peer_surrenders", at: 0x70abf6, asm: "mov al, 1; ret 4" },

  excerpt({
    name: "engine_all_have_teams",
    enter: "push edi; mov edi, [esp + 8]; mov eax, [esp + 12]",
    at: 0x70b3e1,
    asm: `
      ${bytes("3b f8 0f 85 bc 00 00 00")} # cmp edi, eax; jne engine_some_lack_teams
      mov al, 1; pop edi; ret`,
  }),
  { name: "engine_some_lack_teams", at: 0x70b4a5, asm: "xor eax, eax; pop edi; ret" },

  entry({
    name: "engine_validation_received",
    at: 0x708fec,
    startsWith: "53 56 57 68 94 c1 89 00",
    undo: "add esp, 16",
    body: "validation_received_body",
  }),
  entry({
    name: "engine_own_turn_end",
    at: 0x709a3e,
    startsWith: "55 8b ec 83 ec 0c 53 56",
    undo: "leave",
    body: "own_turn_end_body",
  }),
  excerpt({
    name: "engine_take_passed_validation",
    enter: "push esi; push edi; mov edi, ecx; mov esi, [esp + 12]; mov eax, [esp + 16]",
    at: 0x709208,
    asm: `
      ${bytes("e8 51 3c 00 00")} # call engine_unqueue_validation
      pop edi; pop esi; ret 8`,
  }),
  {
    name: "engine_unqueue_validation",
    at: 0x70ce5e,
    asm: "push esi; mov ecx, edi; call _unqueue_validation_body; ret",
  },

  excerpt({
    name: "engine_flag_input_translation",
    enter: "push ebp; mov ebp, esp",
    at: 0x705fb4,
    asm: `
      ${bytes("a1 a4 b2 95 00")} # mov eax, [input_translation]
      ${bytes("80 48 75 02 8d 45 fc")} # 0x705fb9: or byte ptr [eax + 0x75], 2
      pop ebp; ret`,
  }),

  plainEntry("store_flush", 0x5403a0),
  entry({
    name: "engine_store_resend_turn",
    at: 0x5408a0,
    startsWith: "6a ff 64 a1 00 00 00 00 68 f0 2a 7d 00",
    undo: "add esp, 8",
    body: "store_resend_turn_body",
  }),
  ...Object.entries(eraseFunctions).map(([type, at]) => plainEntry(`erase_${type}`, at)),
];
