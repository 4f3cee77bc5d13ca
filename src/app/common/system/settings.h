/* The app's one GSettings object. */
#pragma once

#include <gio/gio.h>

GSettings *rk_settings(void);

/* NULL if the schema has no such key. */
GSettingsSchemaKey *rk_settings_find_key(const char *key);
