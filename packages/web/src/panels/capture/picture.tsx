import type { CaptureReader } from "@melange/mirage/capture";
import { type ComponentProps, type ReactNode, useEffect, useState } from "react";

export interface CaptureProps {
  readonly capture: CaptureReader;
}

/** A PNG from inside the capture. */
export function Picture({
  capture,
  entry,
  alt,
  ...rest
}: CaptureProps & { entry: string } & ComponentProps<"img">): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([capture.bytes(entry) as BlobPart], { type: "image/png" }));
    setUrl(made);
    return () => {
      setUrl(undefined);
      URL.revokeObjectURL(made);
    };
  }, [capture, entry]);
  return url && <img src={url} alt={alt} {...rest} />;
}
