// The ways by which a crash reaches the reporter.
#pragma once

void crash_install(void);
// abort(), a pure virtual call and an invalid parameter end the process without calling the exception filter.
// Each C runtime DLL has handlers of its own for them.
void crash_guard_c_runtimes(void);
