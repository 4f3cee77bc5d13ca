/* What the window does for every mode: its switch, the rules popover, Set Up and the coach. */
#include "app/common/play/chosen-rules.h"
#include "app/common/system/pause.h"
#include "app/common/system/settings.h"
#include "app/common/widgets/widgets.h"
#include "app/games/modes.h"
#include "app/shell/rules-popover.h"
#include "support/in-app.h"
#include "support/in-window.h"
#include "support/play.h"

#define MOST_GAMES_IN_A_SWITCH 4
#define TOUCH_SIZE 44

static void activate(RkWindow *window, const char *action) {
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(window), action));
  g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
}

static void collect(GtkWidget *widget, const char *name, GPtrArray *found) {
  if (!gtk_widget_get_mapped(widget))
    return;
  if (g_str_equal(gtk_widget_get_css_name(widget), name) || gtk_widget_has_css_class(widget, name))
    g_ptr_array_add(found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    collect(child, name, found);
}

/* Those on show with that CSS name or class. */
static GPtrArray *find_all(gpointer widget, const char *name) {
  GPtrArray *found = g_ptr_array_new();
  collect(widget, name, found);
  return found;
}

static guint count(gpointer widget, const char *name) {
  g_autoptr(GPtrArray) found = find_all(widget, name);
  return found->len;
}

static gpointer find(gpointer widget, const char *name, guint index) {
  g_autoptr(GPtrArray) found = find_all(widget, name);
  g_assert_cmpuint(found->len, >, index);
  return found->pdata[index];
}

static const RkRecord *game_on_show(RkWindow *window) {
  return rk_session_get_game(rk_window_get_session(window));
}

static void test_switch_has_games_and_then_one_tool(void) {
  RkWindow *window = rk_test_open_window(NULL);
  for (RkTab tab = 0; tab < RK_N_TABS; tab++) {
    guint n_games = 0;
    guint n_tools = 0;
    for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
      if ((*mode)->tab != tab)
        continue;
      g_assert_cmpuint(n_tools, ==, 0);
      *((*mode)->is_tool ? &n_tools : &n_games) += 1;
    }
    g_assert_cmpuint(n_games, <=, MOST_GAMES_IN_A_SWITCH);
    g_assert_cmpuint(n_tools, ==, 1);
    rk_window_show_mode(window, rk_tab_main_mode(tab));
    rk_test_settle(window);
    g_assert_cmpuint(count(find(window, "mode-switch", 0), "button"), ==, n_games);
    g_assert_cmpuint(count(find(window, "mode-switch", 1), "button"), ==, 1);
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

static GtkWidget *open_rules(RkWindow *window, const RkMode *mode) {
  rk_window_show_mode(window, mode);
  rk_test_settle(window);
  activate(window, "rules");
  GtkWidget *popover = find(window, "rules-popover", 0);
  if (rk_mode_find_preset(mode, rk_chosen_rules(mode).values) != NULL)
    g_signal_emit_by_name(find(popover, "more", 0), "clicked");
  rk_test_settle(window);
  return popover;
}

static guint count_options(const RkMode *mode) {
  const RkRules rules = rk_chosen_rules(mode);
  guint n_options = (mode->presets != NULL ? 1U : 0) + (mode->coach_option != NULL ? 1U : 0) +
                    (mode->display_option != NULL ? 1U : 0);
  for (const RkRule *rule = mode->game->rules; rule < mode->game->rules + mode->game->n_rules;
       rule++)
    n_options += !rule->carried && rk_rule_applies(rule, rules.values);
  return n_options;
}

static void assert_touchable(GtkWidget *popover, const char *name) {
  g_autoptr(GPtrArray) targets = find_all(popover, name);
  for (guint i = 0; i < targets->len; i++) {
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(targets->pdata[i], targets->pdata[i], &bounds));
    g_assert_cmpfloat(MIN(bounds.size.width, bounds.size.height), >=, TOUCH_SIZE);
  }
}

static void check_popover(RkWindow *window, const RkMode *mode) {
  GtkWidget *popover = open_rules(window, mode);
  GtkWidget *content = gtk_popover_get_child(GTK_POPOVER(popover));
  GtkWidget *tab = gtk_widget_get_parent(popover);
  g_assert_true(rk_is_paused());
  g_assert_cmpuint(count(popover, "rulerow"), ==, count_options(mode));
  g_assert_cmpint(gtk_widget_get_width(content), <, gtk_widget_get_width(tab));
  g_assert_cmpint(gtk_widget_get_height(content), <, gtk_widget_get_height(tab));
  assert_touchable(popover, "button");
  assert_touchable(popover, "switch");
  gtk_popover_popdown(GTK_POPOVER(popover));
  rk_test_settle(window);
  g_assert_false(rk_is_paused());
  g_assert_true(rk_widget_holds_focus(GTK_WIDGET(rk_window_get_view(window))));
}

static void test_popover_lists_the_rules_and_fits(void) {
  for (int small = 0; small < 2; small++) {
    RkWindow *window = rk_test_open_window(small ? g_variant_new("(ii)", 360, 440) : NULL);
    for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++)
      if (rk_rules_popover_suits(*mode))
        check_popover(window, *mode);
    gtk_window_destroy(GTK_WINDOW(window));
  }
}

/* A rule that comes to apply adds buttons, so they are counted afresh each time. */
static void test_every_option_can_be_chosen(void) {
  RkWindow *window = rk_test_open_window(NULL);
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    if (!rk_rules_popover_suits(*mode))
      continue;
    rk_test_show_game(window, *mode, 0);
    GtkWidget *popover = open_rules(window, *mode);
    for (guint i = 0; i < count(popover, "toggle"); i++) {
      GtkToggleButton *option = find(popover, "toggle", i);
      for (int click = 0; click < 2; click++) {
        g_signal_emit_by_name(option, "clicked");
        g_assert_true(gtk_toggle_button_get_active(option));
      }
      g_assert_cmpuint(count(popover, "rulerow"), ==, count_options(*mode));
    }
    g_assert_false(rk_session_rules_differ(rk_window_get_session(window)));
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_coach_closes_for_another_game(void) {
  static const char *const actions[] = {"new-game", "undo", "daily", "next-mode"};
  RkWindow *window = rk_test_open_window(NULL);
  rk_test_show_game(window, rk_tab_main_mode(RK_TAB_HIGH_ROLLERS), 1);
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_settings_set_boolean(rk_settings(), "coach", TRUE);
    rk_test_settle(window);
    g_assert_cmpuint(count(window, "sidepane"), ==, 1);
    g_assert_true(game_on_show(window)->assisted);
    activate(window, actions[i]);
    rk_test_settle(window);
    g_assert_cmpuint(count(window, "sidepane"), ==, 0);
    g_assert_false(g_settings_get_boolean(rk_settings(), "coach"));
    g_assert_cmpint(game_on_show(window)->assisted, ==, g_str_equal(actions[i], "undo"));
  }
  for (int twice = 0; twice < 2; twice++) { /* the same seed, as from a game's own code */
    rk_test_show_game(window, rk_tab_main_mode(RK_TAB_MASTERMIND), 0);
    rk_test_settle(window);
    g_assert_false(game_on_show(window)->assisted);
    activate(window, "coach");
  }
  activate(window, "close-coach");
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_ways_out_of_set_up(void) {
  static const char *const barred[] = {"set-up", "save", "save-board", "coach", "review"};
  static const char *const ways_out[] = {"cancel-set-up", "new-game", "daily", "next-mode"};
  RkWindow *window = rk_test_open_window(NULL);
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    for (size_t way = 0; (*mode)->set_up_type != NULL && way < G_N_ELEMENTS(ways_out); way++) {
      rk_test_show_game(window, *mode, 1);
      const guint64 seed = game_on_show(window)->seed;
      activate(window, "set-up");
      rk_test_settle(window);
      g_assert_true(game_on_show(window)->is_draft);
      for (size_t i = 0; i < G_N_ELEMENTS(barred); i++)
        g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), barred[i]));
      activate(window, ways_out[way]);
      g_assert_false(rk_game_view_is_setting_up(rk_window_get_view(window)));
      if (rk_window_get_mode(window) == *mode)
        g_assert_cmpint(game_on_show(window)->seed == seed, ==, way == 0);
    }
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

static GtkWindow *newest_window(void) {
  GListModel *windows = gtk_window_get_toplevels();
  g_autoptr(GtkWindow) newest =
      g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
  return newest;
}

static void test_long_code_fits_and_plays(void) {
  RkWindow *window = rk_test_open_window(g_variant_new("(ii)", 360, 600));
  g_autoptr(RkRecord) source = rk_test_start("mastermind", "length=5 repeats=yes", 1);
  for (int i = 0; i < 100; i++) {
    g_autofree char *guess = g_strdup_printf("guess %05d", i);
    rk_test_play(source, guess);
  }
  rk_window_show_record(window, rk_record_from_here(source, NULL));
  rk_test_settle(window);
  g_assert_cmpstr(gtk_label_get_text(find(find(window, "rules", 0), "label", 0)), ==,
                  "Set-Up Game");
  activate(window, "codes");
  GtkWindow *dialog = newest_window();
  rk_test_settle(dialog);
  const char *code = gtk_label_get_text(find(dialog, "game-code", 0));
  GtkWidget *entry = find(dialog, "entry", 0);
  graphene_rect_t bounds;
  g_assert_cmpuint(strlen(code), >, 300);
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(dialog)), <=, 360);
  g_assert_true(gtk_widget_compute_bounds(entry, GTK_WIDGET(dialog), &bounds));
  g_assert_cmpint((int)(bounds.origin.y + bounds.size.height), <=,
                  gtk_widget_get_height(GTK_WIDGET(dialog)));

  activate(window, "new-game");
  gtk_editable_set_text(GTK_EDITABLE(entry), code);
  g_signal_emit_by_name(entry, "activate");
  g_assert_cmpint(game_on_show(window)->n_position, ==, 100);
  gtk_window_destroy(GTK_WINDOW(window));
}

static void edit(RkWindow *window, const char *line) {
  const RkGame *game = rk_window_get_mode(window)->game;
  RkMove move;
  g_assert_null(rk_move_read(rk_span(line), game->verbs, game->n_verbs, &move));
  g_assert_null(rk_session_play(rk_window_get_session(window), &move));
}

static void test_set_up_keeps_all_but_a_played_secret(void) {
  RkWindow *window = rk_test_open_window(NULL);
  const RkMode *mode = rk_mode_find("mastermind");
  rk_window_show_mode(window, mode);
  activate(window, "set-up");
  edit(window, "hide 3719");
  edit(window, "guess 0123");
  g_settings_set_int(rk_settings(), "mastermind-limit", 8);
  activate(window, "next-mode");
  rk_window_show_mode(window, mode);
  activate(window, "set-up");
  g_assert_cmpint(game_on_show(window)->n_played, ==, 2);
  activate(window, "finish-set-up");
  g_assert_cmpint(game_on_show(window)->n_position, ==, 2);
  g_assert_true(rk_game_same_rules(mode->game, game_on_show(window)->rules.values,
                                   rk_chosen_rules(mode).values));

  activate(window, "set-up");
  g_assert_cmpint(game_on_show(window)->n_moves, ==, 1);
  g_assert_false(mode->game->verbs[game_on_show(window)->moves[0].verb].is_secret);
  activate(window, "cancel-set-up");
  activate(window, "set-up");
  g_assert_cmpint(game_on_show(window)->n_moves, ==, 0);
  gtk_window_destroy(GTK_WINDOW(window));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shell/switch-has-games-and-then-one-tool",
                  test_switch_has_games_and_then_one_tool);
  g_test_add_func("/shell/coach-closes-for-another-game", test_coach_closes_for_another_game);
  g_test_add_func("/shell/ways-out-of-set-up", test_ways_out_of_set_up);
  g_test_add_func("/shell/long-code-fits-and-plays", test_long_code_fits_and_plays);
  g_test_add_func("/shell/popover-lists-the-rules-and-fits", test_popover_lists_the_rules_and_fits);
  g_test_add_func("/shell/every-option-can-be-chosen", test_every_option_can_be_chosen);
  rk_test_add_alone("/shell/set-up-keeps-all-but-a-played-secret",
                    test_set_up_keeps_all_but_a_played_secret);
  return rk_test_run_in_app();
}
