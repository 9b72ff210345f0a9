import { joinMatches } from "melange:sim";

joinMatches((match) => {
  let level = 0;
  return {
    tick(tick) {
      if (tick % 50 !== 0) return;
      level += match.random();
      match.setData("Water.Level", level);
      match.send("Tide.Rose", level);
    },
    hash: (hash) => void hash.f32(level),
  };
});
