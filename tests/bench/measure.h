/* What the window's benchmarks share. */
#pragma once

#include "bench/probe.h"
#include "e2e/driver.h"

/* A driver with animations on and no accessibility bridge, as most people run the app. */
RkDriver *rk_bench_driver_new(void);

/* Starts `command` in the driver's home, and returns the milliseconds until its window's middle is
 * first painted on the screen. */
double rk_bench_start(RkDriver *driver, const char *command);

/* Ends whatever rk_bench_start() began, however it takes that. */
void rk_bench_stop(RkDriver *driver);

/* The same pair for the app with a probe. The second returns RkProbeEvent. */
void rk_bench_start_probed(RkDriver *driver, const char *arguments);
GArray *rk_bench_stop_probed(RkDriver *driver);

/* A number from /proc/PID/FILE, after `label`. */
double rk_bench_read_proc(GPid process, const char *file, const char *label);

/* PSS, in MiB. */
double rk_bench_memory(const RkDriver *driver);

/* Sorts `values` (double), and returns the one at that share of the way up. */
double rk_bench_quantile(GArray *values, double share);

void rk_bench_pause(double seconds);
