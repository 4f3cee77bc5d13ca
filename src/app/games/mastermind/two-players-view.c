/* Two Players: a secret entered face down, then the plain board, with a tally. */
#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/mastermind/code-view.h"
#include "app/games/mastermind/help.h"
#include "app/games/mastermind/modes.h"
#include "app/games/mastermind/options.h"
#include "app/games/mastermind/prompt.h"
#include "app/games/mastermind/words.h"
#include "draw/label.h"
#include "model/mastermind/two-players.h"

G_DECLARE_FINAL_TYPE(RkTwoPlayersView, rk_two_players_view, RK, TWO_PLAYERS_VIEW, RkCodeView)

struct _RkTwoPlayersView {
  RkCodeView parent_instance;
};

G_DEFINE_FINAL_TYPE(RkTwoPlayersView, rk_two_players_view, RK_TYPE_CODE_VIEW)

static const RkCodeViewClass *plain(void) {
  return rk_two_players_view_parent_class;
}

static void fill_plate(RkPlayerPlate *plate, RkGameView *view, int player) {
  const RkRecord *record = rk_game_view_get_record(view);
  const RkTwoPlayers *match = record->state;
  /* Between rounds the next secret is due, so the roles have already swapped. */
  const bool swapped = rk_mastermind_is_over(&match->board) && rk_game_view_is_live(view);
  const bool sets = (player == rk_two_players_setter(match)) != swapped;
  const bool awaits_secret = swapped || match->board.phase == RK_MASTERMIND_AWAITS_SECRET;
  g_autofree char *name = rk_player_name(&record->rules, player);
  g_autofree char *points = rk_format_int(rk_two_players_tally(match, player));
  RK_LABEL_COPY(plate->name, name);
  /* Translators: what each of two players does in this round. Keep them short. */
  RK_LABEL_COPY(plate->role, sets ? _("Code maker") : _("Code breaker"));
  RK_LABEL_COPY(plate->points, points);
  /* Translators: the label under a player's tally. Keep it short. */
  RK_LABEL_COPY(plate->points_label, _("Points"));
  plate->has_turn = sets == awaits_secret;
}

static void arrange(RkCodeTable *table, RkChange change) {
  RkCodeScene *scene = &table->scene;
  if (table->shown.phase == RK_MASTERMIND_AWAITS_SECRET) {
    rk_code_table_set_entry(table, RK_ENTRY_SECRET);
    scene->tool = RK_TOOL_EYE;
  } else {
    plain()->arrange(table, change);
  }
  scene->n_players = 2;
  for (int player = 0; player < 2; player++)
    fill_plate(&scene->players[player], table->view, player);
  rk_game_view_set_again_label(table->view, _("Next Round"));
}

static void prompt_result(RkCodeTable *table, const char *maker, const char *breaker) {
  const RkMastermind *board = &table->shown;
  const int earned = rk_two_players_earned(rk_game_view_get_state(table->view));
  g_autofree char *secret = rk_word_code(board->secret);
  g_autofree char *award = NULL;
  if (board->phase == RK_MASTERMIND_SOLVED)
    /* Translators: %1$s is a player's name. */
    award = g_strdup_printf(ngettext("%1$s earns %2$d point, one for each guess.",
                                     "%1$s earns %2$d points, one for each guess.", earned),
                            maker, earned);
  else
    /* Translators: %1$s is a player's name, and %3$s a code like "0 1 2 3". */
    award = g_strdup_printf(ngettext("%1$s earns %2$d point, as %3$s was not cracked.",
                                     "%1$s earns %2$d points, as %3$s was not cracked.", earned),
                            maker, earned, secret);
  /* Translators: %s is a player's name. */
  g_autofree char *next = g_strdup_printf(_("%s now enters the next secret."), breaker);
  rk_game_view_say(table->view, "%s %s", award, next);
}

static void prompt(RkCodeTable *table) {
  const RkMastermind *board = &table->shown;
  const int setter = rk_two_players_setter(rk_game_view_get_state(table->view));
  const char *maker = table->scene.players[setter].name;
  const char *breaker = table->scene.players[1 - setter].name;

  if (rk_mastermind_is_over(board))
    prompt_result(table, maker, breaker);
  else if (board->n_clues > 0)
    plain()->prompt(table);
  else if (rk_prompt_row(table))
    return;
  else if (board->phase == RK_MASTERMIND_AWAITS_SECRET)
    /* Translators: the two players' names. */
    rk_game_view_say(table->view, _("%1$s, type or click a secret while %2$s looks away."), maker,
                     breaker);
  else
    /* Translators: %s is a player's name. */
    rk_game_view_say(table->view, _("The secret is set. %s, make your first guess."), breaker);
}

/* When a round is over, the board waits for the next secret: its first digit starts the round. */
static gboolean intercept(RkCodeTable *table, int spot) {
  int digit;
  if (rk_mastermind_is_over(&table->shown) &&
      rk_code_spot_split(spot, &digit) == RK_CODE_SPOT_DIGIT) {
    const RkRefusal refusal = rk_session_play_again(rk_game_view_get_session(table->view));
    if (refusal != RK_OK)
      rk_game_view_refuse(table->view, "%s", _(refusal->text));
  }
  return FALSE;
}

static void rk_two_players_view_class_init(RkTwoPlayersViewClass *klass) {
  RkCodeViewClass *code_class = RK_CODE_VIEW_CLASS(klass);
  code_class->arrange = arrange;
  code_class->prompt = prompt;
  code_class->intercept = intercept;
}

static void rk_two_players_view_init(RkTwoPlayersView *self) {
}

static void carry_over(const RkRecord *finished, RkRules *next) {
  rk_two_players_carry(finished->state, next);
}

const RkMode rk_two_players_mode = {
    .id = "two-players",
    .tab = RK_TAB_MASTERMIND,
    .title = N_("Two Players"),
    .full_title = N_("Two-Player Mastermind"),
    .game = &rk_two_players_game,
    .score_words = &rk_guess_score_words,
    .view_type = rk_two_players_view_get_type,
    .help = rk_two_players_help,
    .keys = rk_code_mode_keys,
    .settings_prefix = RK_MASTERMIND_SETTINGS,
    .presets = &rk_code_presets,
    .describe_move = rk_code_mode_describe_move,
    .share_grid = rk_code_mode_share_grid,
    .carry_over = carry_over,
    .optimal_guesses = rk_code_mode_optimal_guesses,
};
