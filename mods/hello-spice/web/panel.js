// The page is served from /ext/<id>/, and may use the names that start with mod.<id>.
const mod = `mod.${location.pathname.split("/")[2]}`;
const element = (id) => document.getElementById(id);

function showScore(score) {
  for (const name of ["turns", "shots", "record"]) element(name).textContent = score[name];
}

async function call(method, params, done = "") {
  try {
    showScore(await OasisExt.call(`${mod}.${method}`, params));
    element("outcome").textContent = done;
  } catch (error) {
    element("outcome").textContent = error.message;
  }
}

OasisExt.subscribe(`${mod}.score`, {}, showScore);
OasisExt.subscribe("state", { hz: 2 }, ({ match, worms }) => {
  const worm = worms.find(({ slot }) => slot === match.activeWorm);
  element("turn").textContent = worm ? `${worm.name} to play, ${worm.health} health` : "Nobody's turn";
});

const say = () => call("say", { text: element("news").value }, "It is on the card for three seconds.");
element("say").onclick = say;
element("news").onkeydown = ({ key }) => void (key === "Enter" && say());
element("forget").onclick = () => call("forget", {}, "The record is forgotten.");
call("score");
