const accent = "#6cc5ff";
const [left, top, width] = [16, 376, 280];

export interface Card {
  title: string;
  tally: string;
  status: string;
  isNews: boolean;
  opacity: number;
}

export function drawCard({ title, tally, status, isNews, opacity }: Card): void {
  wum.draw.hudRect(left, top, left + width, top + 88, [0.07, 0.09, 0.15, opacity], true);
  wum.draw.hudRect(left, top, left + 4, top + 88, accent, true);
  wum.draw.hudText(left + 16, top + 10, title, "#ffffff", 22);
  wum.draw.hudText(left + 16, top + 40, tally, "#a9b6cc");
  wum.draw.hudText(left + 16, top + 62, status, isNews ? accent : "#a9b6cc");
}
