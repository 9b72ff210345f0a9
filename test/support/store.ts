// A list on loopback: `using store = await LocalStore.start()`, `store.add({ id })`, and `store.url` for `[Store] IndexUrl`.
export * from "@melange/store/testing";
