#pragma once

// Compares the data files with the table in the exe, and logs those that differ.
void check_files(void);
