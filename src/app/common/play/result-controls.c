#include "app/common/play/result-controls.h"

#include <glib/gi18n.h>

#include "app/common/widgets/widgets.h"

static GtkWidget *add_action(RkStatusBar *bar, const char *label, const char *action) {
  GtkWidget *button = rk_pill_button_new(label, FALSE);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  rk_status_bar_add(bar, RK_CONTROLS_OVER, button);
  return button;
}

RkResultControls rk_result_add_controls(RkStatusBar *bar) {
  RkResultControls controls;
  /* Translators: a button that steps through the finished game */
  add_action(bar, _("Review"), "win.review");
  controls.share = add_action(bar, _("Copy Result"), "win.copy-result");
  controls.again = rk_pill_button_new(_("Play Again"), TRUE);
  rk_status_bar_add(bar, RK_CONTROLS_OVER, controls.again);
  return controls;
}

void rk_result_set_again_label(const RkResultControls *controls, const char *label) {
  gtk_button_set_label(GTK_BUTTON(controls->again), label != NULL ? label : _("Play Again"));
}
