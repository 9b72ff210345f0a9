// The stand-in's two banks. The keys are the real game's, and every value is made up.
import {
  addObject,
  addResource,
  type Fields,
  newXom,
  storedFields,
  writeXom,
  type XomFile,
  type XomObject,
} from "@melange/sieve";

const styles: Readonly<Record<string, { title: string; ammo: number; fields: Fields }>> = {
  "FE.Scheme.Standard": { title: "Standard", ammo: 3, fields: { WormHealth: 100, TurnTime: 30_000 } },
  "FE.Scheme.Beginner": { title: "Beginner", ammo: 9, fields: { WormHealth: 150, TurnTime: 60_000 } },
  "FE.Scheme.Pro": { title: "Professional", ammo: 1, fields: { WormHealth: 75, TurnTime: 20_000 } },
  "FETXT.Scheme.Darksider": {
    title: "Darksider",
    ammo: 2,
    fields: { WormHealth: 200, TurnTime: 45_000, Lock: "Lock.AllwaysLocked" },
  },
};

const presets = "AFewProblems ChatterBomb KneeTrembler ThePeaceBreaker TheBrownSofa Factory.Blaster WipeOut".split(" ");

function addStyles(file: XomFile): XomObject[] {
  return Object.entries(styles).map(([Name, { title, ammo, fields }]) => {
    const style = addObject(file, "SchemeData", { Name, Permanent: true, Wins: 1, RoundTime: 1_200_000, ...fields });
    // The format lets weapons share their settings, so here they all do.
    const settings = addObject(file, "WeaponSettingsData", { Ammo: ammo, Crate: 1 });
    for (const { name, type } of storedFields(file, "SchemeData")) if (type === "ref") style.fields[name] = settings;
    addResource(file, "String", Name, title);
    return style;
  });
}

function addPresets(file: XomFile): XomObject[] {
  return presets.map((name, index) => {
    const fields = { Name: `FETXT.${name}`, WormDamageMagnitude: 10 * (index + 1), GraphicalResourceID: ["Barrel"] };
    const weapon = addObject(file, "WeaponFactoryContainer", fields);
    addResource(file, "String", fields.Name, `Preset ${index + 1}`);
    return addObject(file, "StoreWeaponFactory", { StockWeapon: true, Weapon: weapon, Cluster: weapon });
  });
}

export function localBank(): Buffer {
  const file = newXom();
  file.root = addObject(file, "XDataBank");
  const styleList = addObject(file, "SchemeColective", { Schemes: addStyles(file) });
  const presetList = addObject(file, "WeaponFactoryCollective", { Weapons: addPresets(file) });
  addResource(file, "Container", "DATA.LockedSchemes", styleList, 80);
  addResource(file, "Container", "DATA.LockedWeapons", presetList, 80);
  return Buffer.from(writeXom(file));
}

/** Fifty silent frames of 48 kHz stereo, in an FSB4 bank. */
export function musicBank(): Buffer {
  const [frames, frameBytes] = [50, 96];
  const bank = Buffer.alloc(128 + frames * frameBytes);
  bank.write("FSB4");
  bank.write("StandIn!a hash of no use", 24);
  bank.write("Silence", 50);
  const words = { 4: 1, 8: 80, 12: frames * frameBytes, 16: 0x4_0000, 80: frames * 1152, 84: frames * frameBytes };
  for (const [at, word] of Object.entries({ ...words, 96: 0x4_0200, 100: 48_000 }))
    bank.writeUInt32LE(word, Number(at));
  bank.writeUInt16LE(80, 48);
  bank.writeUInt16LE(2, 110);
  for (let at = 128; at < bank.length; at += frameBytes) bank.writeUInt32BE(0xfffb_1400, at);
  return bank;
}
