#include "app/common/widgets/status-bar.h"

#include "app/common/system/compat.h"
#include "app/common/widgets/fitted-label.h"
#include "app/common/widgets/widgets.h"
#include "app/common/widgets/wrap-box.h"

struct _RkStatusBar {
  AdwBin parent_instance;
  GtkWidget *status;
  GtkWidget *icon;
  RkFittedLabel *fitted;
  GtkWidget *label;
  GtkWidget *groups[RK_N_CONTROLS]; /* NULL while empty */
  char *spoken;
  guint announcement;
};

G_DEFINE_FINAL_TYPE(RkStatusBar, rk_status_bar, ADW_TYPE_BIN)

RkStatusBar *rk_status_bar_new(void) {
  return g_object_new(RK_TYPE_STATUS_BAR, NULL);
}

static gboolean announce(gpointer data) {
  RkStatusBar *self = data;
  self->announcement = 0;
  if (gtk_widget_get_mapped(self->label))
    rk_compat_announce(self->label, self->spoken);
  return G_SOURCE_REMOVE;
}

static void take_spoken(RkStatusBar *self, char *text) {
  g_free(self->spoken);
  self->spoken = text;
  rk_widget_set_name(self->label, text);
}

void rk_status_bar_add_unseen(RkStatusBar *self, const char *text) {
  take_spoken(self, g_strjoin(" ", gtk_label_get_text(GTK_LABEL(self->label)), text, NULL));
}

void rk_status_bar_set_text(RkStatusBar *self, const char *text, gboolean is_refusal) {
  g_return_if_fail(text != NULL);
  if (!is_refusal && g_str_equal(text, gtk_label_get_text(GTK_LABEL(self->label))))
    return;
  rk_fitted_label_set_text(self->fitted, text);
  take_spoken(self, g_strdup(text));
  gtk_widget_set_visible(self->icon, is_refusal);
  rk_widget_set_class(self->status, "refusal", is_refusal);

  /* After the frame, when the focus has settled, and only the last of several texts. */
  if (self->announcement == 0)
    self->announcement = g_timeout_add_full(G_PRIORITY_LOW, 40, announce, self, NULL);
}

void rk_status_bar_add(RkStatusBar *self, RkControls group, GtkWidget *control) {
  g_return_if_fail(group < RK_N_CONTROLS && GTK_IS_WIDGET(control));
  if (self->groups[group] == NULL) {
    self->groups[group] = rk_wrap_box_new();
    gtk_widget_set_hexpand(self->groups[group], FALSE);
    rk_wrap_box_append(adw_bin_get_child(ADW_BIN(self)), self->groups[group]);
  }
  rk_wrap_box_append(self->groups[group], control);
}

gboolean rk_status_bar_has(RkStatusBar *self, RkControls group) {
  g_return_val_if_fail(group < RK_N_CONTROLS, FALSE);
  return self->groups[group] != NULL;
}

void rk_status_bar_show(RkStatusBar *self, RkControls group) {
  for (RkControls i = 0; i < RK_N_CONTROLS; i++)
    if (self->groups[i] != NULL)
      gtk_widget_set_visible(self->groups[i], i == group);
}

static void rk_status_bar_dispose(GObject *object) {
  g_clear_handle_id(&RK_STATUS_BAR(object)->announcement, g_source_remove);
  g_clear_pointer(&RK_STATUS_BAR(object)->spoken, g_free);
  G_OBJECT_CLASS(rk_status_bar_parent_class)->dispose(object);
}

static void rk_status_bar_class_init(RkStatusBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = rk_status_bar_dispose;
  gtk_widget_class_set_css_name(widget_class, "statusline");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure(RK_TYPE_FITTED_LABEL);
  g_type_ensure(RK_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RK_UI("common/widgets/status-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, RkStatusBar, status);
  gtk_widget_class_bind_template_child(widget_class, RkStatusBar, icon);
  gtk_widget_class_bind_template_child(widget_class, RkStatusBar, fitted);
  gtk_widget_class_bind_template_child(widget_class, RkStatusBar, label);
}

static void rk_status_bar_init(RkStatusBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
