#include "app/history/result-controls.h"

#include <glib/gi18n.h>

#include "app/widgets/widgets.h"

/* `action` may be NULL. */
static GtkWidget *add(RkStatusBar *bar, const char *label, const char *action) {
  GtkWidget *button = rk_pill_button_new(label, action == NULL);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  rk_status_bar_add(bar, RK_CONTROLS_OVER, button);
  return button;
}

RkResultControls rk_result_add_controls(RkStatusBar *bar) {
  RkResultControls controls;
  /* Translators: a button that steps through the finished game */
  add(bar, _("Review"), "win.review");
  controls.share = add(bar, _("Copy Result"), "win.copy-result");
  controls.again = add(bar, _("Play Again"), NULL);
  return controls;
}

void rk_result_set_again_label(const RkResultControls *controls, const char *label) {
  gtk_button_set_label(GTK_BUTTON(controls->again), label != NULL ? label : _("Play Again"));
}
