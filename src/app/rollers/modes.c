/* What the window knows of the dice modes: their options, and words for their rules and moves. */
#include "app/rollers/modes.h"

#include <glib/gi18n.h>

#include "app/dialogs/rows.h"
#include "app/rollers/big-round.h"
#include "app/rollers/dice-help.h"
#include "app/rollers/dice-words.h"
#include "app/rollers/show-words.h"
#include "app/rollers/views.h"
#include "model/rollers/box.h"

static const char *const era_labels[] = {"1974", "1978", "1987", NULL};

static void add_big_preferences(AdwPreferencesGroup *group, GSettings *settings) {
  rk_rows_add_choice(group, settings, "big-numbers-era", _("Rules"),
                     _("1974 has no insurance; 1978 adds a car to the jackpot"), era_labels);
  rk_rows_add_number(group, settings, "big-numbers-markers", _("Head Start"),
                     _("Insurance markers to begin with"));
}

static char *describe_big_rules(const RkRules *rules) {
  const int markers = rules->values[RK_BIG_RULE_MARKERS];
  g_autofree char *era = rk_word_era((RkEra)rules->values[RK_BIG_RULE_ERA]);
  g_autofree char *head_start = rk_word_markers(markers);
  GString *list = g_string_new(era);
  if (markers > 0)
    rk_add_item(list, head_start);
  return g_string_free(list, FALSE);
}

static char *describe_big_move(const void *before, const RkMove *move, const void *after) {
  return rk_word_dice_move(move, &((const RkBigNumbers *)after)->round.table);
}

/* How many tiles went, but not which. */
static char *share_grid(const RkRecord *record) {
  const int left = rk_tiles_count(((const RkBigNumbers *)record->state)->round.table.tiles);
  GString *grid = g_string_new("");
  for (int i = RK_BOARD_TILES; i > 0; i--)
    g_string_append(grid, i > left ? "🟨" : "⬛");
  g_string_append(grid, left == 0 ? " 🏆" : "");
  return g_string_free(grid, FALSE);
}

const RkMode rk_big_numbers_mode = {
    .id = "big-numbers",
    .tab = RK_TAB_HIGH_ROLLERS,
    .title = N_("Big Numbers"),
    .game = &rk_big_numbers_game,
    .get_type = rk_big_numbers_view_get_type,
    .has_daily = TRUE,
    .help = rk_big_numbers_help,
    .keys = rk_big_numbers_keys,
    .add_preferences = add_big_preferences,
    .describe_rules = describe_big_rules,
    .describe_move = describe_big_move,
    .share_grid = share_grid,
};

static const char *const opponent_labels[RK_N_OPPONENTS] = {
    N_("Easy computer"), N_("Medium computer"), N_("Perfect computer"), N_("Another person")};

static void add_show_preferences(AdwPreferencesGroup *group, GSettings *settings) {
  rk_rows_add_choice(group, settings, "show-era", _("Rules"),
                     _("Prizes under the tiles, in growing columns, or in hot columns"),
                     era_labels);
  rk_rows_add_choice(group, settings, "show-opponent", _("Opponent"), NULL,
                     (const char *const[]){_(opponent_labels[0]), _(opponent_labels[1]),
                                           _(opponent_labels[2]), _(opponent_labels[3]), NULL});
  rk_rows_add_choice(group, settings, "show-toss-ups", _("Toss-Ups"), _("Only a race has a clock"),
                     (const char *const[]){_("Race"), _("Take turns"), _("Coin flip"), NULL});
  rk_rows_add_choice(group, settings, "show-questions", _("Questions"), NULL,
                     (const char *const[]){C_("questions", "Easy"), C_("questions", "Medium"),
                                           C_("questions", "Hard"), NULL});
  rk_rows_add_names(group, settings, "show", RK_N_SIDES);
  rk_rows_add_number(group, settings, RK_SKILL_KEY, _("Toss-Up Skill"),
                     _("The percentage of questions that the coach expects Player 1 to win"));
}

static char *describe_show_rules(const RkRules *rules) {
  static const char *const styles[] = {NULL, N_("taking turns"), N_("coin flips")};
  static const char *const questions[] = {N_("easy questions"), NULL, N_("hard questions")};
  const int style = rules->values[RK_SHOW_RULE_TOSS_UPS];
  const int difficulty = rules->values[RK_SHOW_RULE_QUESTIONS];
  GString *list = g_string_new(rk_era_words[rules->values[RK_SHOW_RULE_ERA]]);
  rk_add_item(list, _(opponent_labels[rules->values[RK_SHOW_RULE_OPPONENT]]));
  if (styles[style] != NULL)
    rk_add_item(list, _(styles[style]));
  if (questions[difficulty] != NULL && style != RK_TOSS_UPS_COIN)
    rk_add_item(list, _(questions[difficulty]));
  return g_string_free(list, FALSE);
}

static char *describe_show_move(const void *before, const RkMove *move, const void *after) {
  const RkShowPosition *position = &((const RkShow *)after)->position;
  if (move->verb == RK_DICE_TOSS_UP)
    return position->phase == RK_SHOW_QUESTION ? rk_word_question(&position->question)
                                               : g_strdup(_("Coin flip"));
  if (move->verb == RK_DICE_ANSWER)
    return g_strdup(position->answer == position->question.right ? _("Right answer")
                                                                 : _("Wrong answer"));
  if (move->verb == RK_DICE_NEXT)
    return g_strdup(position->phase == RK_SHOW_BONUS ? _("Bonus Round") : _("Next Game"));
  return rk_word_dice_move(move, rk_show_table(position));
}

/* A champion stays on only against the same kind of opponent, under the same rules. */
static void carry_over(const RkRecord *finished, RkRules *next) {
  const int32_t *last = finished->rules.values;
  if (last[RK_SHOW_RULE_ERA] == next->values[RK_SHOW_RULE_ERA] &&
      (last[RK_SHOW_RULE_OPPONENT] == RK_OPPONENT_PERSON) ==
          (next->values[RK_SHOW_RULE_OPPONENT] == RK_OPPONENT_PERSON))
    rk_show_carry(&((const RkShow *)finished->state)->position, next);
}

const RkMode rk_show_mode = {
    .id = "show",
    .tab = RK_TAB_HIGH_ROLLERS,
    .title = N_("The Show"),
    .game = &rk_show_game,
    .get_type = rk_show_view_get_type,
    .help = rk_show_help,
    .keys = rk_show_keys,
    .add_preferences = add_show_preferences,
    .describe_rules = describe_show_rules,
    .describe_move = describe_show_move,
    .carry_over = carry_over,
};

static void add_box_preferences(AdwPreferencesGroup *group, GSettings *settings) {
  rk_rows_add_choice(group, settings, "shut-the-box-tiles", _("Tiles"), NULL,
                     (const char *const[]){"9", "10", "12", NULL});
  rk_rows_add_choice(
      group, settings, "shut-the-box-one-die", _("One Die"),
      _("When you may choose to roll a single die"),
      (const char *const[]){_("Never"), _("Total of 6 or less"), _("No tile above 6"), NULL});
  rk_rows_add_choice(group, settings, "shut-the-box-scoring", _("Scoring"),
                     _("Tiles 1, 2 and 5 left score 8, 3 or 125"),
                     (const char *const[]){C_("scoring", "Sum"), C_("scoring", "Count"),
                                           C_("scoring", "Digits"), NULL});
  rk_rows_add_number(group, settings, "shut-the-box-players", _("Players"), NULL);
  rk_rows_add_names(group, settings, "shut-the-box", RK_MAX_PLAYERS);
  rk_rows_add_switch(group, settings, RK_BOX_GOAL_KEY, _("Advise for Shutting the Box"),
                     _("Otherwise the coach plays for a low score"));
}

static char *describe_box_rules(const RkRules *rules) {
  static const char *const dice[] = {N_("always two dice"), N_("one die at 6 or less")};
  static const char *const scorings[] = {NULL, N_("scored by count"), N_("scored by digits")};
  RkBox box;
  rk_game_start(&rk_box_game, &box, rules, 0);
  const RkBoxPosition *position = &box.position;
  g_autofree char *players = g_strdup_printf(
      ngettext("%d player", "%d players", (gulong)position->n_players), position->n_players);
  GString *list = g_string_new("");
  g_string_printf(list, ngettext("%d tile", "%d tiles", (gulong)position->n_tiles),
                  position->n_tiles);
  if (position->n_players > 1)
    rk_add_item(list, players);
  if (position->scoring != RK_BOX_SUM)
    rk_add_item(list, _(scorings[position->scoring]));
  if (position->one_die != RK_ONE_DIE_NO_HIGH)
    rk_add_item(list, _(dice[position->one_die]));
  return g_string_free(list, FALSE);
}

static char *describe_box_move(const void *before, const RkMove *move, const void *after) {
  return rk_word_dice_move(move, &((const RkBox *)after)->position.table);
}

const RkMode rk_box_mode = {
    .id = "shut-the-box",
    .tab = RK_TAB_HIGH_ROLLERS,
    .title = N_("Shut the Box"),
    .game = &rk_box_game,
    .get_type = rk_box_view_get_type,
    .help = rk_box_help,
    .keys = rk_box_keys,
    .add_preferences = add_box_preferences,
    .describe_rules = describe_box_rules,
    .describe_move = describe_box_move,
};
