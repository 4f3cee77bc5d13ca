/* For tests that build parts of the app in their own process. */
#pragma once

#include "app/common/play/sessions.h"

/* g_test_run(), with settings in memory and saves in a folder that is removed afterwards. */
int rk_test_run_in_app(void);

/* Just the settings, for a test that opens the data folder itself and has no window. */
void rk_test_use_scratch_settings(void);

/* The saved session of a mode, for a test without a window. Forgetting them is like a restart. */
RkSession *rk_test_session(const RkMode *mode);
void rk_test_forget_sessions(void);

/* Adds a test that runs in a process of its own, and so with fresh settings and data. */
void rk_test_add_alone(const char *path, GTestFunc test);
