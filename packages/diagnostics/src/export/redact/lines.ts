/** Changes only the lines that hold `hint`, a global pattern that is far quicker to look for than `change` is to run. */
export function changeLinesWith(text: string, hint: RegExp, change: (line: string) => string): string {
  let [changed, done] = ["", 0];
  hint.lastIndex = 0;
  for (let found = hint.exec(text); found; found = hint.exec(text)) {
    const start = text.lastIndexOf("\n", found.index) + 1;
    const end = text.indexOf("\n", found.index) + 1 || text.length;
    changed += text.slice(done, start) + change(text.slice(start, end));
    done = end;
    hint.lastIndex = end;
  }
  return changed + text.slice(done);
}
