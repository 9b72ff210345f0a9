import { closeCodes } from "@melange/oasis/protocol";
import type { ReactNode } from "react";
import type { Link } from "../client/connection.ts";
import { oasis, useLink } from "../client/hooks.ts";
import { Button } from "../ui/controls.tsx";
import { Notice, type Tone } from "../ui/display.tsx";

function summaryOf({ state, welcome }: Link): [Tone, string] {
  if (state === "connecting") return ["muted", "Connecting…"];
  if (state !== "open") return ["error", "Disconnected"];
  const readOnly = welcome?.limits.readOnly ? ", read-only" : "";
  return welcome?.server === "game" ? ["good", `Game running${readOnly}`] : ["info", `No game${readOnly}`];
}

function adviceFor({ closeCode, welcome }: Link): string {
  if (closeCode === closeCodes.protocol) return "This page is from another version of Melange. Reload it.";
  if (closeCode === closeCodes.auth)
    return "This page's link is no longer valid. Press Ctrl+Shift+O in the game for a new one.";
  if (closeCode === closeCodes.tooManyClients)
    return "Too many Oasis pages are open. Close one, and this one connects by itself.";
  return welcome?.server === "standalone"
    ? "Oasis has stopped. Start it again and open its new link, and this page reconnects by itself."
    : "The game is not answering. If it has restarted, press Ctrl+Shift+O in it, and this page reconnects by itself.";
}

export function LinkState(): ReactNode {
  const [tone, text] = summaryOf(useLink());
  return (
    <p className={`link-state line ${tone}`} role="status" title={text}>
      <span className="label">{text}</span>
    </p>
  );
}

export function LinkBanner(): ReactNode {
  const link = useLink();
  if (link.state === "open" || link.state === "connecting") return null;
  const action =
    link.state === "lost" ? (
      <Button onClick={() => oasis.connect()}>Try now</Button>
    ) : (
      <Button onClick={() => location.reload()}>Reload</Button>
    );
  return (
    <Notice tone="error" action={action}>
      {adviceFor(link)}
    </Notice>
  );
}
