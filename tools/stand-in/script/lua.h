// Lua 5.1 as lua.ts has changed it. The build puts it there.
#pragma once
#include "../../build/lua/lauxlib.h"
#include "../../build/lua/lua.h"
#include "../../build/lua/lualib.h"
