#include "app/common/play/name-editor.h"

#include <glib/gi18n.h>

#include "app/common/system/pause.h"
#include "app/common/widgets/widgets.h"

#define MAX_NAME_CHARACTERS 24

G_DECLARE_FINAL_TYPE(RkNameEditor, rk_name_editor, RK, NAME_EDITOR, GtkPopover)

struct _RkNameEditor {
  GtkPopover parent_instance;
  RkSession *session; /* NULL once there is nothing more to tell it */
  int player;
  GtkEditable *entry;
};

G_DEFINE_FINAL_TYPE(RkNameEditor, rk_name_editor, GTK_TYPE_POPOVER)

static gboolean on_escape(GtkWidget *widget, GVariant *args, gpointer data) {
  g_clear_object(&RK_NAME_EDITOR(widget)->session);
  gtk_popover_popdown(GTK_POPOVER(widget));
  return TRUE;
}

static void rk_name_editor_closed(GtkPopover *popover) {
  RkNameEditor *self = RK_NAME_EDITOR(popover);
  g_autoptr(RkSession) session = g_steal_pointer(&self->session);
  if (session != NULL)
    rk_session_rename(session, self->player, gtk_editable_get_text(self->entry));
  rk_popover_discard(popover);
}

void rk_name_editor_show(GtkWidget *parent, const GdkRectangle *area, RkSession *session,
                         int player) {
  g_return_if_fail(RK_IS_SESSION(session) && player >= 0 && player < RK_MAX_PLAYERS);
  RkNameEditor *self = g_object_new(rk_name_editor_get_type(), "pointing-to", area, NULL);
  g_autofree char *title = g_strdup_printf(_("Name of Player %d"), player + 1);
  g_autofree char *usual = rk_player_name(&(RkRules){0}, player);
  self->session = g_object_ref(session);
  self->player = player;
  rk_popover_return_focus(GTK_POPOVER(self), parent);
  self->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", usual, "input-purpose",
                             GTK_INPUT_PURPOSE_NAME, NULL);
  const char *name = rk_session_get_game(session)->rules.names[player];
  /* A record from elsewhere may hold a longer one, which only opening this must not cut. */
  gtk_entry_set_max_length(GTK_ENTRY(self->entry),
                           (int)MAX(MAX_NAME_CHARACTERS, g_utf8_strlen(name, -1)));
  gtk_editable_set_text(self->entry, name);
  rk_widget_set_name(GTK_WIDGET(self->entry), title);
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(gtk_popover_popdown), self);
  gtk_popover_set_child(GTK_POPOVER(self), GTK_WIDGET(self->entry));
  gtk_widget_set_parent(GTK_WIDGET(self), parent);
  rk_pause_while_shown(GTK_WIDGET(self));
  gtk_popover_popup(GTK_POPOVER(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void rk_name_editor_dispose(GObject *object) {
  g_clear_object(&RK_NAME_EDITOR(object)->session);
  G_OBJECT_CLASS(rk_name_editor_parent_class)->dispose(object);
}

static void rk_name_editor_class_init(RkNameEditorClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_name_editor_dispose;
  GTK_POPOVER_CLASS(klass)->closed = rk_name_editor_closed;
}

static void rk_name_editor_init(RkNameEditor *self) {
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                       gtk_callback_action_new(on_escape, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
