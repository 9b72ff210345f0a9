import { join } from "node:path";
import { type Channels, type Commands, defineModule } from "@melange/core";
import type { Lobby } from "@melange/lobby/portable";
import type { Overlay } from "@melange/overlay/portable";
import { offerHostsMods } from "./host-offer.ts";
import type { ProfilesPanel } from "./panel.ts";
import type { ProfilesOptions } from "./profiles.ts";
import { serveProfiles } from "./serve.ts";

interface Needs extends Omit<ProfilesOptions, "folder" | "log"> {
  readonly documentsFolder: string;
  readonly lobby: Lobby;
  readonly overlay: Overlay;
  readonly commands: Commands;
  readonly channels: Channels;
}

export const profilesModule = defineModule<Needs>({
  name: "Profiles",
  doc: "Named sets of mods, versions and settings.",
  start(needs) {
    const { documentsFolder, lobby, overlay, commands, channels, thumper, modSettings, owned } = needs;
    const served = serveProfiles({ ...needs, folder: join(documentsFolder, "Melange", "profiles") });
    for (const command of served.commands) owned.use(commands.register(command));
    for (const channel of served.channels) owned.use(channels.register(channel));

    let loaded: ProfilesPanel | undefined;
    let loading: Promise<ProfilesPanel> | undefined;
    async function load(): Promise<ProfilesPanel> {
      const [{ ProfilesPanel }, profiles] = await Promise.all([import("./panel.ts"), served.open()]);
      loaded = owned.use(new ProfilesPanel(profiles, [thumper.onChange, modSettings.changed]));
      return loaded;
    }
    const panel = owned.use(
      overlay.panel({
        ...{ id: "thumper.profiles", title: "Thumper/Profiles", size: [38, 26] },
        draw(ui): void {
          loading ??= load();
          loaded?.draw(ui);
        },
      }),
    );
    owned.use(
      offerHostsMods(lobby, overlay, async (host, mods) => {
        loading ??= load();
        (await loading).previewHosts(host, mods);
        panel.show();
      }),
    );
  },
});
