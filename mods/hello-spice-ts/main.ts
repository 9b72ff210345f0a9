// Change anything here and save: the game shows it at once. hello-spice is the same mod in Lua.
import { drawCard } from "./card.ts";

// What is in `keep` goes to the next version of this file, so the numbers survive a save.
const match = Object.assign(wum.mod.keep, { turns: 0, shots: 0 });
wum.mod.onReload = (previous) => Object.assign(match, previous);

// What is in storage survives the game.
let record = wum.storage.get<number>("record") ?? 0;

let news: string | undefined;
async function announce(text: string): Promise<void> {
  console.log(text);
  news = text;
  await wum.timers.sleep(3);
  if (news === text) news = undefined;
}

wum.events.on("melange.match.start", () => Object.assign(match, { turns: 0, shots: 0 }));
wum.events.on("GameLogic.Turn.Ended", () => announce(`Turn ${++match.turns} is over`));
wum.events.on("Weapon.Fired", () => match.shots++);
wum.events.on("melange.setting", ({ key, value }) => announce(`${key} is now ${value}`));

wum.events.on("Explosion", ({ wormDamage }) => {
  const damage = Math.floor(wormDamage);
  if (damage <= record) return;
  record = damage;
  wum.storage.set("record", record);
  void announce(`A new record: ${record} damage`);
});

const isActive = ({ slot }: { slot: number }): boolean => slot === wum.game.activeWorm();

function whoseTurn(): string {
  const worm = wum.game.worms()?.find(isActive);
  return worm ? `${worm.name} to play, ${worm.health} health` : "Nobody's turn";
}

// A label in the world, which follows the worm whose turn it is.
wum.draw.on("world", () => {
  const pos = wum.game.worms()?.find(isActive)?.pos;
  if (pos) wum.draw.text([pos.x, pos.y + 68, pos.z], `Turn ${match.turns + 1}`, "#ffffff", 22);
});

wum.draw.on("hud", () => {
  if (!wum.config.get("showCard")) return;
  drawCard({
    title: wum.config.get("greeting"),
    tally: `Turns ${match.turns}   Shots ${match.shots}   Record blast ${record}`,
    status: news ?? whoseTurn(),
    isNews: news !== undefined,
    opacity: wum.config.get("opacity"),
  });
});

function forget(): void {
  record = 0;
  wum.storage.remove("record");
}

function drawPanel(): void {
  const [show, changed] = wum.ui.checkbox("Show the card", wum.config.get("showCard"));
  if (changed) wum.config.set("showCard", show);
  wum.ui.text(`Record blast: ${record}`);
  if (wum.ui.button("Forget the record")) forget();
}

wum.ui.panel("card", "Scoreboard (TypeScript)", drawPanel, true);

// The same scoreboard in a browser: Ctrl+Shift+O opens Oasis, where web/index.html is a tab.
const score = (): object => ({ turns: match.turns, shots: match.shots, record });

const scores = wum.web.channel("score");
wum.timers.every(0.5, () => scores.publish(score()));
wum.web.method("score", score);
wum.web.method("forget", () => {
  forget();
  return score();
});
wum.web.method("say", ({ text }) => {
  void announce(String(text));
  return score();
});
wum.web.panel({ title: "Scoreboard (TypeScript)" });
