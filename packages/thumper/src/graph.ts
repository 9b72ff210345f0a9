import TinyQueue from "tinyqueue";
import { compareText } from "./discover.ts";

/** Each mod, with the mods that load before it. Those are all keys too. */
export type Graph = ReadonlyMap<string, readonly string[]>;

export function reversed(graph: Graph): Graph {
  const result = new Map([...graph.keys()].map((id): [string, string[]] => [id, []]));
  for (const [id, targets] of graph) for (const target of targets) result.get(target)?.push(id);
  return result;
}

/** What `start` reaches and `seen` lacks, each after all that it reaches. A loop, since chains can be long. */
function walk(graph: Graph, start: string, seen: Set<string>): string[] {
  const finished: string[] = [];
  const trail = seen.has(start) ? [] : [{ id: start, next: 0 }];
  seen.add(start);
  for (let step = trail.at(-1); step; step = trail.at(-1)) {
    const target = graph.get(step.id)?.[step.next++];
    if (target === undefined) {
      finished.push(step.id);
      trail.pop();
    } else if (!seen.has(target)) {
      seen.add(target);
      trail.push({ id: target, next: 0 });
    }
  }
  return finished;
}

/** For each mod in a cycle, all the mods of that cycle, sorted. Kosaraju's algorithm. */
export function findCycles(graph: Graph): Map<string, readonly string[]> {
  const [visited, assigned, backwards] = [new Set<string>(), new Set<string>(), reversed(graph)];
  const cycles = new Map<string, readonly string[]>();
  for (const id of [...graph.keys()].flatMap((start) => walk(graph, start, visited)).reverse()) {
    const members = walk(backwards, id, assigned).sort(compareText);
    if (members.length > 1 || graph.get(id)?.includes(id)) for (const member of members) cycles.set(member, members);
  }
  return cycles;
}

/** Each mod after those it waits for, always taking the smallest id that is ready. The graph has no cycle. */
export function loadOrder(graph: Graph): string[] {
  const followers = reversed(graph);
  const waiting = new Map([...graph].map(([id, earlier]) => [id, earlier.length]));
  const free = [...graph.keys()].filter((id) => waiting.get(id) === 0);
  const ready = new TinyQueue(free, compareText);
  const order: string[] = [];
  for (let id = ready.pop(); id !== undefined; id = ready.pop()) {
    order.push(id);
    for (const follower of followers.get(id) ?? []) {
      const left = (waiting.get(follower) ?? 0) - 1;
      waiting.set(follower, left);
      if (left === 0) ready.push(follower);
    }
  }
  return order;
}
