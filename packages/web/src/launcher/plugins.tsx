import type { ListedMod } from "@melange/runtime/api";
import { FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useCall, useChannel } from "../client/hooks.ts";
import Mods from "../panels/mods.tsx";
import { Setting } from "../panels/settings/setting.tsx";
import { Button } from "../ui/controls.tsx";
import { toastError } from "../ui/toasts.tsx";
import { call } from "./client.ts";

/** Oasis's list of mods, with each one's settings in its card. */
export function Plugins(): ReactNode {
  const ini = useCall("ini.get");
  useChannel("mods", undefined, ini.reload);

  function below({ id, name }: ListedMod): ReactNode {
    const section = ini.value?.sections.find(({ mod }) => mod?.id === id);
    const keys = ini.value?.keys.filter((key) => key.declared && key.section === section?.name) ?? [];
    if (keys.length === 0) return null;
    return (
      <details>
        <summary aria-label={`Settings of ${name}`}>Settings</summary>
        <ul>
          {keys.map((key) => (
            <Setting key={key.key} setting={key} onSaved={ini.reload} />
          ))}
        </ul>
      </details>
    );
  }

  const openFolder = (): unknown => call("launcher.openPath", { what: "mods" }).catch(toastError);
  return (
    <Mods
      below={below}
      tools={
        <Button icon={FolderOpen} onClick={openFolder}>
          Open folder
        </Button>
      }
    />
  );
}
