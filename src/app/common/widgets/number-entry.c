#include "app/common/widgets/number-entry.h"

#include "app/common/system/format.h"
#include "app/common/system/keys.h"
#include "app/common/widgets/widgets.h"

#define STEPS_TO_A_PAGE 10

typedef struct {
  GtkEntry *entry;
  RkStepFunc step;
  gpointer owner;
} Stepper;

RkHabit rk_habit(void) {
  g_autofree char *half = rk_format_decimal(RK_DECIMAL_ONE / 2);
  return strchr(half, ',') != NULL ? RK_HABIT_COMMA : RK_HABIT_POINT;
}

static gboolean type_digit(GtkEventController *keys, guint keyval, guint keycode,
                           GdkModifierType modifiers, gpointer is_list) {
  if ((modifiers & gtk_accelerator_get_default_mod_mask()) != 0)
    return GDK_EVENT_PROPAGATE;
  const RkKey key = rk_key_from_event(gtk_event_controller_get_current_event(keys));
  const gboolean has_own_use = is_list && (keyval == GDK_KEY_minus || keyval == GDK_KEY_parenleft);
  if (key.digit == RK_NO_DIGIT || has_own_use || g_unichar_isdigit(gdk_keyval_to_unicode(keyval)))
    return GDK_EVENT_PROPAGATE;

  GtkEditable *editable = GTK_EDITABLE(gtk_event_controller_get_widget(keys));
  gtk_editable_delete_selection(editable);
  int position = gtk_editable_get_position(editable);
  gtk_editable_insert_text(editable, &"0123456789"[key.digit], 1, &position);
  gtk_editable_set_position(editable, position);
  return GDK_EVENT_STOP;
}

static void listen_to_keys(GtkEntry *entry, GCallback pressed, gpointer data) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", pressed, data);
  gtk_widget_add_controller(GTK_WIDGET(entry), keys);
}

/* An entry draws a line's end as a small arrow, but a carriage return as a box with its code. */
static void insert_plain_lines(GtkEditable *editable, const char *text, int length, int *position) {
  g_autoptr(GString) plain = g_string_new_len(text, length);
  /* A text past the limit is left as it is, to be refused without delay. */
  if (plain->len > RK_MAX_TYPED_BYTES || strchr(plain->str, '\r') == NULL)
    return;
  g_string_replace(plain, "\r\n", "\n", 0);
  g_strdelimit(plain->str, "\r", '\n');
  g_signal_stop_emission_by_name(editable, "insert-text");
  gtk_editable_insert_text(editable, plain->str, (int)plain->len, position);
}

GtkEntry *rk_number_entry_new(const char *name, gboolean is_list) {
  /* Undo belongs to the game. The length lets a text that is too long be refused as that. */
  GtkEntry *entry = g_object_new(GTK_TYPE_ENTRY, "enable-undo", FALSE, "max-length",
                                 RK_MAX_TYPED_BYTES + 1, "input-purpose",
                                 is_list ? GTK_INPUT_PURPOSE_FREE_FORM : GTK_INPUT_PURPOSE_NUMBER,
                                 "input-hints", GTK_INPUT_HINT_NO_EMOJI, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(entry), "numbers");
  gtk_widget_set_direction(GTK_WIDGET(entry), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction(GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(entry))),
                           GTK_TEXT_DIR_LTR);
  rk_widget_set_name(GTK_WIDGET(entry), name);
  g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(entry)), "insert-text",
                   G_CALLBACK(insert_plain_lines), NULL);
  listen_to_keys(entry, G_CALLBACK(type_digit), GINT_TO_POINTER(is_list));
  return entry;
}

RkSpan rk_number_entry_text(GtkEntry *entry) {
  return rk_span(gtk_editable_get_text(GTK_EDITABLE(entry)));
}

static PangoAttrList *new_marks(guint start, guint length) {
  PangoAttrList *marks = pango_attr_list_new();
  PangoAttribute *const attributes[] = {pango_attr_underline_new(PANGO_UNDERLINE_ERROR),
                                        pango_attr_foreground_new(0xffff, 0xffff, 0xffff),
                                        pango_attr_background_new(0xb3b3, 0x1717, 0x1f1f)};
  for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++) {
    attributes[i]->start_index = start;
    attributes[i]->end_index = start + length;
    pango_attr_list_insert(marks, attributes[i]);
  }
  return marks;
}

void rk_number_entry_mark(GtkEntry *entry, const RkSpan *fault) {
  if (fault == NULL && gtk_entry_get_attributes(entry) == NULL)
    return;
  PangoAttrList *marks = NULL;
  if (fault != NULL)
    marks =
        new_marks((guint)(fault->chars - rk_number_entry_text(entry).chars), (guint)fault->length);
  gtk_entry_set_attributes(entry, marks);
  g_clear_pointer(&marks, pango_attr_list_unref);
  gtk_accessible_update_state(
      GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_STATE_INVALID,
      fault != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

int rk_steps_for_key(guint keyval) {
  switch (keyval) {
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    return 1;
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    return -1;
  case GDK_KEY_Page_Up:
  case GDK_KEY_KP_Page_Up:
    return STEPS_TO_A_PAGE;
  case GDK_KEY_Page_Down:
  case GDK_KEY_KP_Page_Down:
    return -STEPS_TO_A_PAGE;
  default:
    return 0;
  }
}

static gboolean step_by_key(GtkEventController *keys, guint keyval, guint keycode,
                            GdkModifierType modifiers, const Stepper *stepper) {
  const int steps = (modifiers & GDK_CONTROL_MASK) == 0 ? rk_steps_for_key(keyval) : 0;
  if (steps != 0)
    stepper->step(stepper->owner, stepper->entry, steps);
  return steps != 0;
}

static void step_by_button(GtkWidget *button, const Stepper *stepper) {
  stepper->step(stepper->owner, stepper->entry,
                gtk_widget_get_prev_sibling(button) == NULL ? -1 : 1);
}

static GtkWidget *new_step_button(const char *sign, const char *name, Stepper *stepper) {
  /* Tab passes over it: the keys do the same in the entry. */
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(sign), "focusable",
                                   FALSE, "tooltip-text", name, NULL);
  gtk_widget_set_direction(button, GTK_TEXT_DIR_LTR);
  rk_widget_set_name(button, name);
  g_signal_connect(button, "clicked", G_CALLBACK(step_by_button), stepper);
  return button;
}

GtkWidget *rk_stepper_new(GtkEntry *entry, const char *less, const char *more, RkStepFunc step,
                          gpointer owner) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  Stepper *stepper = g_memdup2(&(Stepper){entry, step, owner}, sizeof *stepper);
  g_object_set_data_full(G_OBJECT(box), "stepper", stepper, g_free);
  gtk_widget_set_direction(box, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class(box, "linked");
  gtk_widget_add_css_class(box, "stepper");
  g_object_set(entry, "xalign", 0.5, "width-chars", 3, "max-width-chars", 3, NULL);
  listen_to_keys(entry, G_CALLBACK(step_by_key), stepper);
  gtk_box_append(GTK_BOX(box), new_step_button("−", less, stepper));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(entry));
  gtk_box_append(GTK_BOX(box), new_step_button("+", more, stepper));
  return box;
}
