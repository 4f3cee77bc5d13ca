#include "app/shell/statistics/statistics.h"

#include <glib/gi18n.h>

#include "app/common/storage/kept-days.h"
#include "app/common/storage/log.h"
#include "app/common/storage/record-bytes.h"
#include "app/common/system/work.h"
#include "app/common/widgets/toast.h"
#include "app/common/widgets/widgets.h"
#include "app/common/widgets/wrap-box.h"
#include "app/shell/dialogs/choose-file.h"
#include "app/shell/dialogs/dialog.h"
#include "app/shell/dialogs/mode-chooser.h"
#include "app/shell/dialogs/saving.h"
#include "app/shell/statistics/statistics-cards.h"
#include "model/history/csv.h"

struct _RkStatistics {
  AdwBin parent_instance;
  GtkWindow *window;
  gboolean is_closed;
  GCancellable *cancellable; /* of the reading or the optimum under way */
  RkLog *log;
  const RkResult *rule_sets[RK_MAX_RULE_SETS];
  int n_rule_sets; /* in the chooser, the daily games come after them */
  double optimum;
  gboolean choosing; /* the choosers are being set, and are not to answer */
  GtkWidget *mode_chooser;
  GtkWidget *filters;
  GtkWidget *rules_chooser;
  GtkWidget *standing_chooser;
  RkPanel *panel;
  GtkWidget *cards; /* one of these three is shown */
  GtkWidget *empty_page;
  GtkWidget *failure_page;
};

G_DEFINE_FINAL_TYPE(RkStatistics, rk_statistics, ADW_TYPE_BIN)

static gboolean is_counted(const RkMode *mode) {
  return mode->game != NULL && !rk_game_is_workbench(mode->game) && !mode->game->solver_plays;
}

static const RkMode *chosen_mode(RkStatistics *self) {
  return rk_mode_chooser_get(self->mode_chooser);
}

static RkRules rules_of(const RkResult *result) {
  RkRules rules = {0};
  memcpy(rules.values, result->rules, sizeof rules.values);
  return rules;
}

static const RkResult *chosen_rules(RkStatistics *self) {
  const guint position = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->rules_chooser));
  return position < (guint)self->n_rule_sets ? self->rule_sets[position] : NULL;
}

static RkTotals totals_of(RkStatistics *self, RkStanding standing) {
  const RkResult *set = chosen_rules(self);
  return rk_totals(self->log->results,
                   &(RkFilter){chosen_mode(self)->game, set != NULL ? set->rules : NULL, standing});
}

static gboolean has_dailies(RkStatistics *self) {
  const RkResults *results = self->log->results;
  const RkGame *game = chosen_mode(self)->game;
  for (int i = 0; i < results->count; i++)
    if (results->items[i].is_daily && results->items[i].game == game)
      return TRUE;
  return FALSE;
}

/* Neither the log nor its copy gave any games. */
static gboolean has_failed(RkStatistics *self) {
  return self->log->error != NULL && self->log->results->count == 0;
}

static void fill(RkStatistics *self) {
  const RkTotals totals = totals_of(
      self, (RkStanding)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->standing_chooser)));
  gtk_widget_set_visible(self->cards, totals.games > 0);
  gtk_widget_set_visible(self->empty_page, totals.games == 0 && !has_failed(self));
  gtk_widget_set_visible(self->failure_page, has_failed(self));
  if (has_failed(self)) {
    g_autofree char *cause = g_markup_escape_text(self->log->error->message, -1);
    adw_status_page_set_description(ADW_STATUS_PAGE(self->failure_page), cause);
  }
  rk_panel_begin(self->panel);
  if (totals.games > 0 && chosen_mode(self)->add_statistics != NULL)
    chosen_mode(self)->add_statistics(self->panel, self->log->results);
  if (totals.games > 0)
    rk_statistics_add_cards(self->panel, chosen_mode(self), &totals, self->optimum);
  rk_panel_end(self->panel);
}

static GCancellable *begin_work(RkStatistics *self) {
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  self->cancellable = g_cancellable_new();
  return self->cancellable;
}

typedef struct {
  const RkMode *mode;
  RkRules rules;
  double optimum;
} Optimum;

static void find_optimum(RkWork *work, gpointer job) {
  Optimum *optimum = job;
  optimum->optimum = optimum->mode->optimal_guesses(&optimum->rules);
}

static void on_optimum(gpointer owner, gpointer job) {
  RK_STATISTICS(owner)->optimum = ((Optimum *)job)->optimum;
  fill(owner);
}

static void on_standing_chosen(RkStatistics *self) {
  if (!self->choosing && self->log != NULL)
    fill(self);
}

static void on_rules_chosen(RkStatistics *self) {
  static const RkWorkType finding = {find_optimum, .done = on_optimum, .free_job = g_free};
  if (self->choosing || self->log == NULL)
    return;
  const RkResult *set = chosen_rules(self);
  RkStanding shown = RK_STANDING_UNASSISTED;
  while (shown < RK_STANDING_PRACTICE && totals_of(self, shown).games == 0)
    shown++;
  self->choosing = TRUE;
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->standing_chooser), shown);
  self->choosing = FALSE;
  self->optimum = 0;
  fill(self);

  GCancellable *cancellable = begin_work(self);
  if (set != NULL && chosen_mode(self)->optimal_guesses != NULL) {
    const Optimum job = {chosen_mode(self), rules_of(set)};
    rk_work_start(&finding, self, g_memdup2(&job, sizeof job), cancellable);
  }
}

static void on_mode_chosen(RkStatistics *self) {
  if (self->log == NULL)
    return;
  const RkMode *mode = chosen_mode(self);
  self->n_rule_sets = rk_results_rule_sets(self->log->results, mode->game, self->rule_sets);
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (int i = 0; i < self->n_rule_sets; i++) {
    const RkRules rules = rules_of(self->rule_sets[i]);
    gtk_string_list_take(names, rk_mode_describe_rules(mode, rules.values));
  }
  if (has_dailies(self))
    gtk_string_list_append(names, _("Daily games"));
  self->choosing = TRUE;
  gtk_drop_down_set_model(GTK_DROP_DOWN(self->rules_chooser), G_LIST_MODEL(names));
  self->choosing = FALSE;
  gtk_widget_set_visible(self->rules_chooser, mode->game->n_rules > 0);
  gtk_widget_set_visible(self->filters, g_list_model_get_n_items(G_LIST_MODEL(names)) > 0);
  on_rules_chosen(self);
}

static void enable(RkStatistics *self, const char *name, gboolean enabled) {
  g_autofree char *action = g_strconcat("statistics.", name, NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), action, enabled);
}

static void read_log(RkWork *work, gpointer job) {
  *(RkLog **)job = rk_log_read();
}

static void free_read_log(gpointer job) {
  g_clear_pointer((RkLog **)job, rk_log_free);
  g_free(job);
}

static void on_log_read(gpointer owner, gpointer job) {
  RkStatistics *self = owner;
  self->log = g_steal_pointer((RkLog **)job);
  rk_days_mark_results(rk_kept_days(), self->log->results);
  enable(self, "export", self->log->results->count > 0);
  enable(self, "reset", self->log->results->count > 0);
  enable(self, "restore", self->log->can_restore);
  if (self->log->error != NULL && !has_failed(self))
    rk_toast(GTK_WIDGET(self), self->log->error->message);
  on_mode_chosen(self);
}

static void load(RkStatistics *self) {
  static const RkWorkType reading = {read_log, .done = on_log_read, .free_job = free_read_log};
  g_clear_pointer(&self->log, rk_log_free);
  rk_work_start(&reading, self, g_new0(RkLog *, 1), begin_work(self));
}

static GBytes *make_csv(gpointer unused, GError **error) {
  g_autoptr(RkLog) log = rk_log_read();
  if (log->error != NULL && log->results->count == 0) {
    g_propagate_error(error, g_steal_pointer(&log->error));
    return NULL;
  }
  return rk_bytes_from_text(rk_results_csv(log->results));
}

static void export_chosen(GtkWindow *dialog, GFile *file, gpointer data) {
  rk_saving_start(dialog, file, make_csv, NULL, NULL);
}

static void export(GtkWidget *self, const char *action, GVariant *parameter) {
  rk_choose_file(GTK_WINDOW(gtk_widget_get_root(self)), _("Export Statistics"),
                 "reckoner-statistics.csv", NULL, export_chosen, NULL);
}

typedef struct {
  gboolean restores;
  GError *error;
} Change;

static void free_change(gpointer job) {
  g_clear_error(&((Change *)job)->error);
  g_free(job);
}

static void change_log(RkWork *work, gpointer job) {
  Change *change = job;
  if (change->restores)
    rk_log_restore(&change->error);
  else
    rk_log_reset(&change->error);
}

static void on_log_changed(gpointer self, gpointer job) {
  const Change *change = job;
  if (RK_STATISTICS(self)->is_closed)
    return;
  if (change->error != NULL) {
    g_autofree char *text =
        /* Translators: %s is the system's own message */
        g_strdup_printf(_("The statistics could not be changed. %s"), change->error->message);
    rk_toast(self, text);
  } else if (!change->restores) {
    rk_toast(self, _("All statistics were reset. Bring Back restores them at any time."));
  }
  load(self);
}

/* Closing the dialog does not call it off. */
static void start_change(RkStatistics *self, Change change) {
  static const RkWorkType changing = {change_log, .done = on_log_changed, .free_job = free_change};
  enable(self, "reset", FALSE);
  enable(self, "restore", FALSE);
  rk_work_start(&changing, self, g_memdup2(&change, sizeof change), NULL);
}

static void reset(GtkWidget *self, const char *action, GVariant *parameter) {
  start_change(RK_STATISTICS(self), (Change){.restores = FALSE});
}

static void restore(GtkWidget *self, const char *action, GVariant *parameter) {
  start_change(RK_STATISTICS(self), (Change){.restores = TRUE});
}

static void play(GtkWidget *self, const char *action, GVariant *parameter) {
  gtk_widget_activate_action(GTK_WIDGET(RK_STATISTICS(self)->window), "win.mode", "s",
                             chosen_mode(RK_STATISTICS(self))->id);
  gtk_window_close(GTK_WINDOW(gtk_widget_get_root(self)));
}

void rk_statistics_show(GtkWindow *window, const RkMode *mode) {
  g_return_if_fail(GTK_IS_WINDOW(window) && mode != NULL);
  RkStatistics *self = g_object_new(RK_TYPE_STATISTICS, NULL);
  self->window = window;
  self->mode_chooser = rk_mode_chooser_new(mode, is_counted);
  g_signal_connect_object(self->mode_chooser, "notify::selected", G_CALLBACK(on_mode_chosen), self,
                          G_CONNECT_SWAPPED);
  load(self);
  rk_dialog_show(window, _("Statistics"), GTK_WIDGET(self), self->mode_chooser, 580, 680);
}

static void rk_statistics_dispose(GObject *object) {
  RkStatistics *self = RK_STATISTICS(object);
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  self->is_closed = TRUE;
  g_clear_pointer(&self->log, rk_log_free);
  G_OBJECT_CLASS(rk_statistics_parent_class)->dispose(object);
}

static void rk_statistics_class_init(RkStatisticsClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_statistics_dispose;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(RK_TYPE_PANEL);
  g_type_ensure(RK_TYPE_WRAP_BOX);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RK_UI("shell/statistics/statistics.ui"));
  gtk_widget_class_bind_template_child(widget_class, RkStatistics, filters);
  gtk_widget_class_bind_template_child(widget_class, RkStatistics, cards);
  gtk_widget_class_bind_template_child(widget_class, RkStatistics, panel);
  gtk_widget_class_bind_template_child(widget_class, RkStatistics, empty_page);
  gtk_widget_class_bind_template_child(widget_class, RkStatistics, failure_page);
  gtk_widget_class_install_action(widget_class, "statistics.export", NULL, export);
  gtk_widget_class_install_action(widget_class, "statistics.reset", NULL, reset);
  gtk_widget_class_install_action(widget_class, "statistics.restore", NULL, restore);
  gtk_widget_class_install_action(widget_class, "statistics.play", NULL, play);
}

static GtkWidget *add_filter(RkStatistics *self, const char *const *choices, const char *name,
                             GCallback chosen) {
  GtkWidget *chooser = rk_drop_down_new(choices, name);
  g_signal_connect_object(chooser, "notify::selected", chosen, self, G_CONNECT_SWAPPED);
  rk_wrap_box_append(self->filters, chooser);
  return chooser;
}

static void rk_statistics_init(RkStatistics *self) {
  const char *const standings[] = {
      /* Translators: games played without, and with, hints, the coach or undo */
      [RK_STANDING_UNASSISTED] = _("Unassisted"),
      [RK_STANDING_ASSISTED] = _("Assisted"),
      [RK_STANDING_PRACTICE] = _("Practice"),
      NULL,
  };
  gtk_widget_init_template(GTK_WIDGET(self));
  enable(self, "restore", FALSE);
  self->rules_chooser = add_filter(self, NULL, _("Rules"), G_CALLBACK(on_rules_chosen));
  self->standing_chooser =
      add_filter(self, standings, _("Assistance"), G_CALLBACK(on_standing_chosen));
}
