/**
 * The lobby member key of those who exchange hashes. The original Melange uses `mlg.ws`. Our hashes have never been
 * checked against its, so we neither set that key nor answer to it, and each ignores the other's packets.
 */
export const exchangeKey = "mlg.tsws";
export const originalKey = "mlg.ws";
export const exchangeVersion = "1";
export const exchangeChannel = 5;
