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

/* A code with a position can have hundreds of symbols, and gets smaller type. */
#define LONGEST_SHORT_CODE 36

G_DECLARE_FINAL_TYPE(RkGameCodeDialog, rk_game_code_dialog, RK, GAME_CODE_DIALOG, AdwBin)

struct _RkGameCodeDialog {
  AdwBin parent_instance;
  RkPlayRecord play_record;
  GtkWidget *this_game;
  GtkLabel *code;
  GtkWidget *entry;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE(RkGameCodeDialog, rk_game_code_dialog, ADW_TYPE_BIN)

static void copy_code(RkGameCodeDialog *self) {
  rk_toast_copied(GTK_WIDGET(self), gtk_label_get_text(self->code), _("Copied"));
}

static void play_code(RkGameCodeDialog *self) {
  GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
  RkRefusal refusal = RK_OK;
  RkRecord *record =
      rk_game_code_find(rk_span(gtk_editable_get_text(GTK_EDITABLE(self->entry))), &refusal);
  if (record == NULL) {
    gtk_label_set_text(self->problem, _(refusal->text));
    rk_compat_announce(self->entry, _(refusal->text));
    return;
  }
  memcpy(record->rules.names, rk_chosen_rules(rk_mode_find(record->game->id)).names,
         sizeof record->rules.names);
  self->play_record(gtk_window_get_transient_for(dialog), record);
  gtk_window_close(dialog);
}

static void show_code_of(RkGameCodeDialog *self, const RkRecord *game) {
  if (game->is_draft || rk_game_is_workbench(game->game))
    return;
  const RkText code = rk_game_code_write(game);
  gtk_label_set_text(self->code, code.chars);
  rk_widget_set_class(GTK_WIDGET(self->code), "long", strlen(code.chars) > LONGEST_SHORT_CODE);
  gtk_widget_set_visible(self->this_game, TRUE);
  free(code.chars);
}

void rk_game_code_dialog_show(GtkWindow *parent, const RkRecord *current,
                              RkPlayRecord play_record) {
  g_return_if_fail(play_record != NULL);
  RkGameCodeDialog *self = g_object_new(rk_game_code_dialog_get_type(), NULL);
  self->play_record = play_record;
  if (current != NULL)
    show_code_of(self, current);
  const int height = gtk_widget_has_css_class(GTK_WIDGET(self->code), "long") ? 440 : 350;
  rk_dialog_show(parent, _("Game Code"), GTK_WIDGET(self), NULL, 440, height);
  gtk_widget_grab_focus(self->entry);
}

static void rk_game_code_dialog_class_init(RkGameCodeDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RK_UI("shell/dialogs/game-code-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, RkGameCodeDialog, this_game);
  gtk_widget_class_bind_template_child(widget_class, RkGameCodeDialog, code);
  gtk_widget_class_bind_template_child(widget_class, RkGameCodeDialog, entry);
  gtk_widget_class_bind_template_child(widget_class, RkGameCodeDialog, problem);
  gtk_widget_class_bind_template_callback(widget_class, copy_code);
  gtk_widget_class_bind_template_callback(widget_class, play_code);
}

static void rk_game_code_dialog_init(RkGameCodeDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
