import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import "./dialog.css";

interface DialogProps {
  readonly title: string;
  /** Escape does nothing meanwhile. */
  readonly busy?: boolean;
  onClose(): void;
  readonly children: ReactNode;
}

export function Dialog({ title, busy, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => void requestAnimationFrame(() => opener?.focus());
  }, []);
  return (
    <dialog
      ref={dialog}
      className="dialog stack"
      aria-labelledby={id}
      closedby={busy ? "none" : "closerequest"}
      onClose={onClose}
    >
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}
