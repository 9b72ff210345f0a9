import type { ReactNode } from "react";

/** A bar beside a number that says the same, so screen readers skip it. */
export function Meter({ share, colour = "var(--accent)" }: { share: number; colour?: string }): ReactNode {
  return (
    <span className="meter" aria-hidden>
      <span style={{ width: `${100 * Math.max(0, Math.min(1, share))}%`, background: colour }} />
    </span>
  );
}
