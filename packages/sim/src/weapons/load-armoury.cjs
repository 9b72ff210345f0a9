// A plain `require`, since a match can start before an `import()` would have finished.
exports.loadArmoury = () => require("./armoury.ts");
