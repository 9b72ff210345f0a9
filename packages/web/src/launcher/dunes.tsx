import type { ReactNode } from "react";

/** The logo's desert, as a backdrop. */
export function Dunes(): ReactNode {
  return (
    <svg className="dunes" viewBox="0 0 900 300" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      <path
        fill="#ffffffb0"
        d="M430 40h2v2h-2zm90 52h2v2h-2zm68-64h2v2h-2zm70 88h2v2h-2zm40-70h2v2h-2zm150-12h2v2h-2zm22 80h2v2h-2zM760 18h2v2h-2z"
      />
      <circle cx="780" cy="128" r="74" fill="#ffe3ad14" />
      <circle cx="780" cy="128" r="44" fill="#ffe3ad" />
      <circle cx="700" cy="82" r="11" fill="#ffe3ad99" />
      <path fill="#6b4a4a" d="M0 290c200-6 330-60 470-84s190-6 270-26 120-22 160-14v134H0z" />
      <path fill="#ffb43c" d="M160 300c200-8 320-84 450-98s190 42 290 14v84z" />
      <path fill="#e9962a" d="M610 202c40 18-20 58 30 98h260v-84c-100 28-190-24-290-14z" />
      <path fill="#c9731a" d="M330 300c170-4 260-22 360-38s160-6 210 4v34z" />
    </svg>
  );
}
