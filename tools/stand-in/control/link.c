// It keeps to WS2_32's own calls, so that a trace of the game's WSOCK32 imports does not see it.
#include "control/link.h"
#include <winsock2.h>

static SOCKET link;
static WSAEVENT readable;
static char received[LONGEST_LINE];
static DWORD received_length, taken_length;

bool link_connect(u16 port) {
  WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
  link = WSASocketW(AF_INET, SOCK_STREAM, IPPROTO_TCP, NULL, 0, WSA_FLAG_NO_HANDLE_INHERIT);
  struct sockaddr_in address = {.sin_family = AF_INET,
                                .sin_port = __builtin_bswap16(port),
                                .sin_addr.s_addr = __builtin_bswap32(INADDR_LOOPBACK)};
  if (WSAConnect(link, (struct sockaddr *)&address, sizeof address, NULL, NULL, NULL, NULL)) return false;
  // This also makes the socket non-blocking.
  readable = WSACreateEvent();
  return WSAEventSelect(link, readable, FD_READ | FD_CLOSE) == 0;
}

void link_write(const char *text) {
  WSASend(link, &(WSABUF){strlen(text), (char *)text}, 1, &(DWORD){0}, 0, NULL, NULL);
}

static void receive(void) {
  DWORD length = 0;
  WSABUF room = {sizeof received - received_length, received + received_length};
  bool failed = WSARecv(link, &room, 1, &length, &(DWORD){0}, NULL, NULL);
  if (failed ? WSAGetLastError() != WSAEWOULDBLOCK : length == 0) PostQuitMessage(0);
  if (!failed) received_length += length;
}

char *link_read_line(void) {
  memmove(received, received + taken_length, received_length -= taken_length);
  taken_length = 0;
  if (!memchr(received, '\n', received_length)) receive();
  char *end = memchr(received, '\n', received_length);
  if (!end) return NULL;
  taken_length = end + 1 - received;
  while (end > received && isspace((u8)end[-1])) end--;
  *end = 0;
  return received;
}
