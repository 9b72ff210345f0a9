import { deepCopy, nameOf, refOf, type XomObject } from "@melange/sieve";
import { anObject, ascii, flag, matching } from "@melange/thumper/mod-files";
import * as v from "valibot";
import { Unusable } from "../mod-file.ts";
import { type Changes, changesTo, type EntryReader, type ListKind, readEntryFile, title } from "./entry-file.ts";

const keyRule = 'a name of at most 40 characters such as "FETXT.MyMod.Melon", with a letter after each dot';

export const presets: ListKind = {
  resource: "DATA.LockedWeapons",
  bankFile: "LockedWeapons.XOM",
  field: "Weapons",
  keyOf(preset): string | undefined {
    const weapon = refOf(preset, "Weapon");
    return weapon && nameOf(weapon);
  },
  reader(local): EntryReader {
    const part = changesTo(local, "WeaponFactoryContainer", ({ name }) => name !== "Name");
    const key = matching(/^(?=.{0,40}$)FETXT(\.[A-Za-z][A-Za-z\d]*)+$/, keyRule);
    const schema = v.strictObject(
      { key, title, base: ascii(1, 127), stock: v.optional(flag, true), weapon: part, cluster: part },
      anObject,
    );

    /** The weapon and its cluster may be one object, so each is copied before it is changed. */
    function change(preset: XomObject, field: "Weapon" | "Cluster", changes: Changes): void {
      const shared = refOf(preset, field);
      if (!shared) throw new Unusable(`its base has no ${field.toLowerCase()} to change`);
      const own = deepCopy(local, local, shared);
      Object.assign(own.fields, changes);
      preset.fields[field] = own;
    }

    return (path) => {
      const { stock, weapon, cluster, ...entry } = readEntryFile(path, schema);
      function apply(preset: XomObject): void {
        preset.fields.StockWeapon = stock;
        change(preset, "Weapon", { ...weapon, Name: entry.key });
        if (cluster) change(preset, "Cluster", cluster);
      }
      return { ...entry, apply };
    };
  },
};
