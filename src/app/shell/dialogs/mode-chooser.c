#include "app/shell/dialogs/mode-chooser.h"

#include <glib/gi18n.h>

#include "app/common/widgets/widgets.h"
#include "app/games/modes.h"

#define MODES_KEY "rk-mode-chooser-modes"

GtkWidget *rk_mode_chooser_new(const RkMode *current, RkModeFilter filter) {
  g_return_val_if_fail(current != NULL && filter != NULL, NULL);
  GPtrArray *modes = g_ptr_array_new();
  g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    if (filter(*mode)) {
      g_ptr_array_add(modes, (gpointer)*mode);
      g_ptr_array_add(titles, (gpointer)rk_mode_full_title(*mode));
    }
  }
  guint position = 0;
  if (!g_ptr_array_find(modes, current, &position))
    g_ptr_array_find(modes, rk_tab_main_mode(current->tab), &position);

  GtkWidget *chooser = rk_drop_down_new((const char *const *)titles->pdata, _("Game"));
  gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), position);
  g_object_set_data_full(G_OBJECT(chooser), MODES_KEY, modes, (GDestroyNotify)g_ptr_array_unref);
  return chooser;
}

const RkMode *rk_mode_chooser_get(GtkWidget *chooser) {
  const GPtrArray *modes = g_object_get_data(G_OBJECT(chooser), MODES_KEY);
  return modes->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(chooser))];
}
