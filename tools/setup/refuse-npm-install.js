// pnpm skips install scripts here, so only another package manager gets this far.
console.error('Nothing needs installing by hand: run "npm start", "npm test" or "npm run build".');
process.exit(1);
