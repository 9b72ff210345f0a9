let explosions = 0;

wum.events.on("melange.match.start", () => {
  explosions = 0;
});

wum.events.on("Explosion", () => {
  explosions++;
});

wum.draw.on("hud", () => {
  const text = wum.game.inMatch() ? `Explosions: ${explosions}` : "__NAME__ is running";
  wum.draw.hudText(20, 20, text, "#ffb43c", wum.config.get("size"));
});

console.log("__NAME__ has loaded");
