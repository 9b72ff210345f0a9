import type { Size } from "@melange/setup/methods";
import { Monitor } from "lucide-react";
import type { ReactNode } from "react";
import { useLoaded } from "../../client/hooks.ts";
import { type Option, Select, Switch } from "../../ui/controls.tsx";
import { Notice, Pending } from "../../ui/display.tsx";
import { toast } from "../../ui/toasts.tsx";
import { call, hasMelange, useSituation } from "../client.ts";
import { Row, Section } from "../parts.tsx";
import { Problem, useWork } from "../work.tsx";

const keyOf = ({ w, h }: Size): string => `${w} × ${h}`;

/** What the game reads as it starts. */
export function GameOptions(): ReactNode {
  const { status } = useSituation();
  const key = JSON.stringify([status.game?.path, status.running, hasMelange(status)]);
  const loaded = useLoaded(key, () => Promise.all([call("display.get"), call("launcher.laa.get")]));
  const work = useWork();
  if (!loaded.value) return <Pending what="the display settings" of={loaded} />;

  const [display, memory] = loaded.value;
  const { windowed, modes } = display;
  const change = (task: () => Promise<unknown>): Promise<void> => work.change(() => task().finally(loaded.reload));
  const sizes = new Map([...modes, ...(windowed ? [windowed] : [])].map((size) => [keyOf(size), size]));
  const options = [...sizes.keys()].map((name): Option<string> => [name, name]);
  async function setFullscreen(fullscreen: boolean): Promise<void> {
    const { removedFs } = await call("display.set", { fullscreen });
    if (removedFs) toast("info", "The game's own fullscreen (/FS in local.cfg) is now off, since the two conflict.");
  }
  const setSize = (name: string): unknown =>
    change(() => call("display.set", { width: sizes.get(name)?.w, height: sizes.get(name)?.h }));
  const refused = display.refused ?? memory.refused;
  const pending = memory.enabled && !memory.active ? " It is applied at the next Launch." : "";
  const foreign = memory.active && !memory.byMelange ? " Another tool has already switched it on." : "";

  return (
    <Section icon={Monitor} title="Display and memory">
      <Row
        title="Fullscreen"
        text={`Borderless, so Alt+Tab is instant.${display.hotkey ? ` ${display.hotkey.replace("RETURN", "Enter")} switches it in the game.` : ""}`}
      >
        <Switch
          label="Fullscreen"
          value={display.fullscreen}
          disabled={Boolean(display.refused) || !display.melangeIni}
          onChange={(on) => change(() => setFullscreen(on))}
        />
      </Row>
      <Row
        title="Window size"
        text={display.monitor ? `Your monitor is ${keyOf(display.monitor)}.` : "For the game's next start."}
      >
        <Select
          label="Window size"
          value={windowed ? keyOf(windowed) : ""}
          options={windowed ? options : [["", "The game's own"], ...options]}
          disabled={Boolean(display.refused)}
          onChange={(name) => name && setSize(name)}
        />
      </Row>
      <Row
        title="4 GB mode"
        text={`Lets the game use 4 GB of memory in place of 2, by changing one bit of its exe.${pending}${foreign}`}
      >
        <Switch
          label="4 GB mode"
          value={memory.enabled}
          disabled={Boolean(memory.refused) || !memory.melangeIni}
          onChange={(enabled) => change(() => call("launcher.laa.set", { enabled }))}
        />
      </Row>
      {refused && <Notice tone="info">{refused}</Notice>}
      <Problem of={work} />
    </Section>
  );
}
