/* What differs between systems, and between an installed app and one in its build tree. */
#pragma once

#include <gtk/gtk.h>

/* Call it first: sets the locale, and finds the translations and the settings schema. Both are
   looked for relative to the program, so an installation can be moved. */
void rk_platform_init(void);

/* Call it once GTK has started. */
void rk_platform_startup(GtkApplication *application);
