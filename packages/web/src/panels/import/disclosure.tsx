import type { Importer, ImportSource } from "@melange/runtime/api";
import { Download, FolderOpen } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { oasis, useLink } from "../../client/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Facts } from "../../ui/display.tsx";
import { bytes, counted } from "../../ui/format.ts";
import { toastError } from "../../ui/toasts.tsx";

export function Tick(props: { value: boolean; onChange(value: boolean): void; children: ReactNode }): ReactNode {
  return (
    <label className="line">
      <input type="checkbox" checked={props.value} onChange={(event) => props.onChange(event.target.checked)} />
      <span>{props.children}</span>
    </label>
  );
}

function factsOf({ content, expect, name }: Importer): Record<string, ReactNode> {
  const fromGame = expect.fromGame > 0 ? ` ${expect.fromGame} of them are copied from your own game.` : "";
  return {
    "Published by": `${content.publisher}. Melange and ${name} are not affiliated with the makers of the maps.`,
    Credit: content.credit,
    Terms: (
      <>
        The publisher's apply:{" "}
        <a href={content.termsUrl} target="_blank" rel="noreferrer">
          {content.termsUrl}
        </a>
      </>
    ),
    Copied: `${counted(expect.maps, "map")}: land, surround, materials, title and picture.${fromGame}`,
    "Left out":
      "Scripts, programs, textures and all else. The maps play by the usual rules, in the game's own textures.",
    "Where it goes": "Into map packs in Mods, which stay on this computer. Your game's own files are not changed.",
  };
}

/** All that the player is told before anything is fetched, and the choice of where the zip comes from. */
export function Disclosure(props: { importer: Importer; locked: boolean; close?(): void }): ReactNode {
  const { importer, locked, close } = props;
  const { plugin, sources } = importer;
  const canBrowse = useLink().welcome?.methods.includes("import.browse");
  // Empty for the player's own zip.
  const [sourceId, setSourceId] = useState((sources.find(({ kept }) => kept) ?? sources[0])?.id ?? "");
  const [path, setPath] = useState("");
  const [keepZip, setKeepZip] = useState(true);
  const [accepted, setAccepted] = useState(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const source: ImportSource = sourceId ? { kind: "download", id: sourceId } : { kind: "file", path };
    oasis.call("import.start", { plugin, source, keepZip, accepted: true }).then(close, toastError);
  }
  const browse = (): unknown =>
    oasis.call("import.browse", { plugin }).then((picked) => "path" in picked && setPath(picked.path), toastError);
  const choice = (id: string, label: string): ReactNode => (
    <label key={id} className="line">
      <input type="radio" name="source" checked={sourceId === id} onChange={() => setSourceId(id)} />
      <span>{label}</span>
    </label>
  );

  return (
    <form className="stack import-disclosure" onSubmit={submit}>
      <Facts items={factsOf(importer)} />
      <fieldset className="stack" aria-label="Where the zip comes from">
        {sources.map(({ id, fileName, size, host, kept }) =>
          choice(
            id,
            kept
              ? `Use the kept ${fileName}. Only if it is damaged is it downloaded again from ${host}`
              : `Download ${fileName} (${bytes(size)}) from ${host}, which will see your IP address`,
          ),
        )}
        {choice("", "Use a copy of that zip which I have")}
        {!sourceId && (
          <div className="line">
            <input
              className="field grow"
              required
              aria-label="The zip's path"
              placeholder="The zip's whole path"
              value={path}
              onChange={(event) => setPath(event.target.value)}
            />
            {canBrowse && (
              <Button icon={FolderOpen} onClick={browse}>
                Browse
              </Button>
            )}
          </div>
        )}
      </fieldset>
      <Tick value={keepZip} onChange={setKeepZip}>
        Keep the zip, so that importing again needs no download
      </Tick>
      <div className="line wrap">
        <Tick value={accepted} onChange={setAccepted}>
          <b>I have read this, and accept the publisher's terms</b>
        </Tick>
        <span className="push" />
        {close && <Button onClick={close}>Cancel</Button>}
        <Button primary type="submit" icon={Download} disabled={locked || !accepted}>
          Import
        </Button>
      </div>
    </form>
  );
}
