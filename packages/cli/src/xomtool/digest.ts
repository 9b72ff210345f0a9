import { digestOf, type ImageFormat, imageFormats, levelBytes } from "@melange/mirage/shaders";
import { BadInput, decoded, nameOf, type XomObject } from "@melange/sieve";
import { printLines, type XomCommand } from "./command.ts";
import { openXom } from "./files.ts";
import { readPng } from "./png.ts";

function digestOfPng(path: string): string {
  const { width, height, channels, pixels } = readPng(path);
  const stride = width * channels;
  const bottomUp = Array.from({ length: height }, (_, row) =>
    pixels.subarray((height - 1 - row) * stride).subarray(0, stride),
  );
  return digestOf({ width, height }, (imageFormats.get(channels === 3 ? 0 : 1) as ImageFormat).upload, bottomUp);
}

/** Undefined if the game would not upload it. */
function digestOfImage(image: XomObject): string | undefined {
  if (image.undecoded) return undefined;
  const { Width, Height, Format, Data, Offsets } = decoded(image);
  const [size, format] = [{ width: Number(Width), height: Number(Height) }, imageFormats.get(Number(Format))];
  const texels = (Data as Uint8Array).subarray((Offsets as Uint32Array)[0] ?? 0);
  if (!format || texels.length < levelBytes(size, format)) return undefined;
  return digestOf(size, format.upload, [texels.subarray(0, levelBytes(size, format))]);
}

/** The keys of `graphics.textureTags`. */
export const digest: XomCommand = {
  usage: ["digest <image.png | file.xom>"],
  operands: 1,
  flags: [],
  run(invocation) {
    const path = invocation.operands[0] as string;
    if (/\.png$/i.test(path)) return printLines([`${digestOfPng(path)}  ${path}`]);
    const { objects, schema } = openXom(path, invocation);
    const images = objects.filter(({ type }) => schema.isA(type, "XImage"));
    if (images.length === 0) throw new BadInput(`${path} has no image`);
    printLines(images.map((image) => `${digestOfImage(image) ?? "(has no digest) "}  ${nameOf(image) ?? ""}`));
  },
};
