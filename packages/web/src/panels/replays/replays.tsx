import { Download, Film, Pin, PinOff, Play, RotateCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fileUrl } from "../../client/files.ts";
import { oasis, useCanChange, useChannel, useLink, useLoaded } from "../../client/hooks.ts";
import { Button, IconButton, type Option, Select } from "../../ui/controls.tsx";
import { Empty, Pending } from "../../ui/display.tsx";
import { toastError } from "../../ui/toasts.tsx";
import { LiveStatus, PlayBar } from "./live.tsx";
import { type Item, itemsOf, Shelf } from "./shelf.tsx";
import { dateOf } from "./time.ts";
import { Viewer } from "./viewer.tsx";
import "./replays.css";

function Actions({ item: { name, replay }, canArm }: { item: Item; canArm: boolean }): ReactNode {
  const disabled = !useCanChange();
  const pin = (): unknown => oasis.call("wormsign.pin", { name, on: !replay?.pinned }).catch(toastError);
  const arm = (): unknown => oasis.call("wormsign.arm", { name }).catch(toastError);
  return (
    <>
      {replay && (
        <IconButton
          icon={replay.pinned ? PinOff : Pin}
          label={replay.pinned ? "Unpin" : "Pin, so that it is never deleted"}
          disabled={disabled}
          onClick={pin}
        />
      )}
      <a className="icon-button" href={fileUrl("replays", name)} download aria-label="Download" title="Download">
        <Download />
      </a>
      {replay && !replay.online && canArm && (
        <Button primary icon={Play} disabled={disabled} onClick={arm}>
          Replay
        </Button>
      )}
    </>
  );
}

function Browser({ items, reload, canArm }: { items: readonly Item[]; reload(): void; canArm: boolean }): ReactNode {
  const [choice, choose] = useState<{ name?: string; other?: string; tick?: number }>({});
  const item = items.find(({ name }) => name === choice.name) ?? (items[0] as Item);
  const { name } = item;
  const others = items.filter((each) => each !== item);
  const other = others.find((each) => each.name === choice.other)?.name ?? "";
  const options = others.map((each): Option<string> => [each.name, `${dateOf(each.time)} · ${each.summary}`]);
  return (
    <>
      {canArm && <PlayBar tick={choice.tick} />}
      <div className="replays">
        <Shelf items={items} chosen={name} onChoose={(next) => choose({ name: next })} />
        <div className="column">
          <div className="toolbar">
            {other && <span className="muted">Compared with</span>}
            <Select
              label="Compare with"
              value={other}
              disabled={others.length === 0}
              options={[["", other ? "Stop comparing" : "Compare with…"], ...options]}
              onChange={(next) => choose({ name, other: next })}
            />
            <span className="push" />
            <IconButton icon={RotateCw} label="Look for new files" onClick={reload} />
            <Actions item={item} canArm={canArm} />
          </div>
          <Viewer
            key={name}
            item={item}
            other={other}
            picked={choice.tick}
            onPick={(tick) => choose({ name, other, tick })}
          />
        </div>
      </div>
    </>
  );
}

function Library({ methods }: { methods: readonly string[] }): ReactNode {
  const inGame = methods.includes("wormsign.peers");
  const list = useLoaded("", async () =>
    itemsOf(await oasis.call("wormsign.library"), await oasis.call("wormsign.bundles")),
  );
  useChannel("wormsign.library", undefined, list.reload);
  useChannel("wormsign.divergence", inGame ? undefined : null, list.reload);
  if (!list.value) return <Pending what="the recordings" of={list} />;
  return (
    <>
      {list.value.length > 0 ? (
        <Browser items={list.value} reload={list.reload} canArm={methods.includes("wormsign.arm")} />
      ) : (
        <Empty icon={Film} title="No recordings yet">
          Play a match. Each is recorded in Documents\Melange\replays, and so is a bundle for each desync.
        </Empty>
      )}
      {inGame && <LiveStatus />}
    </>
  );
}

export default function Replays(): ReactNode {
  const { welcome } = useLink();
  if (!welcome || welcome.methods.includes("wormsign.library")) return <Library methods={welcome?.methods ?? []} />;
  return (
    <Empty icon={Film} title="Wormsign is off">
      Switch it on in Settings, and restart the game.
    </Empty>
  );
}
