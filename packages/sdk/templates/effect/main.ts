let shock = 0;

wum.events.on("Explosion", () => {
  shock = 0.5;
});

wum.events.on("melange.frame", () => {
  shock = Math.max(shock - 0.02, 0);
  wum.postfx.setTransient("__ID__/vignette", "shock", shock);
});
