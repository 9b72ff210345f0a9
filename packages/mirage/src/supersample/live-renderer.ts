import { type Frames, findPostProcess, findRenderOptions } from "@melange/engine";
import { currentContext, windowSize } from "@melange/gl";
import { memory } from "@melange/native";
import type { SceneRenderer, TargetFields } from "./scene-targets.ts";

export function liveRenderer(frames: Frames): SceneRenderer {
  return {
    fields(): TargetFields | undefined {
      const [post, options] = [findPostProcess(memory), findRenderOptions(memory)];
      return post && options && { post, options };
    },
    windowSize: () => windowSize(frames.deviceContext),
    setViewport: ({ width, height }) => currentContext()?.call("glViewport", 0, 0, width, height),
  };
}
