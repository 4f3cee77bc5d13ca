#include "app/games/rollers/show-words.h"

#include <glib/gi18n.h>

#include "app/common/play/mode.h"
#include "app/common/system/format.h"
#include "app/games/rollers/big-round.h"
#include "app/games/rollers/dice-reasons.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/question-words.h"
#include "app/games/rollers/season-words.h"

char *rk_word_contestant(const RkShowPosition *position, const RkRules *rules, int side) {
  if (rk_show_is_computer(position, side))
    return g_strdup(position->opponent == RK_OPPONENT_SEASON
                        ? _(rk_challenger(position->machine)->name)
                        : _("Computer"));
  if (position->opponent != RK_OPPONENT_PERSON && rules->names[side][0] == '\0')
    return g_strdup(_("You"));
  return rk_player_name(rules, side);
}

char *rk_show_who(const RkShowPosition *position, const RkRules *rules, int side) {
  const gboolean is_you = position->opponent != RK_OPPONENT_PERSON && side == RK_SIDE_PLAYER;
  return is_you || side == RK_NOBODY ? NULL : rk_word_contestant(position, rules, side);
}

char *rk_word_prizes(const RkPile *pile, int count) {
  GString *list = g_string_new("");
  for (int i = pile->count - count; i < pile->count; i++)
    rk_add_item(list, _(rk_prize_name(pile->prizes[i])));
  return g_string_free(list, FALSE);
}

/* "It is Left" would be no sentence, so the answer about pans has one of its own. */
static void tell_pans_answer(const RkShowPosition *position, const char *who, GString *status) {
  const gboolean is_right = position->answer == position->question.right;
  if (position->answer == RK_NO_ANSWER)
    rk_add_sentence(status, "%s", _("Time is up."));
  else if (who == NULL)
    rk_add_sentence(status, "%s", is_right ? _("You are right!") : _("That is wrong."));
  else
    /* Translators: %s is a name */
    rk_add_sentence(status, is_right ? _("%s is right.") : _("%s is wrong."), who);
  rk_tell_pans(status, &position->question);
}

static void tell_answer(const RkShowPosition *position, const RkRules *rules, GString *status) {
  g_autofree char *who = rk_show_who(position, rules, position->answerer);
  g_autofree char *right = rk_word_answer(&position->question, position->question.right);
  if (position->question.kind == RK_QUESTION_PANS)
    tell_pans_answer(position, who, status);
  else if (position->answer == RK_NO_ANSWER)
    /* Translators: in this and the next, the last %s is the right answer to a question */
    rk_add_sentence(status, _("Time is up: it is %s."), right);
  else if (position->answer == position->question.right && who == NULL)
    rk_add_sentence(status, _("Right, it is %s!"), right);
  else if (position->answer == position->question.right)
    rk_add_sentence(status, _("%s is right: it is %s."), who, right);
  else if (who == NULL)
    rk_add_sentence(status, _("No, it is %s."), right);
  else
    rk_add_sentence(status, _("%s is wrong: it is %s."), who, right);
  if (position->question.kind == RK_QUESTION_SAFER)
    rk_tell_risk(status,
                 (RkOutlook){(RkTiles)position->question.answers[position->question.right], 2});
}

/* It may be one that the position was given, as after Play from Here. NULL if there is none. */
static const RkMove *last_move_of_play(const RkRecord *record) {
  if (record->n_played > 0 || record->n_position == 0)
    return rk_record_last_move(record);
  const RkMove *given = &record->position[record->n_position - 1];
  return rk_game_move_role(record->game, given) == RK_ROLE_PLAY ? given : NULL;
}

static void tell_move(const RkRecord *record, const RkShowPosition *position, GString *status) {
  const RkMove *move = last_move_of_play(record);
  if (move == NULL || move->verb == RK_DICE_NEXT) {
    rk_add_sentence(status, _("Game %d, best of three."), position->game + 1);
  } else if (move->verb == RK_DICE_ANSWER) {
    tell_answer(position, &record->rules, status);
  } else if (move->verb == RK_DICE_PASS) {
    g_autofree char *who = rk_show_who(position, &record->rules, rk_other_side(position->turn));
    if (who == NULL)
      rk_add_sentence(status, "%s", _("You passed the dice."));
    else
      rk_add_sentence(status, _("%s passed the dice."), who);
  } else if (move->verb != RK_DICE_TOSS_UP) {
    g_autofree char *who = rk_show_who(position, &record->rules, position->last_roller);
    rk_tell_rack(status, &position->rack, who);
  }
  if (move != NULL && move->verb == RK_DICE_CLEAR && position->n_newly_banked > 0) {
    g_autofree char *prizes = rk_word_prizes(&position->contestants[position->last_roller].bank,
                                             position->n_newly_banked);
    /* Translators: %s is a list of prizes, which are kept only by winning the game */
    rk_add_sentence(status, _("Banked: %s."), prizes);
  }
}

static void ask_question(const RkShowPosition *position, const char *who, int buzzed,
                         GString *status) {
  g_autofree char *question = rk_word_question(&position->question);
  if (buzzed != RK_NOBODY) {
    rk_add_sentence(status, _("%s buzzed in, and has five seconds to answer."), who);
    return;
  }
  rk_add_sentence(status, "%s", question);
  if (who != NULL)
    rk_add_sentence(status, _("This one is for %s."), who);
  else if (position->turn != RK_NOBODY)
    rk_add_sentence(status, "%s", _("Choose the answer to take control."));
  else if (position->opponent == RK_OPPONENT_PERSON)
    /* Translators: S and L are keys, and stay as they are */
    rk_add_sentence(status, "%s", _("Buzz in: S on the left, L on the right."));
  else
    rk_add_sentence(status, "%s", _("Answer before the computer does!"));
}

static void tell_win(const RkShowPosition *position, const char *who, GString *status) {
  g_autofree char *money = rk_format_money(rk_show_game_dollars(position));
  const gboolean won_match = rk_show_champion(position) != RK_NOBODY;
  if (who == NULL && won_match)
    rk_add_sentence(status, _("You win %s and the match!"), money);
  else if (who == NULL)
    rk_add_sentence(status, _("You win the game and %s!"), money);
  else if (won_match)
    /* Translators: in this and the next, a name and then money */
    rk_add_sentence(status, _("%s wins %s and the match."), who, money);
  else
    rk_add_sentence(status, _("%s wins the game and %s."), who, money);
}

static void tell_turn(const RkShowPosition *position, const char *who, GString *status) {
  const gboolean is_computer = rk_show_is_computer(position, position->turn);
  if (position->phase == RK_SHOW_CLEAR && !is_computer)
    rk_ask_for_tiles(status, &position->rack);
  else if (position->phase == RK_SHOW_CLEAR)
    rk_add_sentence(status, "%s", _("It is picking tiles…"));
  else if (position->phase == RK_SHOW_ROLL && who == NULL)
    rk_add_sentence(status, "%s", _("You have to roll."));
  else if (position->phase == RK_SHOW_ROLL)
    rk_add_sentence(status, _("%s has to roll."), who);
  else if (who == NULL)
    rk_add_sentence(status, "%s", _("Roll, or pass to make the computer roll."));
  else if (is_computer)
    rk_add_sentence(status, "%s", _("The computer will roll or pass…"));
  else
    rk_add_sentence(status, _("%s has control: roll, or pass to make the other roll."), who);
}

static void tell_bonus(const RkShowPosition *position, const char *who, GString *status) {
  g_autofree char *total = rk_format_money(rk_show_total_dollars(position, position->turn));
  if (position->bonus.rack.event == RK_RACK_FRESH && who != NULL)
    rk_add_sentence(status, _("%s is the champion."), who);
  rk_big_round_tell(&position->bonus, who, !rk_show_is_computer(position, position->turn), status);
  if (rk_show_is_over(position) && position->opponent == RK_OPPONENT_SEASON)
    rk_tell_season(status, position);
  else if (rk_show_is_over(position))
    rk_add_sentence(status, _("The champion has %s in all, and awaits a challenger."), total);
}

static void recount_toss_up(const RkShowPosition *position, const char *who, GString *text) {
  if (position->toss_ups != RK_TOSS_UPS_COIN)
    return; /* a question is told with its answer */
  if (who == NULL)
    rk_add_sentence(text, "%s", _("You won the coin flip."));
  else
    rk_add_sentence(text, _("%s won the coin flip."), who);
}

void rk_show_recount(const RkRecord *record, GString *text) {
  g_return_if_fail(record->n_played > 0);
  const RkShowPosition *position = &((const RkShow *)record->state)->position;
  const int verb = rk_record_last_move(record)->verb;
  g_autofree char *who = rk_show_who(position, &record->rules, position->turn);
  g_autofree char *question = verb == RK_DICE_ANSWER ? rk_word_question(&position->question) : NULL;
  if (position->phase == RK_SHOW_BONUS) {
    rk_tell_rack(text, &position->bonus.rack, who);
    return;
  }
  if (verb == RK_DICE_TOSS_UP)
    recount_toss_up(position, who, text);
  if (question != NULL)
    rk_add_sentence(text, "%s", question);
  tell_move(record, position, text);
  if (position->phase == RK_SHOW_GAME_WON)
    tell_win(position, who, text);
}

void rk_show_tell(const RkRecord *record, int buzzed, GString *status) {
  const RkShowPosition *position = &((const RkShow *)record->state)->position;
  g_autofree char *who =
      rk_show_who(position, &record->rules, buzzed != RK_NOBODY ? buzzed : position->turn);
  if (position->phase == RK_SHOW_BONUS) {
    tell_bonus(position, who, status);
    return;
  }
  tell_move(record, position, status);
  if (position->phase == RK_SHOW_GAME_WON)
    tell_win(position, who, status);
  if (position->phase == RK_SHOW_QUESTION)
    ask_question(position, who, buzzed, status);
  else if (position->phase == RK_SHOW_GAME_WON)
    rk_add_sentence(status, "%s",
                    rk_show_champion(position) != RK_NOBODY ? _("On to Big Numbers.")
                                                            : _("On to the next game."));
  else if (position->phase != RK_SHOW_READY)
    tell_turn(position, who, status);
  else if (position->rack.tiles == rk_tile(1))
    rk_add_sentence(status, "%s", _("A lone 1 is left: the next toss-up wins the game!"));
  else if (position->toss_ups == RK_TOSS_UPS_COIN)
    rk_add_sentence(status, "%s", _("Flip the coin for control of the dice."));
  else if (position->n_toss_ups == 0)
    rk_add_sentence(status, "%s", _("Start a toss-up question, and win the dice."));
  else
    rk_add_sentence(status, "%s", _("Start the next toss-up."));
}
