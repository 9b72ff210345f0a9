import type { PanelDefinition, Ui } from "@melange/overlay/portable";
import type { LiveTick } from "../methods.ts";
import type { SyncState } from "./state.ts";

type Row = LiveTick["peers"][number];

const reasons: Partial<Record<Row["state"], string>> = {
  "no exchange": "no Melange, or its exchange is off",
  "version mismatch": "another kind of Melange",
  "other match": "in another match",
};

function drawCell(ui: Ui, peer: Row, column: number): void {
  if (column === 0) ui.text(peer.name);
  else if (column === 2) ui.text(peer.lastCommonTick > 0 ? String(peer.lastCommonTick) : "");
  else if (peer.state === "diverged") ui.text(`desync at tick ${peer.divergedTick}`, { colour: "error" });
  else if (peer.state !== "exchanging") ui.text(reasons[peer.state] ?? peer.state, { colour: "muted" });
  else ui.text(peer.contributorsMatch ? "in sync" : "in sync; mods not compared", { colour: "good" });
}

export function peersPanel(state: SyncState): PanelDefinition {
  const columns = [{ title: "Player" }, { title: "State" }, { title: "Agreed up to" }];
  return {
    id: "wormsign.peers",
    title: "Wormsign/Peers",
    size: [32, 12],
    draw(ui): void {
      const peers = state.peers();
      if (peers.length > 0) ui.table("peers", columns, peers, (peer, column) => drawCell(ui, peer, column));
      else ui.text("In an online match, this shows whose game agrees with yours.", { colour: "muted", wrap: true });
      const bundle = state.saved.at(-1)?.bundle;
      if (bundle) ui.text(`Latest bundle: ${bundle}`, { colour: "muted", wrap: true });
    },
  };
}
