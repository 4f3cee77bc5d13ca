#include "app/shell/dialogs/help.h"

#include <glib/gi18n.h>

#include "app/common/widgets/figure.h"
#include "app/common/widgets/widgets.h"
#include "app/shell/dialogs/dialog.h"
#include "app/shell/dialogs/mode-chooser.h"

#define PICTURE_HEIGHT 220

static gboolean has_help(const RkMode *mode) {
  return mode->help != NULL;
}

static GtkWidget *new_steps(const RkMode *mode) {
  GtkWidget *steps = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_add_css_class(steps, "help");
  for (const RkHelpStep *step = mode->help; step->title != NULL; step++) {
    GtkWidget *text = rk_label_new(_(step->text), "step-text");
    gtk_widget_set_focusable(text, TRUE);
    gtk_box_append(GTK_BOX(steps), rk_label_new(_(step->title), "step-title"));
    gtk_box_append(GTK_BOX(steps), text);
    if (step->picture != NULL)
      gtk_box_append(GTK_BOX(steps),
                     rk_figure_new_composed(step->picture, PICTURE_HEIGHT, _(step->title)));
  }
  return rk_scroller_new(steps);
}

static void show_chosen(AdwBin *page, GParamSpec *property, GtkWidget *chooser) {
  adw_bin_set_child(page, new_steps(rk_mode_chooser_get(chooser)));
}

void rk_help_show(GtkWindow *parent, const RkMode *mode) {
  GtkWidget *chooser = rk_mode_chooser_new(mode, has_help);
  GtkWidget *page = adw_bin_new();
  g_signal_connect_object(chooser, "notify::selected", G_CALLBACK(show_chosen), page,
                          G_CONNECT_SWAPPED);
  show_chosen(ADW_BIN(page), NULL, chooser);
  rk_dialog_show(parent, _("How to Play"), page, chooser, 540, 660);
}
