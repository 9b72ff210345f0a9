import { runAs } from "@melange/core";
import { bridge } from "../bridge.ts";
import { ENTER, invocation, LEAVE, LEAVE_SLOT, PHASE, SITE, WANTS_LEAVE, WISHES } from "./registers.ts";
import { type Attachment, type Site, sites } from "./site.ts";

/** Who waits for one call to return, and what their `onEnter` gave. Reused, so that a hook allocates nothing. */
interface Waiting {
  count: number;
  readonly attachments: Attachment[];
  readonly states: unknown[];
}

const { maxLeaves } = bridge;
const waitingBySlot: Waiting[] = [];

function enter(site: Site): void {
  const { attachments, filtersNatively } = site;
  const slot = invocation[LEAVE_SLOT] as number;
  let waiting: Waiting | undefined;

  for (let index = 0; index < attachments.length; index++) {
    const attachment = attachments[index] as Attachment;
    const { onEnter, onLeave, filter } = attachment;
    if (!attachment.active || (filter && !filtersNatively && !filter.passesCurrentCall())) continue;
    // Too deep for a leave: better neither half than an entry that is never matched.
    if (onLeave && slot === maxLeaves) continue;
    const state = onEnter && runAs(attachment.owner, onEnter, attachment.context as never);
    if (!onLeave) continue;
    if (!waiting) {
      waiting = waitingBySlot[slot] ??= { count: 0, attachments: [], states: [] };
      waiting.count = 0;
    }
    waiting.attachments[waiting.count] = attachment;
    waiting.states[waiting.count++] = state;
  }
  if (waiting) (invocation[WISHES] as number) |= WANTS_LEAVE;
}

function leave(): void {
  const { count, attachments, states } = waitingBySlot[invocation[LEAVE_SLOT] as number] as Waiting;
  for (let index = count - 1; index >= 0; index--) {
    const { active, owner, onLeave, context } = attachments[index] as Attachment;
    if (active && onLeave) runAs(owner, onLeave, context as never, states[index] as never);
    states[index] = undefined;
  }
}

function replay(site: Site): void {
  for (const { active, observes, owner, onEnter, context } of site.attachments) {
    if (active && observes && onEnter) runAs(owner, onEnter, context as never);
  }
}

/** The bridge calls this for every hook that reaches JavaScript. */
export function dispatchHook(): void {
  const phase = invocation[PHASE];
  const site = sites[invocation[SITE] as number] as Site;
  if (phase === ENTER) enter(site);
  else if (phase === LEAVE) leave();
  else replay(site);
}
