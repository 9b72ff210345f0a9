import { expect, test } from "vitest";
import { BufferAccount, BufferAuditor } from "./buffers.ts";

const megabyte = 1 << 20;

test("a mod that keeps its buffers is charged for them, and one that drops them beside it is not", () => {
  let [live, garbage] = [0, 0];
  const guard = { bufferBytes: () => live + garbage, collectGarbage: () => (garbage = 0) };
  const auditor = new BufferAuditor(guard, 16 * megabyte);
  const [hoarder, tidy] = [new BufferAccount(), new BufferAccount()];
  const call = (account, allocate) => {
    auditor.beforeCall(account);
    allocate();
    auditor.afterCall(account);
  };
  for (let frame = 0; frame < 400 && hoarder.held <= 16 * megabyte; frame++) {
    call(hoarder, () => (live += 200_000));
    call(tidy, () => (garbage += 900_000));
    auditor.check([hoarder, tidy]);
    expect(tidy.held).toBe(0);
  }
  expect(hoarder.held).toBeGreaterThan(16 * megabyte);
});
