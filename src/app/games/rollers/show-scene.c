#include "app/games/rollers/show-scene.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/common/play/mode.h"
#include "app/common/system/format.h"
#include "app/games/rollers/big-round.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/show-words.h"
#include "draw/ease.h"
#include "model/rollers/cues.h"
#include "model/rollers/show-players.h"

gboolean rk_show_awaits_buzz(const RkShowPosition *position, int buzzed) {
  return position->phase == RK_SHOW_QUESTION && position->turn == RK_NOBODY &&
         position->opponent == RK_OPPONENT_PERSON && buzzed == RK_NOBODY;
}

const char *rk_show_toss_up_label(const RkShowPosition *position) {
  /* Translators: a toss-up is a question that both contestants may answer */
  return position->toss_ups == RK_TOSS_UPS_COIN ? _("Flip Coin") : _("Toss-Up");
}

int rk_show_side_at(const RkShowPosition *position, int spot) {
  return position->phase == RK_SHOW_BONUS ? position->turn : spot - RK_DICE_SPOT_PLAYER;
}

/* The small print on a podium, or NULL. */
static char *word_standing(const RkShowPosition *position, int side) {
  const RkContestant *contestant = &position->contestants[side];
  const gboolean is_champion = position->phase == RK_SHOW_BONUS && position->turn == side;
  const int matches = contestant->past_matches + is_champion;
  g_autofree char *banked = rk_format_money(rk_pile_dollars(&contestant->bank));
  if (position->phase == RK_SHOW_GAME_WON && position->turn == side)
    return g_strdup(_("Winner!"));
  if (contestant->bank.count > 0 && position->phase != RK_SHOW_GAME_WON)
    /* Translators: prizes that are kept only by winning the game; %s is money */
    return g_strdup_printf(_("%s banked"), banked);
  if (matches > 0)
    return g_strdup_printf(ngettext("Champion, %d win", "Champion, %d wins", (gulong)matches),
                           matches);
  const gboolean is_challenger = position->contestants[rk_other_side(side)].past_matches > 0;
  if (is_challenger)
    return g_strdup(_("Challenger"));
  return position->phase == RK_SHOW_GAME_WON ? NULL : g_strdup(_("Nothing banked"));
}

/* The small print under a banked sum. */
static char *word_under_bank(int won) {
  g_autofree char *money = rk_format_money(won);
  /* Translators: under the worth of the prizes that are kept only by winning the game */
  return won == 0 ? g_strdup(_("Banked"))
                  /* Translators: the same; %s is the money from earlier games. Keep it short. */
                  : g_strdup_printf(_("Banked · %s won"), money);
}

/* While a game is on, what is banked in it takes the place of what was won before. */
static void label_podium(RkPodium *podium, const RkShowPosition *position, int side,
                         RkDiceFrame *frame) {
  const RkPile *bank = &position->contestants[side].bank;
  const int won = rk_show_total_dollars(position, side);
  const gboolean shows_bank =
      bank->count > 0 && position->phase != RK_SHOW_GAME_WON && position->phase != RK_SHOW_BONUS;
  podium->name =
      rk_dice_frame_keep(frame, rk_shorten_name(rk_word_contestant(position, frame->rules, side)));
  podium->money =
      rk_dice_frame_keep(frame, rk_format_money(shows_bank ? rk_pile_dollars(bank) : won));
  podium->note =
      rk_dice_frame_keep(frame, shows_bank ? word_under_bank(won) : word_standing(position, side));
}

static void add_podiums(RkStageScene *scene, const RkShowPosition *position, RkDiceFrame *frame) {
  for (int side = 0; side < RK_N_SIDES; side++) {
    const RkPile *bank = &position->contestants[side].bank;
    RkPodium *podium = &scene->podiums[side];
    label_podium(podium, position, side, frame);
    podium->insurance = rk_era_is_insured(position->board.era) ? _("Insurance") : NULL;
    podium->prizes = rk_dice_frame_keep(frame, rk_word_prizes(bank, bank->count));
    podium->markers = position->contestants[side].markers;
    podium->marker_left = side == position->last_roller ? frame->marker_left : 0;
    podium->games = position->contestants[side].games;
    podium->has_games = !frame->rack.is_set_up;
    podium->is_active = (side == position->turn && scene->coin_left == 0) || side == frame->buzzed;
    podium->name_look = frame->rack.is_set_up ? RK_NAME_BUTTON : frame->names[side];
    if (frame->rack.is_set_up)
      /* Translators: small print on a podium in Set Up: control of the dice. Keep it short. */
      podium->note = podium->is_active ? _("Has control") : _("Give control");
    if (rk_show_awaits_buzz(position, frame->buzzed))
      podium->buzzer = rk_dice_frame_keep(frame, g_strndup(&RK_BUZZER_KEYS[side], 1));
  }
}

/* One prize by name, or the best of several and how many more there are. */
static char *word_best_prize(const RkPile *pile) {
  const int count = pile->count;
  RkPrize best = RK_NO_PRIZE;
  for (int i = 0; i < count; i++)
    best = MAX(best, pile->prizes[i]);
  if (count == 1)
    return g_strdup(_(rk_prize_name(best)));
  /* Translators: a prize, and how many more come with it */
  return g_strdup_printf(C_("prizes", "%s +%d"), _(rk_prize_name(best)), count - 1);
}

static RkPlaque plaque_of(const RkShowPosition *position, int column, RkDiceFrame *frame) {
  const RkPile *pile = &position->board.columns[column];
  const int owner = position->column_owners[column];
  const char *money = rk_dice_frame_keep(frame, rk_format_money(rk_pile_dollars(pile)));
  RkPlaque plaque = {rk_dice_frame_keep(frame, word_best_prize(pile)), money};
  if (owner != RK_NOBODY) {
    plaque.detail = rk_dice_frame_keep(
        frame, rk_shorten_name(rk_word_contestant(position, frame->rules, owner)));
    plaque.look = RK_PLAQUE_TAKEN;
  } else if (rk_show_column_is_out(position, column)) {
    /* Translators: prizes that nobody can win in this game. Keep it short. */
    plaque.detail = _("Out of play");
    plaque.look = RK_PLAQUE_TAKEN;
  } else if (rk_show_board_is_hot(&position->board, column)) {
    /* Translators: a column that one roll can clear; %s is money. Keep it short. */
    plaque.detail = rk_dice_frame_keep(frame, g_strdup_printf(_("%s · HOT"), money));
    plaque.look = RK_PLAQUE_HOT;
  }
  return plaque;
}

static void add_prizes(RkStageScene *scene, const RkShowPosition *position, RkDiceFrame *frame) {
  const RkShowBoard *board = &position->board;
  memcpy(scene->layout, board->layout, sizeof scene->layout);
  if (board->era != RK_ERA_1974) {
    for (; scene->n_plaques < RK_COLUMNS; scene->n_plaques++)
      scene->plaques[scene->n_plaques] = plaque_of(position, scene->n_plaques, frame);
    return;
  }
  scene->plaques[scene->n_plaques++] =
      (RkPlaque){_("Find both halves of the car"), _("A prize under every tile")};
  for (int n = 1; n <= RK_BOARD_TILES; n++)
    if (board->found[n] != RK_NO_PRIZE)
      scene->tile_prizes[n] = _(rk_prize_name(board->found[n]));
}

static RkAnswerState answer_state(const RkShowPosition *position, int buzzed, int index) {
  if (position->phase == RK_SHOW_QUESTION)
    return rk_show_awaits_buzz(position, buzzed) || rk_show_is_computer(position, position->turn)
               ? RK_ANSWER_CLOSED
               : RK_ANSWER_OPEN;
  if (index == position->question.right)
    return RK_ANSWER_RIGHT;
  return index == position->answer ? RK_ANSWER_WRONG : RK_ANSWER_CLOSED;
}

static void add_quiz(RkQuiz *quiz, const RkShowPosition *position, RkDiceFrame *frame) {
  quiz->question = rk_dice_frame_keep(frame, rk_word_question(&position->question));
  for (int i = 0; i < RK_N_ANSWERS; i++) {
    quiz->answers[i] = rk_dice_frame_keep(frame, rk_word_answer(&position->question, i));
    quiz->states[i] = answer_state(position, frame->buzzed, i);
  }
  quiz->clock_left = frame->clock_left;
  quiz->is_answered = position->phase != RK_SHOW_QUESTION;
  quiz->lowered = quiz->is_answered ? rk_ease_in_out(rk_phase(frame->event_progress, 0.8, 1))
                                    : 1 - rk_ease_out(frame->event_progress);
}

static RkBanner prize_banner(const RkShowPosition *position, RkDiceFrame *frame) {
  const RkPile *bank = &position->contestants[position->last_roller].bank;
  RkPile earlier = *bank;
  earlier.count = (uint8_t)(earlier.count - position->n_newly_banked);
  const int gain = rk_pile_dollars(bank) - rk_pile_dollars(&earlier);
  const gboolean won_car =
      rk_pile_count(bank, RK_PRIZE_HALF_CAR) == 2 && rk_pile_count(&earlier, RK_PRIZE_HALF_CAR) < 2;
  return (RkBanner){
      .title = won_car ? _("A whole car!")
                       : rk_dice_frame_keep(frame, rk_word_prizes(bank, position->n_newly_banked)),
      .detail = gain > 0 ? rk_dice_frame_keep(frame, rk_format_money(gain)) : "½",
      .entry_left = 1 - rk_phase(frame->event_progress, 0, 0.2),
      .exit = rk_phase(frame->event_progress, 0.78, 1),
      .side = position->last_roller,
  };
}

static char *word_winner(const RkShowPosition *position, const RkRules *rules) {
  g_autofree char *who = rk_shorten_name(rk_show_who(position, rules, position->turn));
  if (rk_show_champion(position) != RK_NOBODY)
    return who == NULL ? g_strdup(_("You are the champion!"))
                       : g_strdup_printf(_("%s is the champion!"), who);
  return who == NULL ? g_strdup(_("You win!")) : g_strdup_printf(_("%s wins!"), who);
}

/* Unless the board is empty, it moves off again to show why the game ended. */
static RkBanner winner_banner(const RkShowPosition *position, RkDiceFrame *frame) {
  return (RkBanner){
      .title = rk_dice_frame_keep(frame, word_winner(position, frame->rules)),
      .detail = rk_dice_frame_keep(frame, rk_format_money(rk_show_game_dollars(position))),
      .entry_left = 1 - rk_phase(frame->event_progress, 0.25, 0.37),
      .exit = position->rack.tiles == 0 ? 0 : rk_phase(frame->event_progress, 0.87, 1),
      .side = position->turn,
  };
}

static void add_prompt(RkStageScene *scene, const RkShowPosition *position) {
  RkRackScene *rack = &scene->rack;
  const gboolean is_computer = rk_show_is_computer(position, position->turn);
  if (position->phase == RK_SHOW_READY) {
    rack->caption = _("Who gets the dice?");
    rack->call = rk_show_toss_up_label(position);
  } else if (position->phase == RK_SHOW_CONTROL && !is_computer) {
    rack->caption = rack->mood == RK_MOOD_TENSE ? _("Risky! Roll or pass?") : _("Roll or pass?");
    rack->call = _("Pass");
    rack->call_is_quiet = true;
  } else if (is_computer && rack->mood == RK_MOOD_CALM && rack->total == 0) {
    rack->caption = _("The computer’s turn");
  } else if (position->phase == RK_SHOW_GAME_WON && !is_computer) {
    rack->mood = RK_MOOD_JOY;
  }
}

static RkStageScene stage_of(const RkShowPosition *position, RkDiceFrame *frame) {
  if (position->phase == RK_SHOW_BONUS) {
    RkStageScene scene = rk_big_round_scene(&position->bonus, frame);
    label_podium(&scene.podiums[0], position, position->turn, frame);
    scene.podiums[0].is_active = true;
    return scene;
  }

  const RkCueKind *event = frame->event;
  RkStageScene scene = {.rack = frame->rack, .chase_left = frame->chase_left};
  if (event == &rk_cue_coin_flipped) {
    scene.coin_left = 1 - frame->event_progress;
    scene.coin_side = position->turn;
  }
  if (scene.coin_left > 0)
    scene.rack.caption = _("Who gets the dice?");
  else if (!scene.rack.is_set_up)
    add_prompt(&scene, position);
  add_podiums(&scene, position, frame);
  add_prizes(&scene, position, frame);
  if (position->phase == RK_SHOW_QUESTION || event == &rk_cue_answered_right ||
      event == &rk_cue_answered_wrong)
    add_quiz(&scene.quiz, position, frame);
  if (event == &rk_cue_prize_banked)
    scene.banner = prize_banner(position, frame);
  if (position->phase == RK_SHOW_GAME_WON && (event != NULL || position->rack.tiles == 0))
    scene.banner = winner_banner(position, frame);
  return scene;
}

static char *name_podium(const RkShowPosition *position, const RkRules *rules, int side) {
  const RkContestant *contestant = &position->contestants[side];
  g_autofree char *name = rk_word_contestant(position, rules, side);
  g_autofree char *money = rk_format_money(rk_show_total_dollars(position, side));
  g_autofree char *games = g_strdup_printf(
      ngettext("%d game won", "%d games won", (gulong)contestant->games), contestant->games);
  g_autofree char *markers = rk_word_markers(
      position->phase == RK_SHOW_BONUS ? position->bonus.markers : contestant->markers);
  g_autofree char *standing = word_standing(position, side);
  const char *items[] = {money, games, markers, standing};
  GString *list = g_string_new(name);
  for (size_t i = 0; i < G_N_ELEMENTS(items) && items[i] != NULL; i++)
    rk_add_item(list, items[i]);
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

static const RkShowPosition *position_of(const void *state) {
  return &((const RkShow *)state)->position;
}

static char *name_spot(const void *state, const RkRules *rules, int spot) {
  const RkShowPosition *position = position_of(state);
  const gboolean in_bonus = position->phase == RK_SHOW_BONUS;
  if (spot >= RK_DICE_SPOT_BUZZER) {
    const int side = spot - RK_DICE_SPOT_BUZZER;
    g_autofree char *name = rk_player_name(rules, side);
    /* Translators: the buzzer's key, S or L, and then a player's name */
    return g_strdup_printf(_("Buzzer %c: %s"), RK_BUZZER_KEYS[side], name);
  }
  if (spot >= RK_DICE_SPOT_PLAYER)
    return name_podium(position, rules, rk_show_side_at(position, spot));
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
    return g_strdup_printf(_("Question: %s"), question);
  }
  return g_strdup(position->phase == RK_SHOW_READY ? rk_show_toss_up_label(position) : _("Pass"));
}

static const RkRack *rack_of(const void *state) {
  return rk_show_rack(position_of(state));
}

static RkDiceVerb due(const void *state) {
  const RkShowPosition *position = position_of(state);
  if (rk_show_computer_to_move(position))
    return RK_NOTHING_DUE;
  return position->phase == RK_SHOW_BONUS ? rk_big_round_due(&position->bonus)
                                          : rk_show_verb_due(position->phase);
}

static int risk(const void *state) {
  return rk_show_risk(position_of(state));
}

static const RkDiceSetUp *set_up(const void *state, RkDiceSetUpLimits *limits) {
  *limits = RK_SHOW_SET_UP_LIMITS;
  return &((const RkShow *)state)->set_up;
}

static void compose(RkDiceFrame *frame, RkCanvas *canvas) {
  const RkStageScene scene = stage_of(position_of(frame->state), frame);
  rk_compose_stage(canvas, &scene);
}

const RkDiceBoard rk_show_board = {rack_of, due, risk, set_up, compose, name_spot};
