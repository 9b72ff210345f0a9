import type { Offer } from "../api/protocol.ts";
import type { Registries } from "./context.ts";

export function offerOf({ channels, commands, site }: Registries): Offer {
  return { channels: channels.names, methods: commands.methods, panels: site.panels };
}
