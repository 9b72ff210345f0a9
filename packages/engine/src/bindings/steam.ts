// The game's steam_api.dll, version 01.10.01.46, and Winsock. None of this depends on the game's build.
// Evidence: the Steam trace and lobby handshake of the original Melange.
import {
  bool,
  i32,
  type NativeType,
  nothing,
  pointer,
  type Signature,
  u8,
  u16,
  u32,
  u64,
} from "@melange/native/layout";

export const steamDll = "steam_api.dll";

/** A pointer to UTF-8, told apart from other pointers so that a trace can show it. */
export const cString: NativeType<number> = { ...pointer };

/** Its first parameter is the interface. One that gives a SteamID takes a pointer to room for it as the second. */
export interface SteamMethod extends Signature {
  readonly slot: number;
}

function method<const Params extends readonly NativeType<unknown>[], Result>(
  slot: number,
  params: Params,
  returns: NativeType<Result>,
): { slot: number; convention: "thiscall"; params: readonly [typeof pointer, ...Params]; returns: NativeType<Result> } {
  return { slot, convention: "thiscall", params: [pointer, ...params], returns };
}

/** SteamNetworking005. */
export const steamNetworking = {
  /** `(peer, data, length, send type, channel)` */
  SendP2PPacket: method(0, [u64, pointer, u32, i32, i32], bool),
  /** `(buffer, capacity, &length, &peer, channel)` */
  ReadP2PPacket: method(2, [pointer, u32, pointer, pointer, i32], bool),
  AcceptP2PSessionWithUser: method(3, [u64], bool),
  CloseP2PSessionWithUser: method(4, [u64], bool),
  CloseP2PChannelWithUser: method(5, [u64, i32], bool),
  /** `(virtual port, IP, port, relay)` */
  CreateListenSocket: method(8, [i32, u32, u16, bool], u32),
  CreateP2PConnectionSocket: method(9, [u64, i32, i32, bool], u32),
  DestroySocket: method(11, [u32, bool], bool),
  DestroyListenSocket: method(12, [u32, bool], bool),
  /** `(socket, data, length, reliable)` */
  SendDataOnSocket: method(13, [u32, pointer, u32, bool], bool),
  /** `(socket, buffer, capacity, &length)` */
  RetrieveDataFromSocket: method(15, [u32, pointer, u32, pointer], bool),
  /** `(listener, buffer, capacity, &length, &socket)` */
  RetrieveData: method(17, [u32, pointer, u32, pointer, pointer], bool),
} as const;

/** SteamMatchMaking008. */
export const steamMatchmaking = {
  RequestLobbyList: method(4, [], u64),
  CreateLobby: method(12, [i32, i32], u64),
  JoinLobby: method(13, [u64], u64),
  LeaveLobby: method(14, [u64], nothing),
  InviteUserToLobby: method(15, [u64, u64], bool),
  GetNumLobbyMembers: method(16, [u64], i32),
  GetLobbyMemberByIndex: method(17, [pointer, u64, i32], pointer),
  GetLobbyData: method(18, [u64, cString], cString),
  SetLobbyData: method(19, [u64, cString, cString], bool),
  DeleteLobbyData: method(22, [u64, cString], bool),
  GetLobbyMemberData: method(23, [u64, u64, cString], cString),
  SetLobbyMemberData: method(24, [u64, cString, cString], nothing),
  SendLobbyChatMsg: method(25, [u64, pointer, i32], bool),
  SetLobbyType: method(32, [u64, i32], bool),
  SetLobbyJoinable: method(33, [u64, bool], bool),
  GetLobbyOwner: method(34, [pointer, u64], pointer),
  SetLobbyOwner: method(35, [u64, u64], bool),
} as const;

/** SteamUser016 and SteamFriends009. */
export const steamUser = { GetSteamID: method(2, [pointer], pointer) } as const;
export const steamFriends = { GetFriendPersonaName: method(7, [u64], cString) } as const;

const steamImport = { dll: steamDll, convention: "cdecl" } as const;

export const steamImports = {
  networking: { ...steamImport, import: "SteamNetworking", params: [], returns: pointer },
  matchmaking: { ...steamImport, import: "SteamMatchmaking", params: [], returns: pointer },
  /** `(object, callback id)` */
  registerCallback: { ...steamImport, import: "SteamAPI_RegisterCallback", params: [pointer, i32], returns: nothing },
  unregisterCallback: { ...steamImport, import: "SteamAPI_UnregisterCallback", params: [pointer], returns: nothing },
  /** `(object, call)` */
  registerCallResult: {
    ...steamImport,
    import: "SteamAPI_RegisterCallResult",
    params: [pointer, u64],
    returns: nothing,
  },
  unregisterCallResult: {
    ...steamImport,
    import: "SteamAPI_UnregisterCallResult",
    params: [pointer, u64],
    returns: nothing,
  },
} as const;

/** A callback's id, the size of its data, and the first members of that data, which lie as stack arguments would. */
export interface SteamCallback {
  readonly id: number;
  readonly size: number;
  readonly members: Readonly<Record<string, NativeType<unknown>>>;
}

export const steamCallbacks = {
  SteamServersDisconnected: { id: 103, size: 4, members: { result: i32 } },
  GameLobbyJoinRequested: { id: 333, size: 16, members: { lobby: u64 } },
  LobbyEnter: { id: 504, size: 24, members: { lobby: u64, permissions: u32, locked: bool, response: u32 } },
  /** `member` is the lobby itself when the lobby's own data has changed. */
  LobbyDataUpdate: { id: 505, size: 24, members: { lobby: u64, member: u64 } },
  LobbyChatUpdate: { id: 506, size: 32, members: { lobby: u64, member: u64, changedBy: u64, change: u32 } },
  LobbyKicked: { id: 512, size: 24, members: { lobby: u64 } },
  SocketStatus: { id: 1201, size: 24, members: { socket: u32, listener: u32, peer: u64, state: i32 } },
  P2PSessionRequest: { id: 1202, size: 8, members: { peer: u64 } },
  P2PSessionConnectFail: { id: 1203, size: 16, members: { peer: u64, error: u8 } },
} as const satisfies Record<string, SteamCallback>;

/** `LobbyEnter.response` when we are in. */
export const lobbyEntered = 1;

export const steamCallbackNames: ReadonlyMap<number, string> = new Map([
  ...Object.entries(steamCallbacks).map(([name, { id }]) => [id, name] as const),
  [101, "SteamServersConnected"],
  [102, "SteamServerConnectFailure"],
  [507, "LobbyChatMsg"],
  [509, "LobbyGameCreated"],
  [510, "LobbyMatchList"],
  [513, "LobbyCreated"],
]);

const winsock = { dll: "WSOCK32.dll", convention: "stdcall", returns: i32 } as const;

export const winsockImports = {
  /** `(socket, sockaddr, its length)` */
  bind: { ...winsock, import: 2, params: [i32, pointer, i32] },
  closesocket: { ...winsock, import: 3, params: [i32] },
  connect: { ...winsock, import: 4, params: [i32, pointer, i32] },
  /** `(socket, data, length, flags, sockaddr, its length)` */
  sendto: { ...winsock, import: 20, params: [i32, pointer, i32, i32, pointer, i32] },
  /** `(family, type, protocol)` */
  socket: { ...winsock, import: 23, params: [i32, i32, i32] },
  gethostbyname: { ...winsock, import: 52, params: [cString], returns: pointer },
} as const;
