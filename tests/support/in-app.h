/* For tests that build parts of the app in their own process. */
#pragma once

/* g_test_run(), with settings in memory and saves in a folder that is removed afterwards. */
int rk_test_run_in_app(void);
