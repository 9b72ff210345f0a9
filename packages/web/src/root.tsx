import { lazy, type ReactNode, Suspense } from "react";
import { isLauncher, useLink } from "./client/hooks.ts";
import { App } from "./shell/app.tsx";

const Launcher = lazy(() => import("./launcher/launcher.tsx"));

/** The server's greeting says which of the two this is. */
export function Root(): ReactNode {
  const link = useLink();
  if (isLauncher(link))
    return (
      <Suspense>
        <Launcher />
      </Suspense>
    );
  return link.state === "connecting" && !link.welcome ? null : <App />;
}
