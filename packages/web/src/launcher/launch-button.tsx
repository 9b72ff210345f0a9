import { LoaderCircle, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Store, useStore } from "../ui/store.ts";
import { toast, toastError } from "../ui/toasts.tsx";
import { call, situation, useSituation } from "./client.ts";

const starting = new Store(false);
/** Steam may have to start first. */
const [lookEveryMs, looks] = [250, 80];

export async function launch(): Promise<void> {
  if (starting.get()) return;
  starting.set(true);
  try {
    const { laa } = await call("launcher.launch");
    if (laa?.startsWith("failed:")) toast("error", `The game starts without 4 GB mode: ${laa.slice("failed:".length)}`);
    for (let look = 0; look < looks && !situation.get()?.status.running; look++) {
      await new Promise((resolve) => setTimeout(resolve, lookEveryMs));
    }
  } catch (error) {
    toastError(error);
  }
  starting.set(false);
}

export function LaunchButton(): ReactNode {
  const { game, running } = useSituation().status;
  const isStarting = useStore(starting) && !running;
  const canStart = game?.verdict === "ok" || game?.verdict === "wrongBuild";
  return (
    <button
      type="button"
      className="button primary launch"
      data-first
      aria-disabled={running || isStarting}
      disabled={!canStart}
      onClick={() => running || launch()}
    >
      {isStarting ? <LoaderCircle className="spin" /> : <Play fill="currentColor" />}
      {running ? "The game is running" : isStarting ? "Starting…" : "Launch"}
    </button>
  );
}
