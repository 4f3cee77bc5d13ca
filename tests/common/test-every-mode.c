/* What has to hold in every mode, with the real window in the test's own process. */
#include <math.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/system/settings.h"
#include "app/common/widgets/toast.h"
#include "app/games/modes.h"
#include "app/shell/window.h"
#include "support/in-app.h"
#include "support/in-window.h"

#define TOUCH_SIZE 44
#define FEW_MOVES 3
#define MOST_MOVES 400

static RkWindow *open_window(void) {
  return rk_test_open_window(NULL);
}

static RkWindow *open_narrow_window(void) {
  return rk_test_open_window(g_variant_new("(ii)", 360, 600));
}

static void activate(RkWindow *window, const char *action) {
  g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
}

static void check_size(const char *place, const char *name, double width, double height) {
  if (round(fmin(width, height)) >= TOUCH_SIZE)
    return;
  g_error("%s: %s is only %.0f by %.0f", place, name, width, height);
}

static void check_spots(const char *place, const RkCanvas *canvas) {
  for (guint i = 0; i < canvas->spots->len; i++) {
    const RkSpot *spot = &g_array_index(canvas->spots, RkSpot, i);
    g_autofree char *name = g_strdup_printf("spot %d", spot->id);
    if (spot->kind != RK_SPOT_LABEL)
      check_size(place, name, spot->bounds.width, spot->bounds.height);
  }
}

/* A switch is not one, since its whole row toggles it. */
static gboolean is_target(GtkWidget *widget) {
  return GTK_IS_BUTTON(widget) || GTK_IS_ENTRY(widget) ||
         (GTK_IS_LIST_BOX_ROW(widget) &&
          gtk_list_box_row_get_activatable(GTK_LIST_BOX_ROW(widget))) ||
         g_str_equal(gtk_widget_get_css_name(widget), "modelbutton");
}

/* Returns how many there are. */
static guint check_targets(const char *place, GtkWidget *widget) {
  if (!gtk_widget_get_mapped(widget))
    return 0;
  if (RK_IS_BOARD(widget)) {
    check_spots(place, rk_board_get_canvas(RK_BOARD(widget)));
    return rk_board_get_canvas(RK_BOARD(widget))->spots->len;
  }
  guint count = 0;
  graphene_rect_t bounds;
  if (is_target(widget) && gtk_widget_compute_bounds(widget, widget, &bounds)) {
    g_autofree char *name = g_strdup_printf("a %s in a %s", G_OBJECT_TYPE_NAME(widget),
                                            G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
    check_size(place, name, (double)bounds.size.width, (double)bounds.size.height);
    count++;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    count += check_targets(place, child);
  return count;
}

static void check_window(gpointer window, const char *subject, const char *moment) {
  g_autofree char *place = g_strjoin(", ", subject, moment, NULL);
  rk_test_settle(window);
  g_assert_cmpuint(check_targets(place, window), >, 0);
}

static void test_touch_targets(void) {
  RkWindow *window = open_window();
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    rk_test_show_game(window, *mode, 0);
    check_window(window, (*mode)->id, "at the start");
    rk_test_show_game(window, *mode, 1);
    g_settings_set_boolean(rk_settings(), "coach", TRUE);
    check_window(window, (*mode)->id, "with the coach");
    g_settings_reset(rk_settings(), "coach");
    if ((*mode)->game == NULL || rk_game_is_workbench((*mode)->game))
      continue;
    rk_test_show_game(window, *mode, MOST_MOVES);
    check_window(window, (*mode)->id, "at the end");
    rk_test_open_review(window);
    check_window(window, (*mode)->id, "in review");
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

static graphene_rect_t place_of(RkWindow *window, gpointer widget) {
  graphene_rect_t bounds;
  rk_test_settle(window);
  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
  return bounds;
}

static graphene_rect_t place_of_board(RkWindow *window) {
  return place_of(window, rk_game_view_get_board(rk_window_get_view(window)));
}

/* The first on show with that CSS name or class, or NULL. */
static GtkWidget *find_shown(gpointer widget, const char *name) {
  if (!gtk_widget_get_mapped(widget))
    return NULL;
  if (g_str_equal(gtk_widget_get_css_name(widget), name) || gtk_widget_has_css_class(widget, name))
    return widget;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling(child))
    found = find_shown(child, name);
  return found;
}

static void assert_pane_is_a_strip(RkWindow *window) {
  g_assert_cmpfloat(place_of_board(window).size.height, >=, 300);
  g_assert_nonnull(find_shown(window, "strip"));
  g_assert_nonnull(find_shown(window, "mode-bar"));
  g_assert_nonnull(find_shown(window, "bottom-tabs"));
  g_assert_null(find_shown(window, "panel"));
}

static void test_narrow_pane_leaves_the_board_its_room(void) {
  RkWindow *window = open_narrow_window();
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    if ((*mode)->game == NULL || rk_game_is_workbench((*mode)->game))
      continue;
    rk_test_show_game(window, *mode, 1);
    g_settings_set_boolean(rk_settings(), "coach", TRUE);
    assert_pane_is_a_strip(window);
    g_signal_emit_by_name(find_shown(window, "strip"), "clicked");
    g_assert_cmpfloat(place_of(window, find_shown(window, "sidepane")).size.height, >, 450);
    g_assert_nonnull(find_shown(window, "panel"));
    rk_test_show_game(window, *mode, MOST_MOVES);
    activate(window, "review");
    assert_pane_is_a_strip(window);
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

/* The tests' window has three buttons of its own in the header bar, as on Windows. */
static void test_tabs_fit_the_default_header(void) {
  RkWindow *window = open_window();
  rk_test_settle(window);
  g_assert_null(find_shown(window, "bottom-tabs"));
  GtkLabel *title = GTK_LABEL(rk_test_find_label(window, "High Rollers"));
  g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(title)));
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_pane_stands_beside_where_there_is_room(void) {
  RkWindow *window = rk_test_open_window(g_variant_new("(ii)", 880, 600));
  g_settings_set_boolean(rk_settings(), "coach", TRUE);
  rk_test_settle(window);
  const graphene_rect_t board = place_of_board(window);
  const graphene_rect_t pane = place_of(window, find_shown(window, "sidepane"));
  g_assert_cmpfloat(pane.origin.x, >=, board.origin.x + board.size.width);
  g_assert_cmpfloat(pane.origin.x + pane.size.width, <=, 880);
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_board_stays_still_and_clear(void) {
  for (int narrow = 0; narrow < 2; narrow++) {
    RkWindow *window = narrow ? open_narrow_window() : open_window();
    rk_test_show_game(window, rk_tab_main_mode(RK_TAB_MASTERMIND), 0);
    const graphene_rect_t board = place_of_board(window);
    GtkWidget *room = find_shown(window, "fittedlabel");
    g_autoptr(GString) text = g_string_new(NULL);
    while (text->len < (narrow ? 110 : 220)) {
      g_string_append(text, "It is a long status. ");
      rk_game_view_say(rk_window_get_view(window), "%s", text->str);
      g_assert_cmpfloat(place_of_board(window).size.height, ==, board.size.height);
      g_assert_cmpint(gtk_widget_get_height(gtk_widget_get_first_child(room)), <=,
                      gtk_widget_get_height(room));
    }
    rk_toast(GTK_WIDGET(window), "Copied. It gives nothing away.");
    const graphene_rect_t toast = place_of(window, find_shown(window, "toast"));
    g_assert_cmpfloat(toast.origin.y + toast.size.height, <=, board.origin.y + 4);
    gtk_window_destroy(GTK_WINDOW(window));
  }
}

static void test_narrow_window_names_its_rules(void) {
  RkWindow *window = open_narrow_window();
  rk_window_show_mode(window, rk_tab_main_mode(RK_TAB_MASTERMIND));
  activate(window, "daily");
  rk_test_settle(window);
  GtkWidget *rules = find_shown(window, "rules");
  g_assert_nonnull(find_shown(rules, "label"));
  g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(find_shown(rules, "label"))), ==, "Daily Game");
  const graphene_rect_t menu =
      place_of(window, find_shown(find_shown(window, "mode-bar"), "menubutton"));
  g_assert_cmpfloat(menu.origin.x + menu.size.width, <=, place_of(window, rules).origin.x);
  gtk_window_destroy(GTK_WINDOW(window));
}

/* No frame passes between a switch and its check. */
static void test_switch_leaves_no_focus_behind(void) {
  RkWindow *window = open_window();
  for (const RkMode *const *mode = rk_modes + 1; *mode != NULL; mode++) {
    g_assert_true(gtk_widget_grab_focus(find_shown(find_shown(window, "mode-switch"), "button")));
    rk_window_show_mode(window, *mode);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    GtkWidget *view = GTK_WIDGET(rk_window_get_view(window));
    g_assert_true(focus == NULL || gtk_widget_is_ancestor(focus, view));
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_long_toast_fits(void) {
  RkWindow *window = open_narrow_window();
  rk_toast_with_action(GTK_WIDGET(window),
                       "Without repeats, a code needs at least as many digits as it has places.",
                       "Preferences", "win.preferences");
  rk_test_settle(window);
  const graphene_rect_t toast = place_of(window, find_shown(window, "toast"));
  const graphene_rect_t text = place_of(window, find_shown(window, "toast-text"));
  const graphene_rect_t all = place_of(window, find_shown(window, "games"));
  g_assert_true(graphene_rect_contains_rect(&all, &toast));
  g_assert_true(graphene_rect_contains_rect(&toast, &text));
  g_assert_cmpfloat(text.size.width, <, toast.size.width - 2 * TOUCH_SIZE);
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_coach_keeps_its_cards_and_its_place(void) {
  RkWindow *window = open_window();
  rk_test_show_game(window, rk_tab_main_mode(RK_TAB_MASTERMIND), 0);
  g_settings_set_boolean(rk_settings(), "coach", TRUE);
  rk_test_settle(window);
  GtkWidget *grid = find_shown(window, "figure-card");
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(
      GTK_SCROLLED_WINDOW(gtk_widget_get_ancestor(grid, GTK_TYPE_SCROLLED_WINDOW)));
  g_autoptr(GtkWidget) kept = g_object_ref(grid);
  gtk_adjustment_set_value(scroll, 100);
  for (const char *key = "0123"; *key != '\0'; key++)
    rk_game_view_handle_key(rk_window_get_view(window), &(RkKey){(guint)*key, *key - '0'});
  rk_game_view_handle_key(rk_window_get_view(window), &(RkKey){GDK_KEY_Return, RK_NO_DIGIT});
  rk_test_settle(window);
  g_assert_cmpint(rk_game_view_get_record(rk_window_get_view(window))->n_played, ==, 1);
  g_assert_true(find_shown(window, "figure-card") == kept);
  g_assert_cmpfloat(gtk_adjustment_get_value(scroll), ==, 100);
  gtk_window_destroy(GTK_WINDOW(window));
}

static GtkWindow *find_dialog(RkWindow *window) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i);
    if (gtk_window_get_transient_for(other) == GTK_WINDOW(window))
      return other;
  }
  g_assert_not_reached();
}

static void test_touch_targets_in_dialogs_and_menu(void) {
  static const char *const actions[] = {"preferences", "statistics", "codes", "help", "shortcuts"};
  RkWindow *window = open_window();
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    activate(window, actions[i]);
    GtkWindow *dialog = find_dialog(window);
    check_window(dialog, actions[i], "a dialog");
    gtk_window_destroy(dialog);
  }
  GtkMenuButton *menu = GTK_MENU_BUTTON(
      gtk_widget_get_template_child(GTK_WIDGET(window), RK_TYPE_WINDOW, "menu_button"));
  gtk_menu_button_popup(menu);
  check_window(gtk_menu_button_get_popover(menu), "the main menu", "open");
  gtk_window_destroy(GTK_WINDOW(window));
}

static void assert_goes_on_from(const RkRecord *game, const RkRecord *earlier) {
  g_assert_cmpuint(game->seed, ==, earlier->seed);
  g_assert_cmpint(game->n_played, >=, earlier->n_played);
  for (int i = 0; i < earlier->n_played; i++)
    g_assert_true(rk_move_equal(&game->moves[i], &earlier->moves[i]));
}

/* Some letters are moves, so the game may go on. */
static void press_stray_keys(RkWindow *window) {
  RkGameView *view = rk_window_get_view(window);
  g_autoptr(RkRecord) before = rk_record_copy(rk_game_view_get_record(view));
  rk_game_view_handle_key(view, &(RkKey){GDK_KEY_Escape, RK_NO_DIGIT});
  for (guint letter = GDK_KEY_a; letter <= GDK_KEY_z; letter++)
    rk_game_view_handle_key(view, &(RkKey){letter, RK_NO_DIGIT, (char)letter});
  rk_game_view_handle_key(view, &(RkKey){GDK_KEY_Escape, RK_NO_DIGIT});
  g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(view)));
  assert_goes_on_from(rk_game_view_get_record(view), before);
}

static void test_stray_keys_discard_nothing(void) {
  RkWindow *window = open_window();
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    for (int at_end = 0; at_end < 2 && (*mode)->game != NULL; at_end++) {
      rk_test_show_game(window, *mode, at_end ? MOST_MOVES : FEW_MOVES);
      press_stray_keys(window);
    }
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

/* Chooses every value of every rule in turn, and leaves each rule at the last that makes a game. */
static void choose_unusual_rules(const RkMode *mode) {
  const char *prefix = rk_mode_settings_prefix(mode);
  for (int i = 0; i < mode->game->n_rules; i++) {
    const RkRule *rule = &mode->game->rules[i];
    int32_t kept = rule->usual;
    if (rule->carried)
      continue;
    g_assert_nonnull(rule->title);
    for (int32_t value = rule->max; value >= rule->min; value--) {
      rk_choose_value(prefix, rule, value);
      const RkRules rules = rk_chosen_rules(mode);
      g_assert_cmpint(rules.values[i], ==, value);
      g_autoptr(RkRecord) game = rk_record_new(mode->game, &rules, 0, NULL);
      kept = game != NULL && value != rule->usual ? value : kept;
    }
    rk_choose_value(prefix, rule, kept);
  }
}

static void test_new_game_keeps_settings_and_can_be_undone(void) {
  RkWindow *window = open_window();
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    const RkGame *game = (*mode)->game;
    if (game == NULL)
      continue;
    choose_unusual_rules(*mode);
    const RkRules usual = rk_game_usual_rules(game);
    const RkRules chosen = rk_chosen_rules(*mode);
    g_assert_true(game->n_rules == 0 || !rk_game_same_rules(game, chosen.values, usual.values));
    rk_test_show_game(window, *mode, FEW_MOVES);
    RkSession *session = rk_window_get_session(window);
    g_autoptr(RkRecord) before = rk_record_copy(rk_session_get_game(session));
    activate(window, "new-game");
    g_assert_cmpint(rk_session_get_game(session)->n_played, ==, 0);
    g_assert_true(
        rk_game_same_rules(game, rk_session_get_game(session)->rules.values, chosen.values));
    activate(window, "undo");
    assert_goes_on_from(rk_session_get_game(session), before);
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  rk_test_add_alone("/every-mode/touch-targets", test_touch_targets);
  rk_test_add_alone("/every-mode/narrow-pane-leaves-the-board-its-room",
                    test_narrow_pane_leaves_the_board_its_room);
  rk_test_add_alone("/every-mode/pane-stands-beside-where-there-is-room",
                    test_pane_stands_beside_where_there_is_room);
  rk_test_add_alone("/every-mode/board-stays-still-and-clear", test_board_stays_still_and_clear);
  rk_test_add_alone("/every-mode/narrow-window-names-its-rules",
                    test_narrow_window_names_its_rules);
  rk_test_add_alone("/every-mode/switch-leaves-no-focus-behind",
                    test_switch_leaves_no_focus_behind);
  rk_test_add_alone("/every-mode/long-toast-fits", test_long_toast_fits);
  rk_test_add_alone("/every-mode/coach-keeps-its-cards-and-its-place",
                    test_coach_keeps_its_cards_and_its_place);
  rk_test_add_alone("/every-mode/touch-targets-in-dialogs-and-menu",
                    test_touch_targets_in_dialogs_and_menu);
  rk_test_add_alone("/every-mode/stray-keys-discard-nothing", test_stray_keys_discard_nothing);
  rk_test_add_alone("/every-mode/new-game-keeps-settings-and-can-be-undone",
                    test_new_game_keeps_settings_and_can_be_undone);
  rk_test_add_alone("/every-mode/tabs-fit-the-header", test_tabs_fit_the_default_header);
  return rk_test_run_in_app();
}
