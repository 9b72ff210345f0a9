import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "@melange/core";
import { mingw } from "./mingw.ts";
import { isStale, produce, writeOutput } from "./output.ts";
import { buildFolder, root } from "./paths.ts";

/** From the root, where the resource compiler runs. The icon is the web app's logo.svg at 16 to 256 pixels. */
const [icon, manifest] = ["host/resources/melange.ico", "host/resources/program.manifest"];

function scriptFor(fileName: string, description: string): string {
  const numbers = [...version.split(/[.+-]/, 3), 0].join(",");
  const strings = {
    FileDescription: description,
    FileVersion: version,
    LegalCopyright: "MIT licence",
    OriginalFilename: fileName,
    ProductName: "Melange",
    ProductVersion: version,
  };
  const values = Object.entries(strings).map(([name, text]) => `VALUE "${name}", "${text}"`);
  return `1 ICON "${icon}"
1 24 "${manifest}"
1 VERSIONINFO FILEVERSION ${numbers} PRODUCTVERSION ${numbers} FILEOS 0x40004 FILETYPE 1 {
  BLOCK "StringFileInfo" { BLOCK "040904B0" { ${values.join("\n")} } }
  BLOCK "VarFileInfo" { VALUE "Translation", 0x409, 1200 }
}
`;
}

/** An object file with an exe's icon, manifest and version information. */
export async function buildResources(fileName: string, description: string): Promise<string> {
  const [script, object] = ["rc", "o"].map((kind) => join(buildFolder, "resources", `${fileName}.${kind}`)) as [
    string,
    string,
  ];
  const text = scriptFor(fileName, description);
  if (!existsSync(script) || readFileSync(script, "utf8") !== text) await writeOutput(script, text);
  if (isStale(object, [script, join(root, icon), join(root, manifest)])) {
    await produce(object, (temporary) => mingw("windres", ["-O", "coff", "-i", script, "-o", temporary]));
  }
  return object;
}
