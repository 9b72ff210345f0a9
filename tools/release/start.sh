#!/bin/sh
# Starts melange or xomtool, whichever this file is named, on the Node that came with it.
self=$(readlink -f "$0")
release=$(dirname "$self")/release
node=$release/linux/node

if [ ! -f "$node" ]; then
  echo "$(basename "$self"): $node is missing. Extract the whole zip, and leave this file in its folder." >&2
  exit 1
fi
# Some archive tools drop the permission.
[ -x "$node" ] || chmod +x "$node"
unset NODE_OPTIONS

case $self in
  */xomtool) exec "$node" "$release/Melange/bin/xomtool.cjs" "$@" ;;
  *) NODE_PATH=$release/Melange/bin/node_modules exec "$node" "$release/linux/melange.cjs" "$@" ;;
esac
