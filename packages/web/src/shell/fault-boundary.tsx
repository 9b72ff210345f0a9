import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "../ui/controls.tsx";
import { Empty } from "../ui/display.tsx";
import { messageOf } from "../ui/format.ts";

/** Keeps a part that throws from taking the page with it. */
export class FaultBoundary extends Component<{ name: string; children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    const reload = <Button onClick={() => location.reload()}>Reload the page</Button>;
    return (
      <Empty icon={CircleAlert} title={`${this.props.name} could not be shown`} action={reload}>
        {this.state.fault}
      </Empty>
    );
  }
}
