import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/jetbrains-mono/wght.css";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/content.css";
import { createRoot } from "react-dom/client";
import { build, oasis } from "./client/hooks.ts";
import { Root } from "./root.tsx";

// After an update the server has another app. One reload fetches it; if that did not help, more would not.
oasis.link.watch(() => {
  const served = oasis.link.get().welcome?.build;
  if (!served || served === build || sessionStorage.getItem("oasis.reloadedFor") === served) return;
  sessionStorage.setItem("oasis.reloadedFor", served);
  location.reload();
});

// A browser slows a hidden page's timers down to one a minute.
addEventListener("focus", () => oasis.link.get().state === "lost" && oasis.connect());

oasis.connect();
createRoot(document.getElementById("app") as HTMLElement).render(<Root />);
