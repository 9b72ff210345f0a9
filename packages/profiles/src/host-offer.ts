import { contentOf, type Lobby, type ModIdentity } from "@melange/lobby/portable";
import type { Overlay } from "@melange/overlay/portable";

/** After leaving a lobby whose host had other content mods, offers to get them. */
export function offerHostsMods(
  lobby: Lobby,
  overlay: Overlay,
  accept: (host: string, mods: readonly ModIdentity[]) => unknown,
): Disposable {
  const owned = new DisposableStack();
  let differing: { readonly host: string; readonly mods: readonly ModIdentity[] } | undefined;
  let dialog: Disposable | undefined;
  owned.defer(() => dialog?.[Symbol.dispose]());

  const note = (): void => {
    const host = lobby.isOwner ? undefined : lobby.owner;
    const theirs = host === undefined ? undefined : contentOf(lobby, host);
    // The original Melange's mods would not make us match.
    const differs = theirs?.votes && theirs.mods.length > 0 && theirs.hash !== lobby.presence.contentHash;
    differing = host !== undefined && differs ? { host: lobby.nameOf(host), mods: theirs.mods } : undefined;
  };
  for (const signal of [lobby.onEnter, lobby.onDataChange]) owned.use(signal.on(note));
  owned.use(lobby.onEnter.on(() => dialog?.[Symbol.dispose]()));
  owned.use(
    lobby.onLeave.on(() => {
      if (!differing) return;
      const { host, mods } = differing;
      differing = undefined;
      dialog = overlay.dialog({
        title: "Get the host's mods?",
        cancel(): void {},
        draw(ui, close): void {
          const names = mods.slice(0, 8).map(({ id, version }) => `${id} ${version}`);
          ui.text(`${host} plays with ${names.join(", ")}${mods.length > names.length ? " and more" : ""}.`);
          ui.text("Melange can get them from the Store. You will see what changes before anything does.");
          ui.spacing();
          if (ui.button("Not now", { initialFocus: true })) close();
          ui.sameLine();
          if (ui.button("Show the changes", { kind: "primary" })) {
            close();
            accept(host, mods);
          }
        },
      });
    }),
  );
  return owned;
}
