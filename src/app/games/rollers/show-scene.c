#include "app/games/rollers/show-scene.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/common/play/mode.h"
#include "app/common/system/format.h"
#include "app/games/rollers/big-round.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/question-words.h"
#include "app/games/rollers/season-words.h"
#include "app/games/rollers/show-names.h"
#include "app/games/rollers/show-words.h"
#include "draw/ease.h"
#include "model/rollers/cues.h"
#include "model/rollers/show-players.h"

gboolean rk_show_awaits_buzz(const RkShowPosition *position, int buzzed) {
  return position->phase == RK_SHOW_QUESTION && position->turn == RK_NOBODY &&
         position->opponent == RK_OPPONENT_PERSON && buzzed == RK_NOBODY;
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
  podium->note = rk_dice_frame_keep(frame, shows_bank ? word_under_bank(won)
                                                      : rk_word_standing_in_show(position, side));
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

static RkPrize best_prize(const RkPile *pile) {
  RkPrize best = RK_NO_PRIZE;
  for (int i = 0; i < pile->count; i++)
    best = MAX(best, pile->prizes[i]);
  return best;
}

/* One prize by name, or the best of several and how many more there are. */
static char *word_best_prize(const RkPile *pile) {
  const int count = pile->count;
  const RkPrize best = best_prize(pile);
  if (count == 1)
    return g_strdup(_(rk_prize_name(best)));
  /* Translators: a prize, and how many more come with it */
  return g_strdup_printf(C_("prizes", "%s +%d"), _(rk_prize_name(best)), count - 1);
}

static RkPlaque plaque_of(const RkShowPosition *position, int column, RkDiceFrame *frame) {
  const RkPile *pile = &position->board.columns[column];
  const int owner = position->column_owners[column];
  const char *money = rk_dice_frame_keep(frame, rk_format_money(rk_pile_dollars(pile)));
  RkPlaque plaque = {rk_dice_frame_keep(frame, word_best_prize(pile)), money,
                     .picture = best_prize(pile)};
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
      (RkPlaque){_("Find both halves of the car"), _("A prize under every tile"), .has_car = true};
  for (int n = 1; n <= RK_BOARD_TILES; n++)
    if (board->found[n] != RK_NO_PRIZE)
      scene->tile_prizes[n] = (RkFoundPrize){board->found[n], _(rk_prize_name(board->found[n]))};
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

/* A balance is let go once the question is answered. */
static void add_picture(RkQuiz *quiz, const RkQuestion *question, double progress) {
  quiz->picture = question;
  quiz->legend[0] = _("Right digit, right place");
  quiz->legend[1] = _("Right digit, wrong place");
  if (question->kind == RK_QUESTION_PANS && quiz->is_answered)
    quiz->tilt = (question->answers[question->right] - RK_PAN_NEITHER) *
                 rk_ease_out(rk_phase(progress, 0, 0.4));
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
  if (rk_question_has_picture(&position->question))
    add_picture(quiz, &position->question, frame->event_progress);
}

static RkBanner prize_banner(const RkShowPosition *position, RkDiceFrame *frame) {
  const RkPile *bank = &position->contestants[position->last_roller].bank;
  RkPile earlier = *bank;
  earlier.count = (uint8_t)(earlier.count - position->n_newly_banked);
  RkPile fresh = {0};
  for (int i = earlier.count; i < bank->count; i++)
    rk_pile_add(&fresh, bank->prizes[i]);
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
      .pictures = fresh,
      .has_car = won_car,
  };
}

static char *word_winner(const RkShowPosition *position, const RkRules *rules) {
  g_autofree char *who = rk_shorten_name(rk_show_who(position, rules, position->turn));
  if (rk_show_season_is_won(position))
    return g_strdup(_("You win the season!"));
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
      .pictures = position->contestants[position->turn].bank,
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
  } else if (is_computer && rack->mood == RK_MOOD_CALM && position->phase != RK_SHOW_GAME_WON) {
    rack->caption = _("The computer’s turn");
  } else if (position->phase == RK_SHOW_GAME_WON && !is_computer) {
    rack->mood = RK_MOOD_JOY;
  }
}

static RkFace face_of(const RkShowPosition *position, const RkCueKind *event) {
  if (position->phase == RK_SHOW_GAME_WON || event == &rk_cue_answered_right ||
      event == &rk_cue_answered_wrong)
    return position->turn == RK_SIDE_RIVAL ? RK_FACE_HAPPY : RK_FACE_SAD;
  return position->phase == RK_SHOW_QUESTION || position->turn == RK_SIDE_RIVAL ? RK_FACE_THINKING
                                                                                : RK_FACE_CALM;
}

static RkSeasonScene season_of(const RkShowPosition *position, RkDiceFrame *frame) {
  if (position->opponent != RK_OPPONENT_SEASON || frame->rack.is_set_up)
    return (RkSeasonScene){0};
  RkSeasonScene season = {
      .has_machine = true,
      .machine = position->machine,
      .face = face_of(position, frame->event),
      .has_trophy = rk_show_season_is_won(position) && rk_show_is_over(position),
      .trophy_left = frame->event == &rk_cue_season_won ? 1 - frame->event_progress : 0,
  };
  if (position->phase == RK_SHOW_READY && position->n_toss_ups == 0 &&
      position->rack.tiles == rk_tiles_up_to(RK_BOARD_TILES)) {
    season.introduction = rk_dice_frame_keep(frame, rk_word_rung(position->machine));
    season.name = _(rk_challenger(position->machine)->name);
    season.character = _(rk_challenger(position->machine)->character);
  }
  return season;
}

static RkStageScene stage_of(const RkShowPosition *position, RkDiceFrame *frame) {
  if (position->phase == RK_SHOW_BONUS) {
    RkStageScene scene = rk_big_round_scene(&position->bonus, frame);
    label_podium(&scene.podiums[0], position, position->turn, frame);
    scene.podiums[0].is_active = true;
    scene.season = season_of(position, frame);
    return scene;
  }

  const RkCueKind *event = frame->event;
  RkStageScene scene = {
      .rack = frame->rack, .season = season_of(position, frame), .chase_left = frame->chase_left};
  if (event == &rk_cue_coin_flipped) {
    scene.coin_left = 1 - frame->event_progress;
    scene.coin_side = position->turn;
  }
  if (scene.coin_left > 0)
    scene.rack.caption = _("Who gets the dice?");
  else if (!scene.rack.is_set_up && !scene.rack.is_foreshown)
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

static const RkShowPosition *position_of(const void *state) {
  return &((const RkShow *)state)->position;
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

const RkDiceBoard rk_show_board = {rack_of, due, risk, set_up, compose, rk_show_name_spot};
