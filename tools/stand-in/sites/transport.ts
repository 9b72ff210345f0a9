// The game's own reliability layer, and the libraries under it.
import { entry, plainEntry, type Site, table } from "../image/site.ts";

const steamImports = [
  "SteamAPI_Init",
  "SteamAPI_Shutdown",
  "SteamAPI_RunCallbacks",
  "SteamAPI_RegisterCallback",
  "SteamAPI_UnregisterCallback",
  "SteamAPI_RegisterCallResult",
  "SteamAPI_UnregisterCallResult",
  "SteamNetworking",
  "SteamMatchmaking",
  "SteamUser",
  "SteamFriends",
  "Simulation_Connect",
  "Simulation_Step",
  "Simulation_Time",
  "Simulation_Conditions",
  "Simulation_Traffic",
  "Simulation_Inject",
  "Simulation_MemberData",
];

const winsockImports = [
  { name: "lan_bind", ordinal: 2, stdcall: 12 },
  { name: "lan_closesocket", ordinal: 3, stdcall: 4 },
  { name: "lan_connect", ordinal: 4, stdcall: 12 },
  { name: "lan_sendto", ordinal: 20, stdcall: 24 },
  { name: "lan_socket", ordinal: 23, stdcall: 12 },
  { name: "lan_gethostbyname", ordinal: 52, stdcall: 4 },
];

export const transportSites: readonly Site[] = [
  ...steamImports.map((name) => ({ dll: "steam_api.dll", name })),
  ...winsockImports.map((item) => ({ dll: "WSOCK32.dll", ...item })),
  table("XSteamConnection_vtable", 0x8aefec, ["engine_connection_destroy"]),
  entry({
    name: "engine_connection_acknowledged",
    at: 0x785b69,
    startsWith: "56 8d 71 1c",
    // Only four bytes are known, and a hook moves more.
    finish: "8b 06",
    undo: "pop esi",
    body: "connection_acknowledged_body",
  }),
  entry({
    name: "engine_connection_receive",
    at: 0x785d9a,
    startsWith: "55 8b ec 56 57",
    undo: "leave",
    body: "connection_receive_body",
  }),
  entry({
    name: "engine_connection_failed",
    at: 0x785707,
    startsWith: "8b 44 24 04 0f b6 40 08 48 56 8b f1",
    undo: "pop esi",
    body: "connection_failed_body",
  }),
  plainEntry("connection_build", 0x78613e),
  plainEntry("connection_destroy", 0x785c85),
  plainEntry("unknown_sender", 0x785f44),
];
