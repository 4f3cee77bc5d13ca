/* Makes the app's file operations fail on demand, for root too. The linker's --wrap puts this
 * between the app and its libraries, so the test's own use of GLib is not affected. */
#pragma once

#include <glib.h>

/* The steps of a save, in order, and then reading. */
typedef enum {
  RK_DISK_CREATE,
  RK_DISK_WRITE, /* the first byte gets through */
  RK_DISK_FLUSH,
  RK_DISK_CLOSE,
  RK_DISK_RENAME,
  RK_DISK_FLUSH_FOLDER,
  RK_N_SAVE_STEPS,
  RK_DISK_READ = RK_N_SAVE_STEPS,
} RkDiskStep;

/* From now on `step` fails with the errno `cause`, once it has passed `spared` times. */
void rk_disk_fail(RkDiskStep step, int cause, int spared);

/* The same, at once, for files of that name alone. Only renaming and reading know it. */
void rk_disk_fail_for(RkDiskStep step, int cause, const char *name);

/* Ends the fault, and returns whether anything ran into it. */
gboolean rk_disk_mend(void);

/* While set, every GFile seems to be on a server, and locks behave as they do on NFS. */
void rk_disk_set_remote(gboolean remote);
