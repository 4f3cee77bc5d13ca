#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/big-round.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/question-words.h"
#include "app/games/rollers/show-names.h"
#include "app/games/rollers/show-scene.h"
#include "app/games/rollers/show-words.h"
#include "app/games/rollers/views.h"
#include "model/rollers/cues.h"
#include "model/rollers/show-players.h"

#define COIN_SECONDS 0.9
#define ANSWER_SECONDS 5.0
#define THINK_SECONDS 2.2 /* over a question of its own, or whether to roll */

struct _RkShowView {
  RkDiceView parent_instance;
  GtkWidget *pass_button;
  gboolean has_clock;
  int buzzed;
};

G_DEFINE_FINAL_TYPE(RkShowView, rk_show_view, RK_TYPE_DICE_VIEW)

static const RkShowPosition *position_of(const void *state) {
  return &((const RkShow *)state)->position;
}

static const RkShowPosition *current(gpointer self) {
  return position_of(rk_game_view_get_state(self));
}

/* Not during a question, where a click that misses the buzzer must not stop the game. */
static int person_at(const void *state, int spot) {
  const RkShowPosition *position = position_of(state);
  const int side = rk_show_side_at(position, spot);
  return position->phase == RK_SHOW_QUESTION || rk_show_is_computer(position, side) ? RK_NOBODY
                                                                                    : side;
}

static void add_to_frame(RkDiceView *view, RkDiceFrame *frame) {
  const RkShowView *self = RK_SHOW_VIEW(view);
  frame->buzzed = self->buzzed;
  frame->clock_left = self->has_clock ? rk_game_view_get_wait_left(RK_GAME_VIEW(view)) : 0;
}

static gboolean computer_move(RkDiceView *view, RkMove *move) {
  RkRng whim = rk_show_whim(rk_dice_view_get_state(view));
  *move = rk_show_computer_move(current(view), &whim);
  return TRUE;
}

static void buzz_for_computer(RkGameView *view) {
  RkMove move;
  computer_move(RK_DICE_VIEW(view), &move);
  rk_game_view_play(view, &move);
}

static void run_clock(RkGameView *view, double seconds, RkViewCallback at_end) {
  RK_SHOW_VIEW(view)->has_clock = TRUE;
  rk_game_view_run_clock(view, seconds, at_end);
}

static void schedule_computer(RkGameView *view) {
  const RkShowPosition *position = current(view);
  const gboolean is_race = position->phase == RK_SHOW_QUESTION && position->turn == RK_NOBODY;
  if (is_race && position->opponent != RK_OPPONENT_PERSON) {
    /* A draw is skipped, so that its speed says nothing of whether it will be right. */
    RkRng whim = rk_show_whim(rk_game_view_get_state(view));
    rk_rng_next(&whim);
    run_clock(view, rk_show_computer_milliseconds(position, &whim) / 1000.0, buzz_for_computer);
  } else if (rk_show_computer_to_move(position)) {
    const gboolean thinks =
        position->phase == RK_SHOW_QUESTION || position->phase == RK_SHOW_CONTROL;
    rk_dice_view_schedule_computer(RK_DICE_VIEW(view),
                                   thinks ? THINK_SECONDS : RK_COMPUTER_STEP_SECONDS);
  }
}

static double perform(RkGameView *view, const RkCue *cue) {
  static const struct {
    const RkCueKind *kind;
    double delay, seconds;
  } events[] = {
      {&rk_cue_question_asked, 0, 0.25}, {&rk_cue_answered_right, 0, 1.3},
      {&rk_cue_answered_wrong, 0, 1.3},  {&rk_cue_coin_flipped, 0, COIN_SECONDS},
      {&rk_cue_prize_banked, 0.45, 2.0}, {&rk_cue_game_won, 0, 3.4},
  };
  /* There is room for one event. A win takes the place of its prize, but not of its toss-up. */
  const RkCueKind *running = rk_dice_view_get_event(RK_DICE_VIEW(view));
  for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
    if (events[i].kind == cue->kind && (running == NULL || running == &rk_cue_prize_banked))
      rk_dice_view_start_event(RK_DICE_VIEW(view), cue, events[i].delay, events[i].seconds);
  if (cue->kind == &rk_cue_coin_flipped)
    return COIN_SECONDS;
  return RK_GAME_VIEW_CLASS(rk_show_view_parent_class)->perform(view, cue);
}

static const char *main_label(const RkShowPosition *position) {
  if (rk_show_computer_to_move(position))
    return _("Skip");
  if (position->phase == RK_SHOW_GAME_WON)
    return rk_show_champion(position) == RK_NOBODY ? _("Next Game") : _("Bonus Round");
  return _("Roll");
}

static const char *again_label(const RkShowPosition *position) {
  if (rk_show_season_is_won(position))
    return _("New Season");
  return rk_show_is_computer(position, position->turn) ? _("Challenge Again")
                                                       : _("Next Challenger");
}

static void tell(RkDiceView *dice, GString *status) {
  RkShowView *self = RK_SHOW_VIEW(dice);
  RkGameView *view = RK_GAME_VIEW(dice);
  const RkRecord *record = rk_game_view_get_record(view);
  const RkShowPosition *position = current(self);
  const gboolean is_person = !rk_show_is_computer(position, position->turn);
  rk_show_tell(record, RK_NOBODY, status);
  gtk_widget_set_visible(self->pass_button, position->phase == RK_SHOW_CONTROL && is_person);
  rk_dice_view_set_main_label(dice, main_label(position));
  rk_game_view_set_again_label(view, again_label(position));
  if (position->phase == RK_SHOW_READY)
    rk_board_set_focused(rk_game_view_get_board(view), RK_DICE_SPOT_CALL);
  if (position->phase == RK_SHOW_QUESTION)
    rk_board_set_focused(rk_game_view_get_board(view), RK_DICE_SPOT_QUESTION);
  schedule_computer(view);
}

static void update(RkGameView *view, RkChange change) {
  RkShowView *self = RK_SHOW_VIEW(view);
  self->has_clock = FALSE;
  self->buzzed = RK_NOBODY;
  RK_GAME_VIEW_CLASS(rk_show_view_parent_class)->update(view, change);
}

static void present(RkGameView *view, const RkCues *cues) {
  const RkRecord *record = rk_game_view_get_record(view);
  RK_GAME_VIEW_CLASS(rk_show_view_parent_class)->present(view, cues);
  if (current(view)->phase != RK_SHOW_QUESTION)
    return;
  g_autoptr(GString) answers = g_string_new("");
  rk_tell_question_picture(answers, &current(view)->question);
  for (int i = 0; i < RK_N_ANSWERS; i++) {
    g_autofree char *answer =
        rk_show_board.name_spot(record->state, &record->rules, RK_DICE_SPOT_ANSWER + i);
    rk_add_item(answers, answer);
  }
  rk_game_view_say_unseen(view, answers->str);
}

static void answer(RkShowView *self, int index) {
  RkGameView *view = RK_GAME_VIEW(self);
  const RkShowPosition *position = current(self);
  if (position->phase != RK_SHOW_QUESTION || rk_show_computer_to_move(position))
    return;
  if (rk_show_awaits_buzz(position, self->buzzed)) {
    rk_game_view_refuse(view, "%s", _("Buzz in first: S on the left, L on the right."));
    return;
  }
  const RkMove move = rk_show_answer_move(
      self->buzzed != RK_NOBODY ? self->buzzed : rk_show_advised_side(position), index);
  rk_game_view_play(view, &move);
}

static void run_out_of_time(RkGameView *view) {
  answer(RK_SHOW_VIEW(view), RK_NO_ANSWER);
}

static void buzz(RkShowView *self, int side) {
  RkGameView *view = RK_GAME_VIEW(self);
  if (!rk_show_awaits_buzz(current(self), self->buzzed) || !rk_game_view_is_live(view))
    return;
  g_autoptr(GString) status = g_string_new("");
  self->buzzed = side;
  rk_game_view_sound(view, (RkBeat){RK_SOUND_BUZZ_IN});
  rk_show_tell(rk_game_view_get_record(view), side, status);
  rk_game_view_say(view, "%s", status->str);
  rk_board_set_focused(rk_game_view_get_board(view), RK_DICE_SPOT_QUESTION);
  run_clock(view, ANSWER_SECONDS, run_out_of_time);
  rk_game_view_refresh(view);
}

static void pass(RkGameView *view) {
  rk_dice_view_try(RK_DICE_VIEW(view), RK_DICE_PASS);
}

static void activate(RkDiceView *view, int spot) {
  if (spot >= RK_DICE_SPOT_BUZZER)
    buzz(RK_SHOW_VIEW(view), spot - RK_DICE_SPOT_BUZZER);
  else if (spot >= RK_DICE_SPOT_ANSWER && spot < RK_DICE_SPOT_PLAQUE)
    answer(RK_SHOW_VIEW(view), spot - RK_DICE_SPOT_ANSWER);
  else if (spot == RK_DICE_SPOT_CALL)
    rk_dice_view_try(view, current(view)->phase == RK_SHOW_READY ? RK_DICE_TOSS_UP : RK_DICE_PASS);
}

static gboolean handle_key(RkGameView *view, const RkKey *key) {
  RkShowView *self = RK_SHOW_VIEW(view);
  const int side = key->letter == g_ascii_tolower(RK_BUZZER_KEYS[0])   ? 0
                   : key->letter == g_ascii_tolower(RK_BUZZER_KEYS[1]) ? 1
                                                                       : RK_NOBODY;
  if (side != RK_NOBODY)
    buzz(self, side);
  else if (key->letter >= 'a' && key->letter < 'a' + RK_N_ANSWERS)
    answer(self, key->letter - 'a');
  else if (key->letter == 'p' && current(self)->phase != RK_SHOW_BONUS)
    pass(view);
  else
    return RK_GAME_VIEW_CLASS(rk_show_view_parent_class)->key(view, key);
  return TRUE;
}

static RkBrief brief(RkDiceView *view, const void *state) {
  const RkShowPosition *position = position_of(state);
  if (position->phase == RK_SHOW_BONUS)
    return rk_big_round_brief(&position->bonus);

  const int side = rk_show_advised_side(position);
  const int percent =
      position->toss_ups == RK_TOSS_UPS_COIN ? 50 : rk_dice_view_get_coach_option(view);
  RkBrief result = {
      .advice = rk_show_advise(position, percent / 100.0),
      .rack = position->rack,
      .terms = rk_show_terms(position, percent / 100.0),
      .is_guess = position->board.era == RK_ERA_1974,
      .is_over = position->phase == RK_SHOW_GAME_WON,
  };
  g_autofree char *who = rk_show_who(position, rk_dice_view_get_rules(view), side);
  g_autofree char *skill = rk_format_percent((side == 0 ? percent : 100 - percent) / 100.0, 0);
  g_autofree char *goal =
      who == NULL
          ? g_strdup_printf(_("Your chance to win this game, if you win %s of the toss-ups"), skill)
          /* Translators: a name, then a percentage */
          : g_strdup_printf(_("%s: chance to win this game, with %s of the toss-ups won"), who,
                            skill);
  rk_span_copy(rk_span(goal), result.goal, sizeof result.goal);
  return result;
}

static void build(RkGameView *view) {
  RK_SHOW_VIEW(view)->pass_button = rk_game_view_add_button(view, _("Pass"), RK_BUTTON_PLAIN, pass);
  RK_GAME_VIEW_CLASS(rk_show_view_parent_class)->build(view);
}

static void rk_show_view_class_init(RkShowViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkDiceViewClass *dice_class = RK_DICE_VIEW_CLASS(klass);
  view_class->build = build;
  view_class->update = update;
  view_class->perform = perform;
  view_class->present = present;
  view_class->key = handle_key;
  dice_class->board = &rk_show_board;
  dice_class->tell = tell;
  dice_class->brief = brief;
  dice_class->computer_move = computer_move;
  dice_class->recount = rk_show_recount;
  dice_class->person_at = person_at;
  dice_class->add_to_frame = add_to_frame;
  dice_class->activate = activate;
}

static void rk_show_view_init(RkShowView *self) {
  self->buzzed = RK_NOBODY;
}
