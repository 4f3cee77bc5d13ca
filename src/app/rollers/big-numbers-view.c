#include <glib/gi18n.h>

#include "app/format.h"
#include "app/rollers/big-round.h"
#include "app/rollers/dice-help.h"
#include "app/rollers/dice-words.h"
#include "app/rollers/modes.h"
#include "app/rows.h"

G_DECLARE_FINAL_TYPE(RkBigNumbersView, rk_big_numbers_view, RK, BIG_NUMBERS_VIEW, RkDiceView)

struct _RkBigNumbersView {
  RkDiceView parent_instance;
};

G_DEFINE_FINAL_TYPE(RkBigNumbersView, rk_big_numbers_view, RK_TYPE_DICE_VIEW)

static const RkBigRound *round_of(const void *state) {
  return &((const RkBigNumbers *)state)->round;
}

static const RkTable *table(const void *state) {
  return &round_of(state)->table;
}

static RkDiceVerb due(const void *state) {
  return rk_big_round_due(round_of(state));
}

static gboolean is_exposed(const void *state) {
  return rk_big_round_is_exposed(round_of(state));
}

static void compose(RkDiceView *self, RkCanvas *canvas, RkDiceFrame *frame) {
  const RkBigRound *round = round_of(frame->state);
  const int left = rk_tiles_count(round->table.tiles);
  RkStageScene scene = rk_big_round_scene(round, frame);
  RkPodium *podium = &scene.podiums[0];
  podium->name = _("Winnings");
  podium->money = rk_dice_frame_keep(frame, rk_format_money(rk_big_round_dollars(round)));
  podium->note = rk_dice_frame_keep(
      frame, g_strdup_printf(ngettext("%d tile left", "%d tiles left", (gulong)left), left));
  podium->is_active = rk_big_round_outcome(round) != RK_OUTCOME_PLAYING;
  rk_compose_stage(canvas, &scene);
}

static void present(RkDiceView *self, GString *status, gboolean moved) {
  const RkBigRound *round = round_of(rk_dice_view_get_state(self));
  rk_big_round_tell(round, NULL, TRUE, status);
  if (rk_big_round_outcome(round) != RK_OUTCOME_PLAYING)
    rk_add_sentence(status, "%s", _("Play again?"));
  if (moved)
    rk_big_round_react(round, self, TRUE);
}

static RkBrief brief(RkDiceView *self) {
  return rk_big_round_brief(round_of(rk_dice_view_get_state(self)));
}

static void describe(RkDiceView *self, int spot, RkSpotState *state) {
  const RkBigRound *round = round_of(rk_dice_view_get_state(self));
  g_autofree char *money = rk_format_money(rk_big_round_dollars(round));
  g_autofree char *markers = rk_word_markers(round->markers);
  state->name = spot == RK_DICE_SPOT_PLAQUE
                    ? rk_word_jackpot_sign(round->era)
                    /* Translators: money, then “2 insurance markers” */
                    : g_strdup_printf(_("Winnings: %s, %s"), money, markers);
}

static void rk_big_numbers_view_class_init(RkBigNumbersViewClass *klass) {
  RkDiceViewClass *dice_class = RK_DICE_VIEW_CLASS(klass);
  dice_class->table = table;
  dice_class->due = due;
  dice_class->is_exposed = is_exposed;
  dice_class->compose = compose;
  dice_class->present = present;
  dice_class->brief = brief;
  dice_class->describe = describe;
}

static void rk_big_numbers_view_init(RkBigNumbersView *self) {
}

static void add_preferences(AdwPreferencesGroup *group, GSettings *settings) {
  rk_rows_add_choice(group, settings, "big-numbers-era", _("Rules"),
                     _("1974 has no insurance; 1978 adds a car to the jackpot"),
                     (const char *const[]){"1974", "1978", "1987", NULL});
  rk_rows_add_number(group, settings, "big-numbers-markers", _("Head Start"),
                     _("Insurance markers to begin with"));
}

static char *describe_rules(const RkRules *rules) {
  const int markers = rules->values[RK_BIG_RULE_MARKERS];
  g_autofree char *era = rk_word_era((RkEra)rules->values[RK_BIG_RULE_ERA]);
  g_autofree char *head_start = rk_word_markers(markers);
  GString *list = g_string_new(era);
  if (markers > 0)
    rk_add_item(list, head_start);
  return g_string_free(list, FALSE);
}

static char *describe_move(const void *before, const RkMove *move, const void *after) {
  return rk_word_dice_move(move, table(after));
}

/* How many tiles went, but not which. */
static char *share_grid(const RkRecord *record) {
  const int left = rk_tiles_count(table(record->state)->tiles);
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
    .add_preferences = add_preferences,
    .describe_rules = describe_rules,
    .describe_move = describe_move,
    .share_grid = share_grid,
};
