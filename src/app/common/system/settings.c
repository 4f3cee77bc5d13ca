#include "config.h"

#include "app/common/system/settings.h"

GSettings *rk_settings(void) {
  static GSettings *settings;
  if (settings == NULL)
    settings = g_settings_new(RK_APP_ID);
  return settings;
}

GSettingsSchemaKey *rk_settings_find_key(const char *key) {
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(rk_settings(), "settings-schema", &schema, NULL);
  return g_settings_schema_has_key(schema, key) ? g_settings_schema_get_key(schema, key) : NULL;
}
