/** `/app/ext.js`: a mod's panel has no other way to the game. The app, its parent, decides what is passed on. */
export const extScript = `"use strict";
(() => {
  const calls = new Map();
  const listeners = new Map();
  let lastId = 0;
  const post = (message) => parent.postMessage(message, "*");

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || typeof data !== "object" || data === null) return;
    if (data.type === "ev") listeners.get(data.subId)?.(data.data, data.seq);
    const call = data.type === "res" && calls.get(data.id);
    if (!call) return;
    calls.delete(data.id);
    if (data.ok) call.resolve(data.result);
    else call.reject(new Error(String(data.error)));
  });

  window.OasisExt = Object.freeze({
    call: (m, p = {}) =>
      new Promise((resolve, reject) => {
        if (parent === window) throw new Error("This page works only as a panel of Oasis.");
        const id = ++lastId;
        post({ type: "call", id, m, p });
        calls.set(id, { resolve, reject });
      }),
    subscribe(ch, filter, listener) {
      const subId = ++lastId;
      post({ type: "subscribe", subId, ch, filter: filter ?? {} });
      listeners.set(subId, listener);
      return () => {
        if (listeners.delete(subId)) post({ type: "unsubscribe", subId });
      };
    },
  });
})();
`;
