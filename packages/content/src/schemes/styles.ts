import { deepCopy, nameOf, refOf, storedFields, type XomObject } from "@melange/sieve";
import { anObject, ascii, matching } from "@melange/thumper/mod-files";
import * as v from "valibot";
import { changesTo, type EntryReader, type ListKind, readEntryFile, title } from "./entry-file.ts";

const settingsClass = "WeaponSettingsData";
const keyRule = '"FETXT.Scheme." and then 2 to 32 letters or digits, the first a letter';
const lockRule = "1 to 64 letters, digits, . or _, the first a letter";

const hasSettings = (style: XomObject, weapon: string): boolean => refOf(style, weapon)?.type === settingsClass;

export const styles: ListKind = {
  resource: "DATA.LockedSchemes",
  bankFile: "LockedSchemes.XOM",
  field: "Schemes",
  keyOf: nameOf,
  reader(local, builtIn): EntryReader {
    const fieldNames = storedFields(local, "SchemeData").map(({ name }) => name);
    const weaponNames = fieldNames.filter((name) => builtIn.some((style) => hasSettings(style, name)));
    const settings = changesTo(local, settingsClass);
    const byWeapon = Object.fromEntries(["*", ...weaponNames].map((name) => [name, settings]));
    const schema = v.strictObject(
      {
        key: matching(/^FETXT\.Scheme\.[A-Za-z][A-Za-z\d]{1,31}$/, keyRule),
        title,
        base: v.optional(ascii(1, 127), "FE.Scheme.Standard"),
        lock: v.optional(matching(/^[A-Za-z][\w.]{0,63}$/, lockRule)),
        fields: changesTo(local, "SchemeData", ({ type }) => type === "i32" || type === "bool"),
        weapons: v.optional(v.strictObject(byWeapon, anObject), {}),
      },
      anObject,
    );

    return (path) => {
      const { lock, fields, weapons, ...entry } = readEntryFile(path, schema);
      function apply(style: XomObject): void {
        Object.assign(style.fields, fields, { Name: entry.key, Permanent: true }, lock && { Lock: lock });
        for (const name of weaponNames.filter((weapon) => hasSettings(style, weapon))) {
          // Weapons may share one object, and a change to one must not reach the others.
          const own = deepCopy(local, local, refOf(style, name) as XomObject);
          Object.assign(own.fields, weapons["*"], weapons[name]);
          style.fields[name] = own;
        }
      }
      return { ...entry, apply };
    };
  },
};
