import { changeLinesWith } from "./lines.ts";

/** The SteamID of account 0. */
const firstPlayer = 0x0110_0001_0000_0000n;
/** Steam's public universe, from players to anonymous users. Lobbies and servers lie between. */
const [lowest, highest] = [0x0110_0000_0000_0000n, 0x01af_ffff_ffff_ffffn];

const forms: readonly [RegExp, (...groups: string[]) => bigint][] = [
  // Players and lobbies wherever they stand, since an escape such as %20 may run into them.
  [/(?:765611|765612|1097752)\d{11}/g, (id) => BigInt(id)],
  [/(?<![\d.])\d{17,18}(?!\d)/g, (id) => BigInt(id)],
  [
    /(?:0x0?|(?<![\da-f])0)?(110000[0-4]|18[\da-f]0000)[:_]?([\da-f]{8})(?![\da-f])/gi,
    (_, high, low) => BigInt(`0x${high}${low}`),
  ],
  [/STEAM_[0-5]:([01]):(\d{1,10})/gi, (_, odd, half) => firstPlayer + 2n * BigInt(half) + BigInt(odd)],
  [/\[U:1:(\d{1,10})(?::\d)?\]/g, (_, account) => firstPlayer + BigInt(account)],
  [/(?<=userdata(?:\\{1,4}|\/))\d{1,10}/gi, (account) => firstPlayer + BigInt(account)],
];

const mayHoldId = /(?<![\d.])\d{17}|765611|765612|1097752|110000[0-4]|18[\da-f]0000|STEAM_|\[U:|userdata/gi;

const isSteamId = (id: bigint): boolean => id >= lowest && id <= highest;

/** Replaces each SteamID by `alias` of its decimal form, so that all spellings of one id get the same. */
export function hideSteamIds(text: string, alias: (id: string) => string): string {
  const hide = (line: string): string =>
    forms.reduce(
      (rest, [pattern, read]) =>
        rest.replace(pattern, (found, ...groups: string[]) => {
          const id = read(found, ...groups);
          return isSteamId(id) ? alias(String(id)) : found;
        }),
      line,
    );
  return changeLinesWith(text, mayHoldId, hide);
}

/** Turns the SteamIDs that JSON holds as numbers into strings, so that it is still JSON once they are hidden. */
export function quoteSteamIds(json: string): string {
  if (!/[:,[\s]\d{17}/.test(json)) return json;
  return json.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[-\d.eE+]{17,}/g, (token) =>
    /^\d{17,18}$/.test(token) && isSteamId(BigInt(token)) ? `"${token}"` : token,
  );
}
