const say = (text) => document.body.append(Object.assign(document.createElement("p"), { textContent: text }));

OasisExt.subscribe("mod.beacon.pressed", {}, ({ presses }) => say(`${presses} presses`));
const stop = OasisExt.subscribe("state", { hz: 1 }, ({ frame }) => {
  say(`Frame ${frame}`);
  stop();
});

document.querySelector("button").onclick = async () => {
  say((await OasisExt.call("mod.beacon.press", { times: 3 })).thanks);
  await OasisExt.call("lua.eval", { code: "1" }).catch(({ message }) => say(`lua.eval is ${message}`));
};
