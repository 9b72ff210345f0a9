import { examine, formatReport } from "@melange/diagnostics/doctor";
import { type CliCommand, parseArguments } from "../command.ts";
import { findPlayerFolders, folderOptions, folderOptionsUsage } from "../logs/player-folders.ts";

export const doctorCommand: CliCommand = {
  summary: "Checks an install, and each feature against the game's exe, without starting the game.",
  usage: [
    "Usage: melange doctor [game folder] [options]",
    "",
    "  --json                Prints the report as one JSON object",
    ...folderOptionsUsage,
    "",
    "The output holds nothing personal. The exit code is 1 if there is a problem or a difference.",
  ].join("\n"),
  async run(args) {
    const { values, positionals } = parseArguments({
      args,
      options: { ...folderOptions, json: { type: "boolean" } },
      allowPositionals: true,
    });
    const report = examine(findPlayerFolders("doctor", positionals, values));
    process.stdout.write(values.json ? `${JSON.stringify(report)}\n` : formatReport(report));
    return report.healthy ? 0 : 1;
  },
};
