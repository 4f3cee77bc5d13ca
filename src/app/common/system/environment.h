/* Environment variables that are set only for a library to read as it starts. They are put back, so
 * that a program started from here, such as a browser, does not inherit them. These are for the
 * main thread, and are safe while others read the environment. */
#pragma once

/* Sets a variable, and remembers its value. `name` is static. */
void rk_environment_lend(const char *name, const char *value);

/* These put the values back. */
void rk_environment_take_back(const char *name);
void rk_environment_take_back_all(void);
