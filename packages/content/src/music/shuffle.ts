/** Any order is as likely as any other, of those that start with an item that `mayLead`, if there is such an item. */
export function shuffled<Item>(items: readonly Item[], mayLead: (item: Item) => boolean): Item[] {
  const inAnyOrder = (list: readonly Item[]): Item[] =>
    list
      .map((item) => ({ item, place: Math.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  const [first] = inAnyOrder(items.filter(mayLead));
  return first === undefined ? inAnyOrder(items) : [first, ...inAnyOrder(items.filter((item) => item !== first))];
}
