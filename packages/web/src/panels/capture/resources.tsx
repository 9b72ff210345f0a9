import { FileCode, ImageOff } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Badge, Empty, Scroll } from "../../ui/display.tsx";
import { counted } from "../../ui/format.ts";
import { VirtualList } from "../../ui/virtual-list.tsx";
import { type CaptureProps, Picture } from "./picture.tsx";

export function Textures({ capture }: CaptureProps): ReactNode {
  const textures = useMemo(() => capture.textures(), [capture]);
  if (textures.length === 0) return <Empty icon={ImageOff} title="This capture has no textures" />;
  return (
    <Scroll label="Textures" className="page wide textures">
      {textures.map(({ gl, name, file, w, h, depth, levels, skipped }) => (
        <figure key={gl} className="card">
          {file ? (
            <Picture capture={capture} entry={file} className="texture" alt="" loading="lazy" />
          ) : (
            <span className="texture muted">Not saved: {skipped}</span>
          )}
          <figcaption>
            <p className="clip">{name || `Texture ${gl}`}</p>
            <small className="muted">
              {w} × {h}, {depth ? "depth" : counted(levels, "level")}
            </small>
          </figcaption>
        </figure>
      ))}
    </Scroll>
  );
}

export function Programs({ capture }: CaptureProps): ReactNode {
  const programs = useMemo(() => capture.programs(), [capture]);
  const [chosen, choose] = useState(programs[0]);
  if (!chosen) return <Empty icon={FileCode} title="This capture has no shaders" />;
  return (
    <div className="halves">
      <VirtualList
        label="Shaders"
        rowHeight={32}
        items={programs}
        keyOf={({ n }) => n}
        isSelected={(program) => program === chosen}
        onSelect={choose}
      >
        {(program) => (
          <>
            <span className="grow clip">
              {program.entry} <span className="muted">{program.file}</span>
            </span>
            {program.failed && <Badge tone="error">Failed</Badge>}
            {(program.overridden || program.glsl) && <Badge tone="violet">{program.owner || "Replaced"}</Badge>}
            <Badge>{program.stage}</Badge>
          </>
        )}
      </VirtualList>
      <Scroll label="Compiled text" className="page wide">
        <pre>{chosen.asm ? capture.text(chosen.asm) : "The capture has no compiled text of this shader."}</pre>
      </Scroll>
    </div>
  );
}
