// A worm's own methods, and the leads by which machines pace one another.
import { bytes, entry, plainEntry, type Site, sample } from "../image/site.ts";

export const ruleSites: readonly Site[] = [
  entry({
    name: "engine_worm_update",
    at: 0x5b1d60,
    startsWith: "558bec83e4c06aff68de6d7d00",
    undo: "leave",
    body: "worm_update_body",
  }),
  entry({
    name: "engine_worm_input",
    at: 0x5ac6e0,
    startsWith: "6aff6848727d0064a100000000",
    undo: "add esp, 8",
    body: "worm_input_body",
  }),
  entry({
    name: "engine_worm_change_state",
    at: 0x5aa7f0,
    startsWith: "64a1000000006aff68d8967c00",
    undo: "add esp, 8",
    body: "worm_change_state_body",
  }),
  sample(0x5b1d93, "8b75080fb64e30"),
  sample(0x5aa80d, "8bf18b8ff000000083f907"),
  sample(0x5aa827, "8b87ec0000008b6c2424a810741283fd02"),
  sample(0x5ce37b, "8a46308d4c24140fb6d05152e8"),
  sample(0x5ce38c, "8b88ec000000"),

  // The call that ends its known bytes lands on the instruction after it.
  entry({
    name: "engine_send_lead",
    at: 0x707277,
    startsWith: "558bec518365fc00578bf9e8",
    finish: "00000000",
    undo: "add esp, 4; pop edi; leave",
    body: "send_lead_body",
  }),
  {
    name: "engine_set_lead",
    at: 0x7065d7,
    asm: `${bytes("8b89d804000085c97405")}; jmp _engine_throttle_set_lead; ret 4`,
  },
  plainEntry("throttle_set_lead", 0x70594b),
];
