#include <glib/gi18n.h>

#include "app/games/balance/beam-sounds.h"
#include "app/games/balance/swinging.h"
#include "app/games/equations/coach.h"
#include "app/games/equations/gestures.h"
#include "app/games/equations/views.h"
#include "app/games/equations/words.h"
#include "draw/equations/board.h"
#include "model/balance/cues.h"
#include "model/equations/cues.h"

#define CHANGE_SECONDS 0.55
#define OPENING_SECONDS 0.9

struct _RkEquationsView {
  RkGameView parent_instance;
  RkSwinging swings[RK_MOST_EQUATIONS];
  RkSystem shown, before; /* the pans now, and as they were before `change` */
  RkMotion change;
  RkMotion opening;
  int chosen; /* the scale that the tray and the keys serve */
  RkCarrying carrying;
  gboolean is_hinting; /* the coach's move is marked */
  RkOperation advice;
};

G_DEFINE_FINAL_TYPE(RkEquationsView, rk_equations_view, RK_TYPE_GAME_VIEW)

static const RkEquations *game_of(gpointer self) {
  return rk_game_view_get_state(self);
}

static gboolean is_open(gpointer self) {
  return rk_game_view_is_live(self) && !rk_equations_is_solved(game_of(self));
}

/* The move under review, the coach's, or what a click would do. */
static gboolean find_mark(RkEquationsView *self, RkOperation *mark) {
  RkGameView *view = RK_GAME_VIEW(self);
  const RkMove *reviewed = rk_game_view_get_reviewed_move(view);
  const RkEquationsPlace hovered =
      rk_equations_place(rk_board_get_hovered(rk_game_view_get_board(view)));
  if (reviewed != NULL || self->is_hinting) {
    *mark = reviewed != NULL ? rk_equations_operation(reviewed) : self->advice;
    return TRUE;
  }
  RkSystem tried = game_of(self)->seen.system;
  return self->carrying.handful.amount == 0 && hovered.part != RK_PART_SUPPLY &&
         rk_gesture_click(game_of(self), hovered, self->chosen, mark) &&
         rk_operation_apply(mark, &tried) == RK_OK;
}

static RkEquationsScene scene_now(RkEquationsView *self) {
  RkBoard *board = rk_game_view_get_board(RK_GAME_VIEW(self));
  RkEquationsScene scene =
      rk_equations_captioned_scene(rk_game_view_get_record(RK_GAME_VIEW(self)));
  for (int scale = 0; scale < RK_MOST_EQUATIONS; scale++)
    scene.poses[scale] = rk_swinging_pose(&self->swings[scale], board);
  if (self->before.count == scene.before.count) {
    scene.before = self->before;
    scene.change = rk_board_progress(board, &self->change);
  }
  scene.opening = rk_board_progress(board, &self->opening);
  scene.chosen = self->chosen;
  scene.carrying = self->carrying;
  scene.has_mark = find_mark(self, &scene.mark);
  return scene;
}

static void compose(gpointer owner, RkCanvas *canvas) {
  const RkEquationsScene scene = scene_now(owner);
  rk_compose_equations(canvas, &scene);
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  rk_equations_describe(game_of(owner), RK_EQUATIONS_VIEW(owner)->chosen, spot, state);
  state->idle = !is_open(owner);
}

static gboolean operate(gpointer view, RkOperation operation) {
  if (!is_open(view))
    return FALSE;
  const RkMove move = rk_equations_move(operation);
  const RkRefusal refusal = rk_game_view_play(view, &move);
  if (refusal != RK_OK) {
    g_autofree char *text = rk_equations_word_refusal(game_of(view), &operation, refusal);
    rk_game_view_refuse(view, "%s", text);
  }
  return refusal == RK_OK;
}

static void choose_scale(gpointer owner, int spot) {
  RkEquationsView *self = owner;
  const RkEquationsPlace place = rk_equations_place(spot);
  if (place.part == RK_PART_SUPPLY || place.part == RK_PART_TALLY || place.scale == self->chosen ||
      place.scale >= game_of(self)->seen.system.count)
    return;
  self->chosen = place.scale;
  rk_board_refresh(rk_game_view_get_board(owner));
}

static void activate(gpointer owner, int spot) {
  RkOperation operation;
  choose_scale(owner, spot);
  if (rk_gesture_click(game_of(owner), rk_equations_place(spot), RK_EQUATIONS_VIEW(owner)->chosen,
                       &operation))
    operate(owner, operation);
}

static void operate_on_one_pan(RkEquationsView *self, RkEquationsPlace place, int side) {
  RkOperation operation;
  if (rk_gesture_one_pan(game_of(self), place, self->chosen, side, &operation))
    operate(self, operation);
}

static void secondary(gpointer owner, int spot) {
  const RkEquationsPlace place = rk_equations_place(spot);
  if (place.part == RK_PART_PILE)
    operate_on_one_pan(owner, place, place.side);
}

static gboolean drag_begin(gpointer owner, int spot, double x, double y) {
  RkEquationsView *self = owner;
  const RkCanvas *canvas = rk_board_get_canvas(rk_game_view_get_board(owner));
  if (!is_open(self) || canvas == NULL)
    return FALSE;
  const RkEquationsScene scene = scene_now(self);
  self->change = (RkMotion){0};
  self->is_hinting = FALSE;
  self->carrying = rk_gesture_pick_up(canvas, &scene, (RkPoint){x, y});
  return self->carrying.handful.amount != 0;
}

static void drag_move(gpointer owner, double x, double y) {
  RkEquationsView *self = owner;
  const RkEquationsScene scene = scene_now(self);
  const RkEquationsLayout layout =
      rk_equations_layout(rk_board_get_canvas(rk_game_view_get_board(owner)), &scene);
  self->carrying.at = (RkPoint){x, y};
  self->carrying.over = rk_equations_drop_place(&layout, self->carrying.at);
}

static void drag_end(gpointer owner, double x, double y, gboolean cancelled) {
  RkEquationsView *self = owner;
  RkOperation operations[2];
  const int count = cancelled ? 0 : rk_gesture_drop(game_of(self), &self->carrying, operations);
  self->carrying = (RkCarrying){0};
  for (int i = 0; i < count; i++)
    if (!operate(self, operations[i]))
      break;
}

static gboolean key(RkGameView *view, const RkKey *pressed) {
  RkEquationsView *self = RK_EQUATIONS_VIEW(view);
  const RkSystem *system = &game_of(self)->seen.system;
  const RkEquationsPlace place =
      rk_equations_place(rk_board_get_focused(rk_game_view_get_board(view)));
  const gboolean on_pan = place.part == RK_PART_PILE || place.part == RK_PART_PAN;
  if (!is_open(self) || place.scale >= system->count)
    return FALSE;
  if (pressed->digit >= 2)
    operate(self, rk_operation_split(self->chosen, pressed->digit));
  else if (pressed->letter == 'l' || pressed->letter == 'r')
    operate_on_one_pan(self, place, pressed->letter == 'r');
  else if (pressed->letter == 's' && system->count > 1)
    operate(self,
            on_pan && rk_expression_is_only_boxes(&system->equations[place.scale].sides[place.side])
                ? rk_operation_swap(place.scale, place.side)
                : rk_equations_offered_swap(system, self->chosen));
  else
    return FALSE;
  return TRUE;
}

static void update(RkGameView *view, RkChange change) {
  RkEquationsView *self = RK_EQUATIONS_VIEW(view);
  RkBoard *board = rk_game_view_get_board(view);
  const RkEquations *game = game_of(self);
  const gboolean goes_on = change == RK_CHANGE_MOVED || change == RK_CHANGE_JUMPED;
  self->before = self->shown;
  self->shown = game->seen.system;
  self->change = self->opening = (RkMotion){0};
  self->is_hinting = FALSE;
  self->chosen = game->seen.moves > 0 ? rk_operation_target(&game->seen.last) : 0;
  if (goes_on)
    rk_board_start(board, &self->change, 0, CHANGE_SECONDS);
  for (int scale = 0; scale < self->shown.count; scale++) {
    if (goes_on)
      rk_swinging_steer(&self->swings[scale], board, rk_equations_rest_angle(game, scale), 0);
    else
      rk_swinging_rest_bare(&self->swings[scale], rk_equations_rest_angle(game, scale));
  }
}

static const RkCueSound sounds[] = {
    {&rk_cue_pieces_added, {RK_SOUND_WEIGHT, CHANGE_SECONDS * 0.8}},
    {&rk_cue_pieces_taken, {RK_SOUND_TAP}},
    {&rk_cue_balloons_popped, {RK_SOUND_POP, CHANGE_SECONDS * 0.2}},
    {&rk_cue_pans_split, {RK_SOUND_SLIDE}},
    {&rk_cue_equals_swapped, {RK_SOUND_SLIDE}},
    {&rk_cue_tipped, .add_beats = rk_add_swing_beats},
    {&rk_cue_levelled, .add_beats = rk_add_swing_beats},
    {&rk_cue_box_opened, {RK_SOUND_FLIP, CHANGE_SECONDS}},
    {0},
};

static double perform(RkGameView *view, const RkCue *cue) {
  if (cue->kind == &rk_cue_box_opened)
    rk_board_start(rk_game_view_get_board(view), &RK_EQUATIONS_VIEW(view)->opening, CHANGE_SECONDS,
                   OPENING_SECONDS);
  return 0;
}

static void present(RkGameView *view, const RkCues *cues) {
  g_autofree char *status = rk_equations_status(game_of(view));
  g_autofree char *reading = rk_equations_reading(game_of(view));
  rk_game_view_say(view, "%s", status);
  rk_game_view_say_unseen(view, reading);
}

static void build(RkGameView *view) {
  rk_game_view_set_again_label(view, _("Next Puzzle"));
}

static gboolean advise(RkEquationsView *self, RkSolvingPlan *plan) {
  const gboolean found = rk_equations_advise(&game_of(self)->seen, plan) && plan->n_steps > 0;
  if (found)
    self->advice = plan->steps[0];
  return found;
}

static void hint(RkGameView *view) {
  RkEquationsView *self = RK_EQUATIONS_VIEW(view);
  RkSolvingPlan plan;
  self->is_hinting = advise(self, &plan);
  g_autofree char *text = rk_equations_hint(game_of(self), self->is_hinting ? &self->advice : NULL);
  rk_game_view_say(view, "%s", text);
  rk_board_redraw(rk_game_view_get_board(view));
}

static void coach(RkGameView *view, RkPanel *panel) {
  RkSolvingPlan plan;
  const gboolean found = advise(RK_EQUATIONS_VIEW(view), &plan);
  rk_equations_fill_coach(panel, rk_game_view_get_record(view), found ? &plan : NULL);
}

static void coach_pointed(RkGameView *view, int token) {
  RK_EQUATIONS_VIEW(view)->is_hinting = token != 0;
  rk_board_redraw(rk_game_view_get_board(view));
}

static void coach_chosen(RkGameView *view, int token) {
  operate(view, RK_EQUATIONS_VIEW(view)->advice);
}

static void rk_equations_view_class_init(RkEquationsViewClass *klass) {
  static const RkBoardHandlers handlers = {
      .compose = compose,
      .describe = describe,
      .activate = activate,
      .secondary = secondary,
      .focused = choose_scale,
      .drag_begin = drag_begin,
      .drag_move = drag_move,
      .drag_end = drag_end,
  };
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->perform = perform;
  view_class->sounds = sounds;
  view_class->present = present;
  view_class->confetti_delay = CHANGE_SECONDS + OPENING_SECONDS / 2;
  view_class->key = key;
  view_class->hint = hint;
  view_class->coach = coach;
  view_class->coach_pointed = coach_pointed;
  view_class->coach_chosen = coach_chosen;
}

static void rk_equations_view_init(RkEquationsView *self) {
}
