#pragma once

// Sends one datagram to itself over loopback, through each Winsock function that the real game imports by ordinal.
void lan_probe(void);
