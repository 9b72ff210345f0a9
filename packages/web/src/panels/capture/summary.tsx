import type { ReactNode } from "react";
import { Facts, Notice, Scroll, Tiles } from "../../ui/display.tsx";
import { count, counted } from "../../ui/format.ts";
import { type CaptureProps, Picture } from "./picture.tsx";

export function Summary({ capture }: CaptureProps): ReactNode {
  const { counts, gl, window, frames, scene, notes, droppedRecords, melangeVersion } = capture.manifest;
  return (
    <Scroll label="Summary" className="page">
      {droppedRecords > 0 && (
        <Notice tone="warning">
          {counted(droppedRecords, "call")} did not fit. Raise RingLog2 under MirageTrace in Settings.
        </Notice>
      )}
      <Tiles
        items={{
          "GL calls": count(counts.calls),
          "Draw calls": count(counts.draws),
          Textures: counts.textures,
          Shaders: counts.programs,
        }}
      />
      {capture.has("frame.png") && (
        <Picture capture={capture} entry="frame.png" className="frame-image" alt="The captured frame" />
      )}
      <div className="card">
        <Facts
          items={{
            Frames: `${frames.join(", ")} (${scene})`,
            Window: `${window.w} × ${window.h}`,
            Graphics: `${gl.renderer}, OpenGL ${gl.version}`,
            Melange: melangeVersion,
            Notes: notes.join(" ") || undefined,
          }}
        />
      </div>
    </Scroll>
  );
}
