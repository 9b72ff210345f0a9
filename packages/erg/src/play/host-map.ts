// What a host tells the lobby of its map, and what a guest makes of that.
import type { Lobby, MenuNotices } from "@melange/lobby/portable";
import type { ActiveMods } from "@melange/thumper";

export const hostMapKey = "mlg.lvl";

export const describeHostMap = (mod: string, version: string, title: string): string => `1;${mod};${version};${title}`;

interface Needs {
  readonly lobby: Lobby;
  readonly thumper: ActiveMods;
  readonly menuNotices: MenuNotices;
}

export type Notice = Parameters<MenuNotices["show"]>[0];

/** Why this player keeps the host from starting on its map, if they do. */
export function guestNotice({ lobby, thumper }: Needs, changed: ReadonlySet<string>): Notice | undefined {
  const told = lobby.owner === undefined || lobby.isOwner ? undefined : lobby.memberData(lobby.owner, hostMapKey);
  const [, id, version, map] = /^1;([\w-]{1,64});([\w.+-]{1,64});([ -~]{1,40})$/.exec(told ?? "") ?? [];
  if (id === undefined) return undefined;
  const ours = thumper.active.find((mod) => mod.id === id)?.version;
  if (ours === version && !changed.has(id)) return undefined;
  const trouble =
    ours === version
      ? "Yours has changed since the game started"
      : ours
        ? `You have ${ours}`
        : "You do not have it switched on";
  return {
    title: "The host cannot start on this map",
    message: `${map} is a map of ${id} ${version}. ${trouble}.`,
    nextStep: `${ours === version ? "Restart the game" : "Get that pack, switch it on and restart the game"}, or ask for another map.`,
  };
}

export function showGuestNotices(needs: Needs, changed: ReadonlySet<string>): Disposable {
  const { lobby, menuNotices } = needs;
  const owned = new DisposableStack();
  let shown: { readonly message: string; readonly notice: Disposable } | undefined;
  function update(): void {
    const notice = guestNotice(needs, changed);
    if (notice?.message === shown?.message) return;
    shown?.notice[Symbol.dispose]();
    shown = notice && { message: notice.message, notice: menuNotices.show(notice) };
  }
  for (const signal of [lobby.onEnter, lobby.onDataChange, lobby.onMembersChange, lobby.onLeave])
    owned.use(signal.on(update));
  owned.defer(() => shown?.notice[Symbol.dispose]());
  return owned;
}
