#include "app/shell/any-layout.h"

#include "app/common/system/keys.h"

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_META_MASK)

typedef struct {
  guint keyval;
  GdkModifierType modifiers;
} Chord;

static gboolean triggers(Chord chord, GtkShortcutTrigger *trigger) {
  if (GTK_IS_ALTERNATIVE_TRIGGER(trigger))
    return triggers(chord, gtk_alternative_trigger_get_first(GTK_ALTERNATIVE_TRIGGER(trigger))) ||
           triggers(chord, gtk_alternative_trigger_get_second(GTK_ALTERNATIVE_TRIGGER(trigger)));
  return GTK_IS_KEYVAL_TRIGGER(trigger) &&
         gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == chord.keyval &&
         gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) == chord.modifiers;
}

static gboolean try_shortcuts(GListModel *shortcuts, GtkWidget *widget, Chord chord) {
  for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
    g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
    if (triggers(chord, gtk_shortcut_get_trigger(shortcut)) &&
        gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                     GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                     gtk_shortcut_get_arguments(shortcut)))
      return TRUE;
  }
  return FALSE;
}

static gboolean try_widget(GtkWidget *widget, GtkPropagationPhase phase, Chord chord) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_SHORTCUT_CONTROLLER(controller) &&
        gtk_event_controller_get_propagation_phase(controller) == phase &&
        try_shortcuts(G_LIST_MODEL(controller), widget, chord))
      return TRUE;
  }
  return FALSE;
}

/* In GTK's own order: the application's shortcuts, and then from the focus outwards. */
static gboolean try_chord(GtkWidget *top, Chord chord) {
  if (try_widget(top, GTK_PHASE_CAPTURE, chord))
    return TRUE;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(top));
  for (; focus != NULL && focus != top; focus = gtk_widget_get_parent(focus))
    if (try_widget(focus, GTK_PHASE_BUBBLE, chord))
      return TRUE;
  return try_widget(top, GTK_PHASE_BUBBLE, chord);
}

static gboolean on_key(GtkEventController *keys, guint keyval, guint keycode,
                       GdkModifierType modifiers, GtkWidget *top) {
  if ((modifiers & COMMAND_MODIFIERS) == 0)
    return GDK_EVENT_PROPAGATE;
  Chord chord = {rk_key_for_shortcuts(gtk_event_controller_get_current_event(keys)),
                 modifiers & gtk_accelerator_get_default_mod_mask()};
  if (chord.keyval == GDK_KEY_slash && (modifiers & GDK_SHIFT_MASK) != 0)
    chord = (Chord){GDK_KEY_question, chord.modifiers & ~GDK_SHIFT_MASK};
  return chord.keyval != gdk_keyval_to_lower(keyval) && try_chord(top, chord);
}

void rk_any_layout_attach(GtkWidget *top) {
  GtkEventController *keys = gtk_event_controller_key_new();
  /* First, since on a Greek keyboard an entry would take Ctrl+Q for its own Ctrl+semicolon. */
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), top);
  gtk_widget_add_controller(top, keys);
}
