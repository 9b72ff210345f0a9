import { MapIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLatest, useLink } from "../../client/hooks.ts";
import { Segments } from "../../ui/controls.tsx";
import { Badge, Empty, Loading } from "../../ui/display.tsx";
import { count } from "../../ui/format.ts";
import { Match } from "./match.tsx";
import { Variables } from "./variables.tsx";
import "./state.css";

export default function GameState(): ReactNode {
  const offered = useLink().welcome?.channels.includes("state");
  const state = useLatest("state", { hz: 5 });
  const [view, setView] = useState("match");
  if (!offered || state?.available === false) {
    return (
      <Empty icon={MapIcon} title="The game's state cannot be read">
        That takes the GameState module, which needs build #1077 of the game. About says why it is off.
      </Empty>
    );
  }
  if (!state) return <Loading what="the game's state" />;
  const { inMatch, online, attract, theme } = state.match;
  return (
    <>
      <div className="toolbar">
        <Segments
          label="View"
          value={view}
          onChange={setView}
          options={[
            ["match", "Match"],
            ["variables", "Variables"],
          ]}
        />
        {online && <Badge tone="info">Online</Badge>}
        {attract && <Badge>Demo</Badge>}
        {theme && <Badge>{theme}</Badge>}
        <span className="push muted number">Frame {count(state.frame)}</span>
      </div>
      {view === "variables" ? (
        <Variables />
      ) : inMatch ? (
        <Match key={state.matchSerial} state={state} />
      ) : (
        <Empty icon={MapIcon} title="No match is on">
          Start one in the game, and its worms appear here on a live map.
        </Empty>
      )}
    </>
  );
}
