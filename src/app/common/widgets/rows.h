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

/* The string keys "<prefix>-name-1" and so on, which hold the players' names. */
void rk_rows_add_names(AdwPreferencesGroup *group, GSettings *settings, const char *prefix,
                       int count);
