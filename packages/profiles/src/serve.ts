import { type Channel, type Command, implement, sendOnChange, supply } from "@melange/core";
import { type ProfilesStatus, profileChannels, profileMethods } from "./methods.ts";
import type { Profiles, ProfilesOptions } from "./profiles.ts";

export interface ServedProfiles {
  /** Loads the code, the first time. */
  open(): Promise<Profiles>;
  readonly commands: Command[];
  readonly channels: Channel[];
}

export function serveProfiles(options: ProfilesOptions): ServedProfiles {
  let opened: Promise<Profiles> | undefined;
  const open = (): Promise<Profiles> =>
    (opened ??= import("./profiles.ts").then(({ Profiles }) => new Profiles(options)));
  async function after(change: (profiles: Profiles) => unknown): Promise<ProfilesStatus> {
    const profiles = await open();
    await change(profiles);
    return profiles.status;
  }
  return {
    open,
    commands: implement(profileMethods, {
      "profiles.list": () => after(() => {}),
      "profiles.save": ({ name, replace }) => after((profiles) => profiles.save(name, replace)),
      "profiles.remove": ({ name }) => after((profiles) => profiles.remove(name)),
      "profiles.export": async ({ name }) => (await open()).export(name),
      "profiles.preview": async (source) => (await open()).preview(source),
      "profiles.switch": ({ confirmed, ...source }) => after((profiles) => profiles.switchTo(source, confirmed)),
    }),
    channels: supply(profileChannels, {
      profiles: (_, feed) =>
        void open().then((profiles) => {
          if (feed.owned.disposed) return;
          sendOnChange(
            feed,
            [profiles.onChange, options.thumper.onChange, options.modSettings.changed],
            () => profiles.status,
          );
        }),
    }),
  };
}
