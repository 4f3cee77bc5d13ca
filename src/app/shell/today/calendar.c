#include "app/shell/today/calendar.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/common/widgets/widgets.h"

#define N_CELLS (6 * RK_DAYS_IN_WEEK)
#define FIRST_DATE 20000101
#define A_MONDAY 20240101

struct _RkCalendar {
  GtkBox parent_instance;
  const RkDays *days;
  RkDate today;
  RkDate date;
  GtkWidget *title;
  GtkWidget *back;
  GtkWidget *forward;
  GtkWidget *cells[N_CELLS];
};

G_DEFINE_FINAL_TYPE(RkCalendar, rk_calendar, GTK_TYPE_BOX)

static guint chosen_signal;
static guint clicked_signal;

static RkDate date_in_cell(RkCalendar *self, int cell) {
  const RkDate first = rk_date_first_of_month(self->date);
  return rk_date_after(first, cell - rk_date_weekday(first));
}

static gboolean can_choose(RkCalendar *self, RkDate date) {
  return (date >= FIRST_DATE && date <= self->today) || rk_days_count(self->days, date).ended > 0;
}

static char *describe_day(RkDate date, RkDayCount count) {
  g_autofree char *day = rk_format_long_date(date);
  if (count.ended == 0)
    return g_steal_pointer(&day);
  const gulong n = (gulong)count.ended;
  if (count.on_time == 0)
    /* Translators: in these two, %s is a date */
    return g_strdup_printf(ngettext("%s: %d game played late", "%s: %d games played late", n), day,
                           count.ended);
  return g_strdup_printf(ngettext("%s: %d game played", "%s: %d games played", n), day,
                         count.ended);
}

/* Under the number is a dot for each game: full if it was on time, and hollow if late. */
static void fill_cell(RkCalendar *self, GtkWidget *cell, RkDate date) {
  const RkDayCount count = rk_days_count(self->days, date);
  g_autofree char *number = rk_format_int(date % 100);
  g_autofree char *name = describe_day(date, count);
  g_autoptr(GString) dots = g_string_new(NULL);
  for (int i = 0; i < count.ended; i++)
    g_string_append(dots, i < count.on_time ? "•" : "◦");
  GtkWidget *lines = gtk_button_get_child(GTK_BUTTON(cell));
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(lines)), number);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(lines)), dots->str);
  rk_widget_set_name(cell, name);
  rk_widget_set_class(cell, "played", count.on_time > 0);
  rk_widget_set_class(cell, "is-today", date == self->today);
  rk_widget_set_class(cell, "chosen", date == self->date);
  gtk_widget_set_sensitive(cell, can_choose(self, date));
  gtk_widget_set_focusable(cell, date == self->date);
}

static void fill(RkCalendar *self) {
  /* Translators: a pattern of g_date_time_format(), for a month like “December 2026” */
  /* xgettext:no-c-format */
  g_autofree char *title = rk_format_date_as(self->date, _("%OB %Y"));
  gtk_label_set_text(GTK_LABEL(self->title), title);
  const RkDate month = rk_date_first_of_month(self->date);
  gtk_widget_set_sensitive(self->back, month > FIRST_DATE);
  gtk_widget_set_sensitive(self->forward, can_choose(self, rk_date_months_after(month, 1)));
  for (int i = 0; i < N_CELLS; i++) {
    const RkDate date = date_in_cell(self, i);
    gtk_widget_set_visible(self->cells[i], rk_date_first_of_month(date) == month);
    fill_cell(self, self->cells[i], date);
  }
}

static void choose(RkCalendar *self, RkDate date) {
  self->date = date;
  fill(self);
  g_signal_emit(self, chosen_signal, 0);
}

static void focus_chosen(RkCalendar *self) {
  gtk_widget_grab_focus(self->cells[rk_days_between(date_in_cell(self, 0), self->date)]);
}

static void on_cell_clicked(GtkWidget *cell, RkCalendar *self) {
  int index = 0;
  while (self->cells[index] != cell)
    index++;
  choose(self, date_in_cell(self, index));
  focus_chosen(self);
  g_signal_emit(self, clicked_signal, 0);
}

static void on_month_clicked(GtkWidget *button, RkCalendar *self) {
  const RkDate month = rk_date_months_after(self->date, button == self->back ? -1 : 1);
  choose(self, month == rk_date_first_of_month(self->today) ? self->today : month);
  if (!gtk_widget_is_sensitive(button))
    focus_chosen(self);
}

static int days_for_key(guint keyval, gboolean is_mirrored) {
  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    return keyval == GDK_KEY_Up ? -RK_DAYS_IN_WEEK : RK_DAYS_IN_WEEK;
  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    return (keyval == GDK_KEY_Right) != is_mirrored ? 1 : -1;
  return 0;
}

static gboolean on_key(RkCalendar *self, guint keyval) {
  const int days =
      days_for_key(keyval, gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL);
  if (days != 0 && can_choose(self, rk_date_after(self->date, days))) {
    choose(self, rk_date_after(self->date, days));
    focus_chosen(self);
  }
  return days != 0;
}

void rk_calendar_reset(RkCalendar *self, const RkDays *days, RkDate today) {
  g_return_if_fail(days != NULL && rk_date_exists(today));
  self->days = days;
  self->today = today;
  choose(self, today);
}

RkDate rk_calendar_get_date(RkCalendar *self) {
  return self->date;
}

static void rk_calendar_class_init(RkCalendarClass *klass) {
  chosen_signal = g_signal_new("chosen", RK_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  clicked_signal = g_signal_new("clicked", RK_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static GtkWidget *new_month_button(RkCalendar *self, const char *icon, const char *name) {
  GtkWidget *button = rk_icon_button_new(icon, name);
  gtk_button_set_has_frame(GTK_BUTTON(button), FALSE);
  gtk_widget_add_css_class(button, "mirrors");
  g_signal_connect(button, "clicked", G_CALLBACK(on_month_clicked), self);
  return button;
}

static GtkWidget *new_header(RkCalendar *self) {
  self->back = new_month_button(self, "rk-back-symbolic", _("Previous Month"));
  self->forward = new_month_button(self, "rk-forward-symbolic", _("Next Month"));
  self->title = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class(self->title, "row-label");
  GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(header), self->back);
  gtk_box_append(GTK_BOX(header), self->title);
  gtk_box_append(GTK_BOX(header), self->forward);
  return header;
}

static GtkWidget *new_part(const char *css_class) {
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class(label, css_class);
  return label;
}

static GtkWidget *new_cell(RkCalendar *self) {
  GtkWidget *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  gtk_box_append(GTK_BOX(lines), new_part("numeric"));
  gtk_box_append(GTK_BOX(lines), new_part("dots"));
  GtkWidget *cell = g_object_new(GTK_TYPE_BUTTON, "child", lines, "has-frame", FALSE, NULL);
  g_signal_connect(cell, "clicked", G_CALLBACK(on_cell_clicked), self);
  return cell;
}

static void rk_calendar_init(RkCalendar *self) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  for (int i = 0; i < RK_DAYS_IN_WEEK; i++) {
    g_autofree char *name = rk_format_date_as(rk_date_after(A_MONDAY, i), "%a");
    GtkWidget *weekday = new_part("detail");
    g_object_set(weekday, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_grid_attach(grid, weekday, i, 0, 1, 1);
  }
  for (int i = 0; i < N_CELLS; i++) {
    self->cells[i] = new_cell(self);
    gtk_grid_attach(grid, self->cells[i], i % RK_DAYS_IN_WEEK, 1 + i / RK_DAYS_IN_WEEK, 1, 1);
  }
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(grid), keys);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), new_header(self));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
}
