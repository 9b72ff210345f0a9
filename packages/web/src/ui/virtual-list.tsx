import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from "react";

export interface VirtualListProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly rowHeight?: number;
  readonly className?: string;
  keyOf(item: Item): string | number;
  isSelected(item: Item): boolean;
  onSelect(item: NoInfer<Item>): void;
  /** Many rows can be selected: the arrows then only move, and Space or Enter selects. */
  readonly multiple?: boolean;
  /** The key of a row to scroll to, whenever it changes. */
  readonly reveal?: string | number;
  /** Keeps the last row in view. Scrolling up or choosing a row turns it off, and scrolling to the end on. */
  readonly follow?: boolean;
  onFollow?(follow: boolean): void;
  children(item: Item): ReactNode;
}

/** A list box of rows of one height, of which only those in view exist. */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactNode {
  const { items, rowHeight = 26, keyOf, follow, onFollow } = props;
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<string | number>();
  const virtual = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    overscan: 10,
  });
  const rows = virtual.getVirtualItems();
  const indexOf = (key: string | number | undefined): number =>
    key === undefined ? -1 : items.findIndex((item) => keyOf(item) === key);

  const top = useRef({ scroll: 0, index: 0, key: undefined as string | number | undefined });
  const noteTop = ({ scrollTop }: HTMLElement): void => {
    const index = Math.floor(scrollTop / rowHeight);
    top.current = { scroll: scrollTop, index, key: items[index] && keyOf(items[index]) };
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: only new rows or a new height move the view.
  useLayoutEffect(() => {
    if (!box.current || follow === undefined) return;
    // When the oldest rows go, the one being read stays where it is.
    const moved = follow ? -1 : indexOf(top.current.key);
    if (follow) box.current.scrollTop = box.current.scrollHeight;
    else if (moved >= 0 && moved !== top.current.index) {
      box.current.scrollTop = top.current.scroll + (moved - top.current.index) * rowHeight;
    }
    noteTop(box.current);
  }, [items, follow, virtual.scrollRect?.height]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: new rows do not move the view.
  useEffect(() => {
    const index = indexOf(props.reveal);
    if (index < 0) return;
    setCursor(props.reveal);
    virtual.scrollToIndex(index);
  }, [props.reveal, virtual.scrollRect?.height]);

  function onScroll({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < rowHeight / 2;
    if (list.scrollTop < top.current.scroll && !atEnd) onFollow?.(false);
    if (list.scrollTop > top.current.scroll && atEnd) onFollow?.(true);
    noteTop(list);
  }

  function point(item: Item, select: boolean): void {
    setCursor(keyOf(item));
    onFollow?.(false);
    if (select) props.onSelect(item);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const [at, last] = [indexOf(cursor), items.length - 1];
    const page = Math.floor(event.currentTarget.clientHeight / rowHeight);
    const from = (step: number): number => (at >= 0 ? at + step : follow ? last : top.current.index);
    const moves: Record<string, number> = {
      ...{ ArrowUp: from(-1), ArrowDown: from(1), PageUp: from(-page), PageDown: from(page) },
      ...{ Home: 0, End: last, Enter: from(0), " ": from(0) },
    };
    const wanted = moves[event.key];
    const index = Math.max(0, Math.min(last, wanted ?? 0));
    if (wanted === undefined || items[index] === undefined) return;
    event.preventDefault();
    point(items[index], !props.multiple || event.key === "Enter" || event.key === " ");
    virtual.scrollToIndex(index);
  }

  const current = rows.find(({ index }) => keyOf(items[index] as Item) === cursor);
  return (
    <div
      ref={box}
      role="listbox"
      className={`scroll ${props.className ?? ""}`}
      tabIndex={0}
      aria-label={props.label}
      aria-multiselectable={props.multiple}
      aria-activedescendant={current && `${id}${current.index}`}
      onScroll={onScroll}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: items.length * rowHeight }}>
        {rows.map((row) => {
          const item = items[row.index] as Item;
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list takes the focus and the keys.
            <div
              key={keyOf(item)}
              id={`${id}${row.index}`}
              role="option"
              className={row === current ? "row current" : "row"}
              style={{ height: rowHeight, translate: `0 ${row.start}px` }}
              aria-selected={props.isSelected(item)}
              aria-posinset={row.index + 1}
              aria-setsize={items.length}
              onClick={() => point(item, true)}
            >
              {props.children(item)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
