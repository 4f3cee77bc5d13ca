/* OpenAL's device that plays into a WAV file, in real time. It starts the file afresh each time
 * that it is opened. */
#pragma once

#include <glib.h>

/* Writes the library's settings for a file in `folder`. Returns their path, for $ALSOFT_CONF;
 * $ALSOFT_DRIVERS has to be "wave". */
char *rk_wave_device_prepare(const char *folder);

char *rk_wave_device_path(const char *folder);

/* The highest sample so far, from 0 to 1. It is 0 if there is no file. */
double rk_wave_device_peak(const char *folder);

gboolean rk_wave_device_is_open(const char *folder, GPid process);

/* Whether the process has loaded OpenAL at all. */
gboolean rk_has_loaded_openal(GPid process);
