#include "sound/wave-device.h"

#include <stdlib.h>

#include "support/folders.h"

#define HEADER_BYTES 128 /* or fewer */

char *rk_wave_device_path(const char *folder) {
  return g_build_filename(folder, "heard.wav", NULL);
}

char *rk_wave_device_prepare(const char *folder) {
  g_autofree char *wave = rk_wave_device_path(folder);
  g_autofree char *text =
      g_strdup_printf("[general]\nsample-type=int16\ndither=false\n[wave]\nfile=%s\n", wave);
  char *path = g_build_filename(folder, "alsoft.conf", NULL);
  rk_test_write_file(path, text);
  return path;
}

double rk_wave_device_peak(const char *folder) {
  g_autofree char *path = rk_wave_device_path(folder);
  g_autofree char *bytes = NULL;
  gsize length = 0;
  int peak = 0;
  g_file_get_contents(path, &bytes, &length, NULL);
  for (gsize i = HEADER_BYTES; i + 1 < length; i += 2)
    peak = MAX(peak, abs((gint16)((guint8)bytes[i] | (guint8)bytes[i + 1] << 8)));
  return peak / 32768.0;
}

gboolean rk_wave_device_is_open(const char *folder, GPid process) {
  g_autofree char *name = g_path_get_basename(folder);
  g_autofree char *ending = rk_wave_device_path(name); /* the rest may lead through a link */
  g_autofree char *descriptors = g_strdup_printf("/proc/%d/fd", process);
  g_autoptr(GDir) list = g_dir_open(descriptors, 0, NULL);
  g_assert_nonnull(list);
  for (const char *number; (number = g_dir_read_name(list)) != NULL;) {
    g_autofree char *link = g_build_filename(descriptors, number, NULL);
    g_autofree char *target = g_file_read_link(link, NULL);
    if (target != NULL && g_str_has_suffix(target, ending))
      return TRUE;
  }
  return FALSE;
}

gboolean rk_has_loaded_openal(GPid process) {
  g_autofree char *path = g_strdup_printf("/proc/%d/maps", process);
  g_autofree char *maps = rk_test_read_file(path);
  g_assert_nonnull(maps);
  return strstr(maps, "libopenal") != NULL;
}
