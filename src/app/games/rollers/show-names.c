#include "app/games/rollers/show-names.h"

#include <glib/gi18n.h>

#include "app/common/play/mode.h"
#include "app/common/system/format.h"
#include "app/games/rollers/big-round.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/question-words.h"
#include "app/games/rollers/season-words.h"
#include "app/games/rollers/show-words.h"

const char *rk_show_toss_up_label(const RkShowPosition *position) {
  /* Translators: a toss-up is a question that both contestants may answer */
  return position->toss_ups == RK_TOSS_UPS_COIN ? _("Flip Coin") : _("Toss-Up");
}

int rk_show_side_at(const RkShowPosition *position, int spot) {
  return position->phase == RK_SHOW_BONUS ? position->turn : spot - RK_DICE_SPOT_PLAYER;
}

char *rk_word_standing_in_show(const RkShowPosition *position, int side) {
  const RkContestant *contestant = &position->contestants[side];
  const gboolean is_champion = position->phase == RK_SHOW_BONUS && position->turn == side;
  const int matches = contestant->past_matches + is_champion;
  g_autofree char *banked = rk_format_money(rk_pile_dollars(&contestant->bank));
  if (position->phase == RK_SHOW_GAME_WON && position->turn == side)
    return g_strdup(_("Winner!"));
  if (contestant->bank.count > 0 && position->phase != RK_SHOW_GAME_WON)
    /* Translators: prizes that are kept only by winning the game; %s is money */
    return g_strdup_printf(_("%s banked"), banked);
  if (matches > 0 && (position->opponent != RK_OPPONENT_SEASON || side == RK_SIDE_PLAYER))
    return g_strdup_printf(ngettext("Champion, %d win", "Champion, %d wins", (gulong)matches),
                           matches);
  if (position->opponent == RK_OPPONENT_SEASON && side == RK_SIDE_RIVAL)
    return rk_word_rung(position->machine);
  const gboolean is_challenger = position->contestants[rk_other_side(side)].past_matches > 0;
  if (is_challenger)
    return g_strdup(_("Challenger"));
  return position->phase == RK_SHOW_GAME_WON ? NULL : g_strdup(_("Nothing banked"));
}

static char *name_podium(const RkShowPosition *position, const RkRules *rules, int side) {
  const RkContestant *contestant = &position->contestants[side];
  g_autofree char *name = rk_word_contestant(position, rules, side);
  g_autofree char *money = rk_format_money(rk_show_total_dollars(position, side));
  g_autofree char *games = g_strdup_printf(
      ngettext("%d game won", "%d games won", (gulong)contestant->games), contestant->games);
  g_autofree char *markers = rk_word_markers(
      position->phase == RK_SHOW_BONUS ? position->bonus.markers : contestant->markers);
  g_autofree char *standing = rk_word_standing_in_show(position, side);
  const char *items[] = {money, games, markers, standing};
  /* A podium's name begins with "Computer" for any machine, since programs find it by that. */
  const gboolean is_machine = position->opponent == RK_OPPONENT_SEASON && side == RK_SIDE_RIVAL;
  GString *list = g_string_new(is_machine ? _("Computer") : name);
  for (size_t i = 0; i < G_N_ELEMENTS(items) && items[i] != NULL; i++)
    rk_add_item(list, items[i]);
  if (is_machine)
    rk_add_item(list, name);
  return g_string_free(list, FALSE);
}

static char *name_column(const RkShowPosition *position, const RkRules *rules, int column) {
  const RkPile *pile = &position->board.columns[column];
  g_autofree char *tiles = rk_word_tiles(rk_show_board_column(&position->board, column));
  g_autofree char *prizes = rk_word_prizes(pile, pile->count);
  g_autofree char *money = rk_format_money(rk_pile_dollars(pile));
  if (position->column_owners[column] != RK_NOBODY) {
    g_autofree char *who = rk_show_who(position, rules, position->column_owners[column]);
    if (who == NULL)
      /* Translators: %s is a list of prizes */
      return g_strdup_printf(_("Column %d, which you banked: %s"), column + 1, prizes);
    /* Translators: a name, then a list of prizes */
    return g_strdup_printf(_("Column %d, which %s banked: %s"), column + 1, who, prizes);
  }
  if (rk_show_column_is_out(position, column))
    /* Translators: %s is a list of prizes, which nobody can win in this game */
    return g_strdup_printf(_("Column %d, out of play: %s"), column + 1, prizes);
  if (rk_show_board_is_hot(&position->board, column))
    /* Translators: in this and the next, tiles, a list of prizes, and money */
    return g_strdup_printf(_("Column %d, hot, tiles %s: %s, worth %s"), column + 1, tiles, prizes,
                           money);
  return g_strdup_printf(_("Column %d, tiles %s: %s, worth %s"), column + 1, tiles, prizes, money);
}

char *rk_show_name_spot(const void *state, const RkRules *rules, int spot) {
  const RkShowPosition *position = &((const RkShow *)state)->position;
  const gboolean in_bonus = position->phase == RK_SHOW_BONUS;
  if (spot >= RK_DICE_SPOT_BUZZER) {
    const int side = spot - RK_DICE_SPOT_BUZZER;
    g_autofree char *name = rk_player_name(rules, side);
    /* Translators: the buzzer's key, S or L, and then a player's name */
    return g_strdup_printf(_("Buzzer %c: %s"), RK_BUZZER_KEYS[side], name);
  }
  if (spot >= RK_DICE_SPOT_PLAYER)
    return name_podium(position, rules, rk_show_side_at(position, spot));
  if (spot == RK_DICE_SPOT_SEASON)
    return rk_word_season(position);
  if (spot >= RK_DICE_SPOT_PLAQUE && in_bonus)
    return rk_word_jackpot_sign(position->board.era);
  if (spot >= RK_DICE_SPOT_PLAQUE && position->board.era == RK_ERA_1974)
    return g_strdup(_("A prize under every tile"));
  if (spot >= RK_DICE_SPOT_PLAQUE)
    return name_column(position, rules, spot - RK_DICE_SPOT_PLAQUE);
  if (spot >= RK_DICE_SPOT_ANSWER) {
    g_autofree char *answer = rk_word_answer(&position->question, spot - RK_DICE_SPOT_ANSWER);
    /* Translators: the answer's key, A, B or C, and then the answer */
    return g_strdup_printf(_("Answer %c: %s"), 'A' + spot - RK_DICE_SPOT_ANSWER, answer);
  }
  if (spot == RK_DICE_SPOT_QUESTION) {
    g_autofree char *question = rk_word_question(&position->question);
    g_autoptr(GString) text = g_string_new(question);
    rk_tell_question_picture(text, &position->question);
    return g_strdup_printf(_("Question: %s"), text->str);
  }
  return g_strdup(position->phase == RK_SHOW_READY ? rk_show_toss_up_label(position) : _("Pass"));
}
