/* Environment variables that are set only for a library to read at start-up. They are put back, so
 * that a program started from here, such as a browser, does not inherit them. */
#pragma once

/* Sets a variable, and remembers its value. Call it before any thread is started. `name` is static.
 */
void rk_environment_lend(const char *name, const char *value);

/* These put the values back, and are safe while other threads read the environment. */
void rk_environment_take_back(const char *name);
void rk_environment_take_back_all(void);
