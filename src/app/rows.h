/* Rows for Preferences, each tied to a settings key. Texts come translated; a subtitle may be
 * NULL. */
#pragma once

#include <adwaita.h>

/* A boolean key. */
GtkWidget *rk_rows_add_switch(AdwPreferencesGroup *group, GSettings *settings, const char *key,
                              const char *title, const char *subtitle);

/* A string key with <choices>. `labels` follows their order, and ends on NULL. */
GtkWidget *rk_rows_add_choice(AdwPreferencesGroup *group, GSettings *settings, const char *key,
                              const char *title, const char *subtitle, const char *const *labels);

/* An integer key with a <range>. */
GtkWidget *rk_rows_add_number(AdwPreferencesGroup *group, GSettings *settings, const char *key,
                              const char *title, const char *subtitle);

/* A string key that holds a player's name. */
GtkWidget *rk_rows_add_name(AdwPreferencesGroup *group, GSettings *settings, const char *key,
                            const char *title);
