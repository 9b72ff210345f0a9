import type { Guard } from "@melange/core";
import type { Lobby } from "@melange/lobby/portable";
import { type ModRow, rowOf, type Thumper } from "@melange/thumper";
import { type Owned, registrar } from "../portable/registrar.ts";
import type { Maker } from "./exports.ts";

interface Member {
  readonly id: string;
  readonly name: string;
  readonly me: boolean;
  readonly owner: boolean;
  readonly melange: string | undefined;
  readonly contentHash: string | undefined;
}

export interface ModsExports {
  listMods(): ModRow[];
  content(): { hash: string | undefined; agreed: boolean; mods: { id: string; version: string }[] };
  lobby(): { id: string; members: Member[] } | undefined;
  onLobbyChange(listener: () => void): Owned;
}

/** `melange:mods`. */
export function modsModule(needs: { thumper: Thumper; lobby: Lobby; guard: Guard }): Maker<ModsExports> {
  const { thumper, lobby, guard } = needs;

  function memberOf(member: bigint): Member {
    const presence = member === lobby.me ? lobby.presence : lobby.presenceOf(member);
    return {
      ...{ id: String(member), name: lobby.nameOf(member), me: member === lobby.me, owner: member === lobby.owner },
      ...{ melange: presence?.version, contentHash: presence?.contentHash },
    };
  }

  function content(): ReturnType<ModsExports["content"]> {
    const { hash, mods = [] } = lobby.content.identity?.current ?? {};
    return { hash, agreed: lobby.content.agreed, mods: mods.map(({ id, version }) => ({ id, version })) };
  }

  /** Once for all that has changed, and later, since the mod's own start can be what changes our data. */
  function watch(listener: () => void): Disposable {
    const owned = new DisposableStack();
    let due: NodeJS.Immediate | undefined;
    const tell = (): void => {
      due = undefined;
      listener();
    };
    const tellSoon = (): void => {
      due ??= setImmediate(tell);
    };
    for (const signal of [lobby.onEnter, lobby.onLeave, lobby.onMembersChange, lobby.onDataChange]) {
      owned.use(signal.on(tellSoon));
    }
    owned.defer(() => clearImmediate(due));
    return owned;
  }

  return (importer) => ({
    listMods: () => structuredClone(thumper.mods.map(rowOf)),
    content: () => guard.shield(content),
    lobby: () =>
      lobby.id === undefined
        ? undefined
        : { id: String(lobby.id), members: guard.shield(() => lobby.members.map(memberOf)) },
    onLobbyChange: (listener) => registrar(importer, guard)([listener ?? null], watch),
  });
}
