#include "app/shell/today/today.h"

#include <glib/gi18n.h>

#include "app/common/storage/kept-days.h"
#include "app/common/storage/kept-deck.h"
#include "app/common/system/clock.h"
#include "app/common/system/work.h"
#include "app/common/widgets/toast.h"
#include "app/common/widgets/widgets.h"
#include "app/games/modes.h"
#include "app/shell/dialogs/dialog.h"
#include "app/shell/statistics/sharing.h"
#include "app/shell/today/calendar.h"
#include "app/shell/today/day-cards.h"
#include "app/shell/today/practice-cards.h"

#define COLUMN_WIDTH 390

struct _RkTodayDialog {
  AdwBin parent_instance;
  GtkWindow *window;
  RkSessions *sessions;
  RkDailyChosen chosen;
  GCancellable *cancellable; /* of the coach's play */
  RkSummary of_coach[RK_N_DAILY_GAMES];
  GtkWidget *columns;
  RkPanel *day;
  RkCalendar *calendar;
  RkPanel *practice;
  RkPanel *habits;
};

G_DEFINE_FINAL_TYPE(RkTodayDialog, rk_today_dialog, ADW_TYPE_BIN)

static void fill_day(RkTodayDialog *self) {
  const RkDays *days = rk_kept_days();
  const RkDate date = rk_calendar_get_date(self->calendar);
  rk_panel_begin(self->day);
  rk_add_streak_card(self->day, rk_days_streak(days, rk_now()));
  rk_add_day_cards(self->day, days, date, rk_today(), self->of_coach);
  if (rk_days_count(days, date).ended > 0)
    rk_panel_add_button(self->day, _("Copy the Day"), "today.copy", FALSE);
  rk_panel_end(self->day);
}

typedef struct {
  RkDate date;
  gboolean is_wanted[RK_N_DAILY_GAMES];
  RkSummary results[RK_N_DAILY_GAMES];
} CoachsDay;

static void play_as_coach(RkWork *work, gpointer job) {
  CoachsDay *day = job;
  const RkCancel cancel = {rk_work_is_cancelled, work};
  for (int i = 0; i < RK_N_DAILY_GAMES; i++)
    if (day->is_wanted[i])
      day->results[i] = rk_daily_coach_result(rk_daily_games[i], day->date, &cancel);
}

static void on_coach_played(gpointer owner, gpointer day) {
  RkTodayDialog *self = owner;
  memcpy(self->of_coach, ((const CoachsDay *)day)->results, sizeof self->of_coach);
  fill_day(self);
}

static void stop_coach(RkTodayDialog *self) {
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
}

/* The coach plays only the games that have ended, since its result tells of the luck. */
static void on_date_chosen(RkTodayDialog *self) {
  static const RkWorkType playing = {play_as_coach, .done = on_coach_played, .free_job = g_free};
  CoachsDay *day = g_new0(CoachsDay, 1);
  day->date = rk_calendar_get_date(self->calendar);
  for (int i = 0; i < RK_N_DAILY_GAMES; i++)
    day->is_wanted[i] =
        rk_day_entry_has_ended(rk_days_find(rk_kept_days(), day->date, rk_daily_games[i]));
  on_coach_played(self, day);
  stop_coach(self);
  self->cancellable = g_cancellable_new();
  rk_work_start(&playing, self, day, self->cancellable);
}

static void show_today(GtkWidget *widget) {
  RkTodayDialog *self = RK_TODAY_DIALOG(widget);
  rk_calendar_reset(self->calendar, rk_kept_days(), rk_today());
  rk_panel_begin(self->practice);
  rk_add_practice_cards(self->practice, rk_kept_deck(), rk_today(), "today.practise");
  rk_panel_end(self->practice);
  rk_panel_begin(self->habits);
  rk_add_habit_cards(self->habits, &rk_kept_deck()->habits);
  rk_panel_end(self->habits);
}

/* In a narrow window this also scrolls back to them. */
static void focus_games(RkTodayDialog *self) {
  gtk_widget_child_focus(GTK_WIDGET(self->day), GTK_DIR_TAB_FORWARD);
}

static void close_dialog(gpointer self) {
  gtk_window_close(GTK_WINDOW(gtk_widget_get_root(self)));
}

static void on_game_chosen(RkTodayDialog *self, int token) {
  self->chosen(self->window, rk_mode_find(rk_daily_games[token - 1]->id),
               rk_calendar_get_date(self->calendar));
  close_dialog(self);
}

static void practise(GtkWidget *self, const char *action, GVariant *parameter) {
  gtk_widget_activate_action(GTK_WIDGET(RK_TODAY_DIALOG(self)->window), "win.practice", NULL);
  close_dialog(self);
}

static void copy(GtkWidget *widget, const char *action, GVariant *parameter) {
  RkTodayDialog *self = RK_TODAY_DIALOG(widget);
  g_autofree char *text =
      rk_sharing_day(self->sessions, rk_kept_days(), rk_calendar_get_date(self->calendar));
  rk_toast_copied(widget, text, _("Copied. It gives nothing away."));
}

void rk_today_show(GtkWindow *window, RkSessions *sessions, RkDailyChosen chosen) {
  g_return_if_fail(GTK_IS_WINDOW(window) && sessions != NULL && chosen != NULL);
  RkTodayDialog *self = g_object_new(RK_TYPE_TODAY, NULL);
  self->window = window;
  self->sessions = sessions;
  self->chosen = chosen;
  const gboolean is_wide = gtk_widget_get_width(GTK_WIDGET(window)) >= 2 * COLUMN_WIDTH;
  g_object_set(self->columns, "homogeneous", is_wide, "orientation",
               is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  show_today(GTK_WIDGET(self));
  rk_clock_watch(GTK_WIDGET(self), show_today);
  rk_dialog_show(window, _("Today"), GTK_WIDGET(self), NULL, (is_wide ? 2 : 1) * COLUMN_WIDTH, 620);
  focus_games(self);
}

static void rk_today_dialog_dispose(GObject *object) {
  stop_coach(RK_TODAY_DIALOG(object));
  G_OBJECT_CLASS(rk_today_dialog_parent_class)->dispose(object);
}

static void rk_today_dialog_class_init(RkTodayDialogClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_today_dialog_dispose;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(RK_TYPE_PANEL);
  g_type_ensure(RK_TYPE_CALENDAR);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource(widget_class, RK_UI("shell/today/today.ui"));
  gtk_widget_class_bind_template_child(widget_class, RkTodayDialog, columns);
  gtk_widget_class_bind_template_child(widget_class, RkTodayDialog, day);
  gtk_widget_class_bind_template_child(widget_class, RkTodayDialog, calendar);
  gtk_widget_class_bind_template_child(widget_class, RkTodayDialog, practice);
  gtk_widget_class_bind_template_child(widget_class, RkTodayDialog, habits);
  gtk_widget_class_install_action(widget_class, "today.copy", NULL, copy);
  gtk_widget_class_install_action(widget_class, "today.practise", NULL, practise);
}

static void rk_today_dialog_init(RkTodayDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  adw_bin_set_child(ADW_BIN(self), rk_scroller_new(self->columns));
  g_signal_connect_swapped(self->calendar, "chosen", G_CALLBACK(on_date_chosen), self);
  g_signal_connect_swapped(self->calendar, "clicked", G_CALLBACK(focus_games), self);
  g_signal_connect_swapped(self->day, "chosen", G_CALLBACK(on_game_chosen), self);
}
