import type { WebPanel } from "@melange/oasis/protocol";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { oasis, useLink } from "../../client/hooks.ts";
import { Loading } from "../../ui/display.tsx";
import { Bridge } from "./bridge.ts";

/** A mod's own page, in a frame with no origin, which can reach the game only through its bridge. */
export function ModPanel({ panel: { id, title, url } }: { panel: WebPanel }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [loaded, setLoaded] = useState(false);
  const open = useLink().state === "open";

  // Each showing and each connection gets a new frame, so that the page subscribes again.
  useEffect(() => {
    if (!open) return undefined;
    const frame = Object.assign(document.createElement("iframe"), { title, src: url });
    setLoaded(false);
    frame.onload = () => setLoaded(true);
    frame.sandbox.add("allow-scripts");
    const bridge = new Bridge({
      id,
      connection: oasis,
      post: (message) => frame.contentWindow?.postMessage(message, "*"),
    });
    const onMessage = ({ source, data }: MessageEvent): void => {
      if (source && source === frame.contentWindow) bridge.receive(data);
    };
    addEventListener("message", onMessage);
    holder.current?.replaceChildren(frame);
    return () => {
      removeEventListener("message", onMessage);
      bridge.close();
      // After a disconnection the page stays to be read.
      if (oasis.link.get().state === "open") frame.remove();
    };
  }, [id, title, url, open]);

  return (
    <div className={loaded ? "mod-panel" : "mod-panel loading"}>
      {!loaded && <Loading what={title} />}
      <div ref={holder} className="column" />
    </div>
  );
}
