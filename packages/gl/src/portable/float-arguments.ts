const allFloats =
  /^gl(ClearColor|BlendColor|DepthRangef|LineWidth|PointSize|PolygonOffset|PixelZoom|(Rotate|Scale|Translate|Rect)f)$/;

/** How many of a GL function's last arguments are floats. Nearly all say so in their names: `glUniform3f` has three. */
export function floatArguments(name: string): number {
  if (allFloats.test(name)) return 4;
  if (name === "glAlphaFunc") return 1;
  // These take a pointer.
  if (/(Matrix|Load|Mult|Transpose)f(ARB|EXT)?$/.test(name)) return 0;
  const suffix = /([1-4]?)f(ARB|EXT)?$/.exec(name);
  return suffix ? Number(suffix[1] || 1) : 0;
}
