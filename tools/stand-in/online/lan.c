#include "online/lan.h"
#include <winsock2.h>

int __stdcall lan_bind(SOCKET, const void *address, int size);
int __stdcall lan_closesocket(SOCKET);
int __stdcall lan_connect(SOCKET, const void *address, int size);
int __stdcall lan_sendto(SOCKET, const char *data, int length, int flags, const void *address, int size);
SOCKET __stdcall lan_socket(int family, int type, int protocol);
struct hostent *__stdcall lan_gethostbyname(const char *name);

void lan_probe(void) {
  WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
  lan_gethostbyname("127.0.0.1");
  struct sockaddr_in self = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  SOCKET probe = lan_socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP);
  if (lan_bind(probe, &self, sizeof self) == 0 && getsockname(probe, (void *)&self, &(int){sizeof self}) == 0) {
    lan_sendto(probe, "probe", 5, 0, &self, sizeof self);
    lan_connect(probe, &self, sizeof self);
  }
  lan_closesocket(probe);
}
