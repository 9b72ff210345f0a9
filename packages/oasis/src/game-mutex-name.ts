/** From the 32-bit FNV-1a hash of the folder's UTF-16 units, in lower case. */
export function gameMutexName(gameFolder: string): string {
  const units = gameFolder.toLowerCase().split("");
  const hash = units.reduce((sum, unit) => Math.imul(sum ^ unit.charCodeAt(0), 0x0100_0193), 0x811c_9dc5);
  return `Local\\Melange-${(hash >>> 0).toString(16).padStart(8, "0")}`;
}
