import type { StoreDetails } from "@melange/runtime/api";
import { bylineOf, canPick, factsOf, installLabel, sizeText } from "@melange/store/words";
import { ArrowLeft, ExternalLink, Trash2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { oasis, useCall } from "../../client/hooks.ts";
import { Button } from "../../ui/controls.tsx";
import { Badge, Facts, Notice, Pending } from "../../ui/display.tsx";
import { toastError } from "../../ui/toasts.tsx";
import { type Acting, Badges, InstallButton, install } from "./parts.tsx";

function Screenshots({ id, screenshots }: StoreDetails): ReactNode {
  return (
    <div className="store-shots">
      {screenshots.map(({ n, caption, ready, error }) => (
        <figure key={n}>
          {ready ? (
            <a href={`/store/shots/${id}/${n}`} target="_blank" rel="noreferrer">
              <img src={`/store/shots/${id}/${n}`} alt={caption || `Screenshot ${n}`} />
            </a>
          ) : (
            <p className="muted">{error || "Fetching…"}</p>
          )}
          <figcaption className="muted">{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function Versions({ details, locked, ask }: Acting & { details: StoreDetails }): ReactNode {
  return (
    <ul className="stack" aria-label="Versions">
      {details.versions.map((release) => {
        const { version, released, size, melange, changelog, yanked, compatible } = release;
        return (
          <li key={version} className="card stack">
            <div className="line wrap">
              <h3>{version}</h3>
              <span className="muted">{[released, size > 0 && sizeText(size)].filter(Boolean).join(" · ")}</span>
              {details.installed?.version === version && <Badge tone="good">Installed</Badge>}
              {yanked && <Badge tone="error">Withdrawn</Badge>}
              {!compatible && size > 0 && <Badge>For Melange {melange || "on another game build"}</Badge>}
              <span className="push" />
              {canPick(details, release) && (
                <Button disabled={locked} onClick={() => install(details, version, ask)}>
                  Install this version
                </Button>
              )}
            </div>
            {changelog && <p className="store-changelog">{changelog}</p>}
          </li>
        );
      })}
    </ul>
  );
}

export function PluginDetails(props: Acting & { id: string; revision?: number; back(): void }): ReactNode {
  const { id, revision, locked, ask, back } = props;
  const loaded = useCall("store.details", { id });
  const reload = useEffectEvent(() => loaded.value && loaded.reload());
  // biome-ignore lint/correctness/useExhaustiveDependencies: a revision may also pass while the first answer is on its way.
  useEffect(() => void reload(), [revision, loaded.value === undefined]);
  const details = loaded.error ? undefined : loaded.value;
  const backButton = (
    <div>
      <Button icon={ArrowLeft} onClick={back}>
        All plugins
      </Button>
    </div>
  );
  if (!details) {
    return (
      <>
        {backButton}
        <Pending what="the plugin" of={loaded} />
      </>
    );
  }

  const { name, description, homepage, canRemove, state, reason, planError, dependants } = details;
  return (
    <>
      {backButton}
      <div className="card stack store-plugin-page">
        <div className="line wrap">
          <h2>{name}</h2>
          <Badges item={details} />
          <span className="push" />
          {homepage && (
            <a className="button" href={homepage} target="_blank" rel="noreferrer">
              <ExternalLink /> Homepage
            </a>
          )}
          {state === "pending" && (
            <Button
              icon={Undo2}
              disabled={locked}
              onClick={() => oasis.call("store.discard", { id }).catch(toastError)}
            >
              Undo
            </Button>
          )}
          {canRemove && (
            <Button icon={Trash2} disabled={locked} onClick={() => ask({ kind: "remove", id, name, dependants })}>
              Remove
            </Button>
          )}
          <InstallButton item={details} locked={locked || planError !== ""} ask={ask} />
        </div>
        <p className="muted">{bylineOf(details)}</p>
        {reason && <Notice tone="info">{reason}</Notice>}
        {planError && installLabel(details) && <Notice tone="error">{planError}</Notice>}
        <p className="store-changelog">{description}</p>
        {details.screenshots.length > 0 && <Screenshots {...details} />}
        <Facts items={Object.fromEntries(factsOf(details))} />
      </div>
      <Versions details={details} locked={locked} ask={ask} />
    </>
  );
}
