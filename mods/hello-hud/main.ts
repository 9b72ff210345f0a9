// Change anything here and save: the game shows it at once.
import { drawBars, drawFeed, drawPanel, drawStat, type FeedItem } from "./panel.ts";

const title = "Hello from TypeScript";
const accent = "#ffb43c";

function newMatch(): { turn: number; ended: number; blasts: number[]; feed: FeedItem[] } {
  return { turn: 0, ended: 0, blasts: [], feed: [] };
}

// What is in `keep` goes to the next version of this file, so the numbers survive a save.
const keep = wum.mod.keep as { match: ReturnType<typeof newMatch> };
keep.match = newMatch();
wum.mod.onReload = (previous) => Object.assign(keep, previous);

function report(text: string, colour: string): void {
  keep.match.feed = [{ text, colour }, ...keep.match.feed].slice(0, 4);
  wum.log.info(text);
}

// Turn 1 can start before mods are loaded, so the match scene counts as a sign of it too.
function beginTurn(): void {
  const { match } = keep;
  if (match.turn > match.ended) return;
  match.turn = match.ended + 1;
  report(`Turn ${match.turn} begins`, "#6cc5ff");
}

wum.events.on("melange.scene", ({ scene }) => scene === "match" && beginTurn());
wum.events.on("GameLogic.Turn.Started", beginTurn);
wum.events.on("GameLogic.Turn.Ended", () => keep.match.ended++);

wum.events.on("Weapon.Fired", () => report("Weapon fired", accent));

wum.events.on("Explosion", ({ wormDamage }) => {
  keep.match.blasts.push(wormDamage);
  report(`Boom! Up to ${Math.round(wormDamage)} damage`, "#ff6b57");
});

wum.events.on("melange.match.end", () => {
  keep.match = newMatch();
});

wum.draw.on("hud", () => {
  const { turn, blasts, feed } = keep.match;
  drawPanel(title, "Edit hello-hud/main.ts and save", accent);
  drawStat(0, "TURN", turn);
  drawStat(1, "BLASTS", blasts.length);
  drawBars("BLAST DAMAGE", blasts, accent);
  drawFeed(feed);
});
