#pragma once

// Loads, on another thread and while Node boots, the DLLs that the runtime asks for at every start.
void preload_start(void);
