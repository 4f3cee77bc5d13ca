#include "app/shell/dialogs/preferences.h"

#include "app/common/system/settings.h"
#include "app/common/widgets/widgets.h"
#include "app/shell/dialogs/dialog.h"

/* In the order of the list in preferences.ui. */
static const char *const schemes[] = {"system", "light", "dark"};

static gboolean scheme_to_position(GValue *position, GVariant *scheme, gpointer data) {
  for (guint i = 0; i < G_N_ELEMENTS(schemes); i++)
    if (g_str_equal(schemes[i], g_variant_get_string(scheme, NULL)))
      g_value_set_uint(position, i);
  return TRUE;
}

static GVariant *position_to_scheme(const GValue *position, const GVariantType *type,
                                    gpointer data) {
  const guint index = g_value_get_uint(position);
  return index < G_N_ELEMENTS(schemes) ? g_variant_new_string(schemes[index]) : NULL;
}

void rk_preferences_show(GtkWindow *parent) {
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(RK_UI("shell/dialogs/preferences.ui"));
  g_settings_bind_with_mapping(
      rk_settings(), "color-scheme", gtk_builder_get_object(builder, "style"), "selected",
      G_SETTINGS_BIND_DEFAULT, scheme_to_position, position_to_scheme, NULL, NULL);
  g_settings_bind(rk_settings(), "animations", gtk_builder_get_object(builder, "animations"),
                  "active", G_SETTINGS_BIND_DEFAULT);
  rk_dialog_present(GTK_WINDOW(gtk_builder_get_object(builder, "dialog")), parent, 480, 300);
}
