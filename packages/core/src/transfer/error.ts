/** A download or a zip that cannot be used. The message is a clause for the player, with no capital or full stop. */
export class TransferError extends Error {
  readonly code: "network" | "size" | "hash" | "zip";

  constructor(code: TransferError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** Someone else's text, safe to put into a message. */
export const quoted = (text: string): string => `"${text.slice(0, 200).replace(/\p{C}/gu, "?")}"`;
