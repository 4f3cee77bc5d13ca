#include "app/shell/dialogs/game-code-dialog.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/system/compat.h"
#include "app/common/widgets/toast.h"
#include "app/common/widgets/widgets.h"
#include "app/games/modes.h"
#include "app/shell/dialogs/dialog.h"
#include "model/formats/game-code-find.h"
#include "model/formats/game-code.h"

#define PROBLEM_KEY "rk-problem"
#define PLAY_KEY "rk-play-record"

static void copy_code(GtkLabel *code) {
  rk_toast_copied(GTK_WIDGET(code), gtk_label_get_text(code), _("Copied"));
}

static void play_code(GtkWidget *entry) {
  GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(entry));
  RkRefusal refusal = RK_OK;
  RkRecord *record =
      rk_game_code_find(rk_span(gtk_editable_get_text(GTK_EDITABLE(entry))), &refusal);
  if (record == NULL) {
    gtk_label_set_text(g_object_get_data(G_OBJECT(entry), PROBLEM_KEY), _(refusal->text));
    rk_compat_announce(entry, _(refusal->text));
    return;
  }
  memcpy(record->rules.names, rk_chosen_rules(rk_mode_find(record->game->id)).names,
         sizeof record->rules.names);
  const RkPlayRecord *play_record = g_object_get_data(G_OBJECT(entry), PLAY_KEY);
  (*play_record)(gtk_window_get_transient_for(dialog), record);
  gtk_window_close(dialog);
}

static GtkWidget *add_section(GtkWidget *column, const char *title) {
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(card, "card");
  gtk_box_append(GTK_BOX(column), rk_label_new(title, "row-label"));
  gtk_box_append(GTK_BOX(column), card);
  return card;
}

/* Returns the button. */
static GtkWidget *add_line_with_button(GtkWidget *card, GtkWidget *widget, const char *label,
                                       GCallback clicked) {
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(button, "clicked", clicked, widget);
  gtk_widget_set_hexpand(widget, TRUE);
  gtk_box_append(GTK_BOX(line), widget);
  gtk_box_append(GTK_BOX(line), button);
  gtk_box_append(GTK_BOX(card), line);
  return button;
}

static void add_own_code(GtkWidget *column, const RkRecord *record) {
  const RkText code = rk_game_code_write(record);
  GtkWidget *card = add_section(column, _("This Game"));
  GtkWidget *label = rk_label_new(code.chars, "game-code");
  gtk_label_set_width_chars(GTK_LABEL(label), -1);
  add_line_with_button(card, label, _("Copy"), G_CALLBACK(copy_code));
  gtk_box_append(
      GTK_BOX(card),
      rk_label_new(_("Everyone who enters this code gets the same dice or secret."), "detail"));
  free(code.chars);
}

void rk_game_code_dialog_show(GtkWindow *parent, const RkRecord *current,
                              RkPlayRecord play_record) {
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(column, "codes");
  if (current != NULL && !current->is_draft && !rk_game_is_workbench(current->game))
    add_own_code(column, current);

  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Game code"), "input-hints",
                                  GTK_INPUT_HINT_NO_SPELLCHECK, NULL);
  GtkWidget *problem = rk_label_new("", "error");
  rk_widget_set_name(entry, _("Game code"));
  g_object_set_data(G_OBJECT(entry), PROBLEM_KEY, problem);
  g_object_set_data_full(G_OBJECT(entry), PLAY_KEY, g_memdup2(&play_record, sizeof play_record),
                         g_free);
  g_signal_connect(entry, "activate", G_CALLBACK(play_code), NULL);
  GtkWidget *play = add_line_with_button(add_section(column, _("Another Game")), entry, _("Play"),
                                         G_CALLBACK(play_code));
  gtk_widget_add_css_class(play, "suggested-action");
  gtk_box_append(GTK_BOX(column), problem);
  rk_dialog_show(parent, _("Game Code"), rk_scroller_new(column), NULL, 440, 350);
  gtk_widget_grab_focus(entry);
}
