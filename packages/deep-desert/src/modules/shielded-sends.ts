import type { Guard } from "@melange/core";

let waiting: (() => void)[] | undefined;

/** Shields work in which the engine sends messages. No mod may run under a shield, so they hear of those after it. */
export function shieldSends<Result>(guard: Guard, work: () => Result): Result {
  const heard: (() => void)[] = [];
  const result = guard.shield(() => {
    waiting = heard;
    try {
      return work();
    } finally {
      waiting = undefined;
    }
  });
  for (const tell of heard) tell();
  return result;
}

/** Calls a mod's listener now, or as soon as that is safe. By then the message itself is gone. */
export function tellWhenSafe<Message extends { address: number }>(
  listener: (message: Message) => void,
  message: Message,
): void {
  if (waiting) waiting.push(() => listener({ ...message, address: 0 }));
  else listener(message);
}
