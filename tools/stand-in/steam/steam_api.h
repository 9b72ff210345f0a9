// What the game sees of steam_api.dll: its exports, callback objects and the slots of its interfaces.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef BUILDING_STEAM
#define STEAM_API __declspec(dllexport)
#else
#define STEAM_API __declspec(dllimport)
#endif

typedef uint64_t SteamId;
typedef uint64_t SteamCall;

enum {
  STEAM_SERVERS_CONNECTED = 101,
  STEAM_LOBBY_ENTER = 504,
  STEAM_LOBBY_DATA_UPDATE = 505,
  STEAM_LOBBY_CHAT_UPDATE = 506,
  STEAM_LOBBY_CHAT_MESSAGE = 507,
  STEAM_LOBBY_KICKED = 512,
  STEAM_LOBBY_MATCH_LIST = 510,
  STEAM_LOBBY_CREATED = 513,
  STEAM_SESSION_REQUEST = 1202,
  STEAM_SESSION_FAILED = 1203,
};

enum { RESULT_OK = 1, RESULT_NO_CONNECTION = 3 };
enum { LOBBY_PRIVATE = 0, LOBBY_PUBLIC = 2 };
enum { ENTER_SUCCESS = 1, ENTER_NO_SUCH_LOBBY = 2, ENTER_NOT_ALLOWED = 3, ENTER_FULL = 4, ENTER_ERROR = 5 };
enum { MEMBER_ENTERED = 1, MEMBER_LEFT = 2, MEMBER_DISCONNECTED = 4 };
enum { SEND_UNRELIABLE = 0, SEND_RELIABLE = 2 };
enum { SESSION_TIMED_OUT = 4 };
enum { MAX_KEY_LENGTH = 255, MAX_METADATA = 8192, MAX_CHAT_MESSAGE = 4096 };
enum { MAX_UNRELIABLE_PACKET = 1200, MAX_RELIABLE_PACKET = 1 << 20 };

typedef struct { SteamId lobby; uint32_t permissions; bool locked; uint32_t response; } LobbyEnter;
typedef struct { SteamId lobby, member; bool success; } LobbyDataUpdate;
typedef struct { SteamId lobby, changed, changed_by; uint32_t change; } LobbyChatUpdate;
typedef struct { SteamId lobby, sender; uint8_t type; uint32_t entry; } LobbyChatMessage;
typedef struct { SteamId lobby, admin; bool disconnected; } LobbyKicked;
typedef struct { uint32_t result; SteamId lobby; } LobbyCreated;
typedef struct { SteamId peer; uint8_t error; } SessionFailed;

typedef struct {
  uint8_t active, connecting, error, relayed;
  int32_t bytes_queued, packets_queued;
  uint32_t ip;
  uint16_t port;
} SessionState;

typedef struct SteamCallback SteamCallback;

/** MSVC lays the two overloads of Run out in reverse, so the call result's comes first. */
typedef struct {
  void(__thiscall *run_result)(SteamCallback *, void *data, bool failed, SteamCall);
  void(__thiscall *run)(SteamCallback *, void *data);
  int(__thiscall *data_size)(SteamCallback *);
} SteamCallbackMethods;

struct SteamCallback {
  const SteamCallbackMethods *methods;
  uint8_t flags;
  int32_t id;
};

/** SteamNetworking005. */
typedef struct {
  bool(__thiscall *SendP2PPacket)(void *, SteamId, const void *data, uint32_t length, int type, int channel);
  bool(__thiscall *IsP2PPacketAvailable)(void *, uint32_t *size, int channel);
  bool(__thiscall *ReadP2PPacket)(void *, void *buffer, uint32_t capacity, uint32_t *size, SteamId *, int channel);
  bool(__thiscall *AcceptP2PSessionWithUser)(void *, SteamId);
  bool(__thiscall *CloseP2PSessionWithUser)(void *, SteamId);
  bool(__thiscall *CloseP2PChannelWithUser)(void *, SteamId, int channel);
  bool(__thiscall *GetP2PSessionState)(void *, SteamId, SessionState *);
  const void *relay_and_socket_calls[15];
} NetworkingMethods;

/** SteamMatchMaking008. A method that returns an id takes a hidden pointer to it first. */
typedef struct {
  const void *favourites[4];
  SteamCall(__thiscall *RequestLobbyList)(void *);
  const void *list_filters[6];
  SteamId *(__thiscall *GetLobbyByIndex)(void *, SteamId *out, int index);
  SteamCall(__thiscall *CreateLobby)(void *, int type, int member_limit);
  SteamCall(__thiscall *JoinLobby)(void *, SteamId lobby);
  void(__thiscall *LeaveLobby)(void *, SteamId lobby);
  const void *InviteUserToLobby;
  int(__thiscall *GetNumLobbyMembers)(void *, SteamId lobby);
  SteamId *(__thiscall *GetLobbyMemberByIndex)(void *, SteamId *out, SteamId lobby, int index);
  const char *(__thiscall *GetLobbyData)(void *, SteamId lobby, const char *key);
  bool(__thiscall *SetLobbyData)(void *, SteamId lobby, const char *key, const char *value);
  int(__thiscall *GetLobbyDataCount)(void *, SteamId lobby);
  bool(__thiscall *GetLobbyDataByIndex)(void *, SteamId lobby, int index, char *key, int, char *value, int);
  bool(__thiscall *DeleteLobbyData)(void *, SteamId lobby, const char *key);
  const char *(__thiscall *GetLobbyMemberData)(void *, SteamId lobby, SteamId member, const char *key);
  void(__thiscall *SetLobbyMemberData)(void *, SteamId lobby, const char *key, const char *value);
  bool(__thiscall *SendLobbyChatMsg)(void *, SteamId lobby, const void *data, int length);
  int(__thiscall *GetLobbyChatEntry)(void *, SteamId lobby, int entry, SteamId *sender, void *, int, int *type);
  const void *data_request_and_game_server[3];
  bool(__thiscall *SetLobbyMemberLimit)(void *, SteamId lobby, int limit);
  int(__thiscall *GetLobbyMemberLimit)(void *, SteamId lobby);
  bool(__thiscall *SetLobbyType)(void *, SteamId lobby, int type);
  bool(__thiscall *SetLobbyJoinable)(void *, SteamId lobby, bool joinable);
  SteamId *(__thiscall *GetLobbyOwner)(void *, SteamId *out, SteamId lobby);
  bool(__thiscall *SetLobbyOwner)(void *, SteamId lobby, SteamId owner);
} MatchmakingMethods;

#define SLOT_OF(type, method, slot) _Static_assert(offsetof(type, method) == (slot) * sizeof(void *), #method)
SLOT_OF(NetworkingMethods, GetP2PSessionState, 6);
SLOT_OF(MatchmakingMethods, CreateLobby, 12);
SLOT_OF(MatchmakingMethods, DeleteLobbyData, 22);
SLOT_OF(MatchmakingMethods, SetLobbyOwner, 35);

/** The start of SteamUser016. */
typedef struct {
  int(__thiscall *GetHSteamUser)(void *);
  bool(__thiscall *BLoggedOn)(void *);
  SteamId *(__thiscall *GetSteamID)(void *, SteamId *out);
} UserMethods;

/** The start of SteamFriends009. */
typedef struct {
  const char *(__thiscall *GetPersonaName)(void *);
  const void *states_and_friend_lists[6];
  const char *(__thiscall *GetFriendPersonaName)(void *, SteamId);
} FriendsMethods;

typedef struct { const NetworkingMethods *methods; } Networking;
typedef struct { const MatchmakingMethods *methods; } Matchmaking;
typedef struct { const UserMethods *methods; } User;
typedef struct { const FriendsMethods *methods; } Friends;

/** STEAM(SteamMatchmaking, LeaveLobby, lobby) is C++'s SteamMatchmaking()->LeaveLobby(lobby). */
#define STEAM(accessor, method, ...) \
  ({ __auto_type interface_ = accessor(); interface_->methods->method(interface_, ##__VA_ARGS__); })

STEAM_API bool SteamAPI_Init(void);
STEAM_API void SteamAPI_Shutdown(void);
STEAM_API void SteamAPI_RunCallbacks(void);
STEAM_API void SteamAPI_RegisterCallback(SteamCallback *, int id);
STEAM_API void SteamAPI_UnregisterCallback(SteamCallback *);
STEAM_API void SteamAPI_RegisterCallResult(SteamCallback *, SteamCall);
STEAM_API void SteamAPI_UnregisterCallResult(SteamCallback *, SteamCall);
STEAM_API Networking *SteamNetworking(void);
STEAM_API Matchmaking *SteamMatchmaking(void);
STEAM_API User *SteamUser(void);
STEAM_API Friends *SteamFriends(void);
