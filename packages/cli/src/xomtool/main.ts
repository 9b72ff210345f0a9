import { runXomtool } from "./xomtool.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code === "EPIPE") process.exit(0);
  console.error(`xomtool: the output cannot be written: ${error.message}`);
  process.exit(3);
});

void runXomtool(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
