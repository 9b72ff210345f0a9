export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Where a window is, and how it is framed. */
export interface Look {
  readonly style: number;
  readonly extendedStyle: number;
  readonly rect: Rect;
}

const WS = {
  POPUP: 0x8000_0000,
  MINIMIZE: 0x2000_0000,
  MAXIMIZE: 0x0100_0000,
  CAPTION: 0x00c0_0000,
  SYSMENU: 0x0008_0000,
  THICKFRAME: 0x0004_0000,
  MINIMIZEBOX: 0x0002_0000,
  MAXIMIZEBOX: 0x0001_0000,
};
const WS_EX = { DLGMODALFRAME: 0x1, WINDOWEDGE: 0x100, CLIENTEDGE: 0x200, STATICEDGE: 0x2_0000 };
const frameStyles = WS.CAPTION | WS.THICKFRAME | WS.SYSMENU | WS.MINIMIZEBOX | WS.MAXIMIZEBOX;
const edgeStyles = WS_EX.DLGMODALFRAME | WS_EX.WINDOWEDGE | WS_EX.CLIENTEDGE | WS_EX.STATICEDGE;
/** Enough of a window to take hold of. */
const grip = { width: 128, height: 48 };

function overlap(a: Rect, b: Rect): { width: number; height: number } {
  return {
    width: Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left),
    height: Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top),
  };
}

export function sameRect(a: Rect, b: Rect): boolean {
  return a.left === b.left && a.top === b.top && a.width === b.width && a.height === b.height;
}

export function borderless({ style, extendedStyle }: Look, monitor: Rect): Look {
  return {
    style: ((style & ~(frameStyles | WS.MAXIMIZE | WS.MINIMIZE)) | WS.POPUP) >>> 0,
    extendedStyle: extendedStyle & ~edgeStyles,
    rect: monitor,
  };
}

/** As a window of ours is in fullscreen, and the game's is under `/FS`. */
export function fillsMonitor({ style, rect }: Look, monitor: Rect): boolean {
  const { width, height } = overlap(rect, monitor);
  return (style & WS.CAPTION) !== WS.CAPTION && width === monitor.width && height === monitor.height;
}

/** Where it was, or in the middle of `home` if it would be out of reach there. `nearest` is the work area nearest to it. */
export function placeAgain(saved: Rect, nearest: Rect, home: Rect): Rect {
  const { width, height } = overlap(saved, nearest);
  if (width >= grip.width && height >= grip.height) return saved;
  return {
    ...saved,
    left: home.left + Math.max(0, (home.width - saved.width) >> 1),
    top: home.top + Math.max(0, (home.height - saved.height) >> 1),
  };
}
