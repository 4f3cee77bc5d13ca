/* Starts the toolkit without the work that it would do twice, or wait for, before the first frame.
 * Call these in order. */
#pragma once

/* Changes the environment, so it comes before any thread is started. */
void rk_launch_prepare(void);

/* The first comes before the start-up of AdwApplication, and the second after it. */
void rk_launch_load_styles(void);
void rk_launch_load_icons_and_fonts(void);
