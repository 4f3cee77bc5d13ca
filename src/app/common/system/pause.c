#include "app/common/system/pause.h"

G_DECLARE_FINAL_TYPE(RkPause, rk_pause, RK, PAUSE, GObject)

struct _RkPause {
  GObject parent_instance;
  GHashTable *reasons;
};

G_DEFINE_FINAL_TYPE(RkPause, rk_pause, G_TYPE_OBJECT)

static guint changed_signal;

static RkPause *the_pause(void) {
  static RkPause *self;
  if (self == NULL)
    self = g_object_new(rk_pause_get_type(), NULL);
  return self;
}

gboolean rk_is_paused(void) {
  return g_hash_table_size(the_pause()->reasons) > 0;
}

void rk_pause_for(gconstpointer reason, gboolean holds) {
  const gboolean was_paused = rk_is_paused();
  if (holds)
    g_hash_table_add(the_pause()->reasons, (gpointer)reason);
  else
    g_hash_table_remove(the_pause()->reasons, reason);
  if (rk_is_paused() != was_paused)
    g_signal_emit(the_pause(), changed_signal, 0);
}

static void follow_mapped(GtkWidget *widget) {
  rk_pause_for(widget, gtk_widget_get_mapped(widget));
}

void rk_pause_while_shown(GtkWidget *widget) {
  g_signal_connect_after(widget, "map", G_CALLBACK(follow_mapped), NULL);
  g_signal_connect_after(widget, "unmap", G_CALLBACK(follow_mapped), NULL);
  follow_mapped(widget);
}

void rk_pause_watch(gpointer owner, GCallback changed) {
  g_return_if_fail(G_IS_OBJECT(owner) && changed != NULL);
  g_signal_connect_object(the_pause(), "changed", changed, owner, G_CONNECT_SWAPPED);
}

static void rk_pause_class_init(RkPauseClass *klass) {
  changed_signal = g_signal_new("changed", rk_pause_get_type(), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void rk_pause_init(RkPause *self) {
  self->reasons = g_hash_table_new(NULL, NULL);
}
