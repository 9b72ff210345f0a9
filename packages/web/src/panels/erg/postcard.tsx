import type { ReactNode } from "react";

/** The sky, the land and the rock. */
const colours: Readonly<Record<string, string>> = {
  ARABIAN: "#e9a35b #f2d58d #b9834a",
  WILDWEST: "#e58a5a #e3b069 #a8502f",
  CAMELOT: "#5a9fe0 #62ad3e #7d7f84",
  PREHISTORIC: "#d9784f #7f9c35 #6a4a34",
  BUILDING: "#7ba4cc #f2c21b #6c6e73",
  ARCTIC: "#7fb0dd #ffffff #7f97b8",
  ENGLAND: "#86aacb #54a83f #6f4f34",
  HORROR: "#4a3a6b #7fa34a #3d3845",
  LUNAR: "#1c2350 #d0d0d6 #6d6e7a",
  PIRATE: "#39b4d9 #58bb4c #c9a56a",
  WAR: "#8f9482 #6f7d3e #5e4c38",
};

/** An island in the colours of a theme. */
export function Postcard({ theme = "" }: { theme?: string }): ReactNode {
  const [sky, land, rock] = (colours[theme.toUpperCase()] ?? "#7f93b3 #aeb7c6 #6d7688").split(" ");
  return (
    <svg
      className="postcard"
      style={{ background: `linear-gradient(${sky}, color-mix(in srgb, ${sky} 35%, #fff))` }}
      viewBox="0 0 200 80"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <circle cx="158" cy="22" r="9" fill="#fff" opacity=".75" />
      <path d="M0 62V52h14v-6h22v8h12v8zM150 62v-8h14v-9h20v6h16v11z" fill={land} opacity=".4" />
      <path d="M44 64V52h12V42h16V28h14v-8h22v12h14v10h18v10h14v12z" fill={rock} />
      <path
        d="M44 52h12v4H44zM56 42h16v4H56zM72 28h14v4H72zM86 20h22v5H86zM108 32h14v4h-14zM122 42h18v4h-18zM140 52h14v4h-14z"
        fill={land}
      />
      <path d="M0 62h200v18H0z" fill="#1f76ad" opacity=".9" />
    </svg>
  );
}
