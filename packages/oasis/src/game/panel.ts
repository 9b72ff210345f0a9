import type { PanelDefinition, Ui } from "@melange/overlay/portable";
import { closeCodes } from "../api/protocol.ts";
import type { OasisServer } from "../server/server.ts";
import type { Listener } from "./listener.ts";

export interface PanelActions {
  open(): void;
  start(): void;
}

function drawClients(ui: Ui, server: OasisServer): void {
  ui.separator("Connected");
  if (server.clients.length === 0) ui.text("Nobody is connected.", { colour: "muted" });
  for (const client of server.clients) {
    ui.scope(String(client.number), () => {
      if (ui.button("Disconnect", { kind: "small" })) client.close(closeCodes.kicked, "Disconnected from the game.");
      ui.sameLine();
      ui.text(`${client.number}: ${client.name === "oasis-web" ? "a browser tab" : client.name || "a script"}`);
    });
  }
}

export function oasisPanel(listener: Listener, actions: PanelActions): PanelDefinition {
  return {
    id: "oasis",
    title: "Oasis",
    size: [27, 14],
    draw(ui): void {
      const { server } = listener;
      ui.text("Logs, mods, settings and the match, live in a browser on this computer.", { wrap: true });
      if (ui.button("Open in the browser", { kind: "primary" })) actions.open();
      ui.sameLine();
      if (!server) {
        if (ui.button("Only listen")) actions.start();
        ui.text("Nothing is listening.", { colour: "muted" });
        return;
      }
      if (ui.button("Copy the link")) ui.copy(server.url);
      ui.tooltip("The link holds a secret. Whoever has it on this computer can control the game.");
      ui.sameLine();
      if (ui.button("Stop", { kind: "danger" })) listener.stop();
      ui.text(server.maskedUrl, { font: "mono", colour: "muted" });
      drawClients(ui, server);
    },
  };
}
