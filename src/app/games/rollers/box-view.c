#include <glib/gi18n.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/system/work.h"
#include "app/games/rollers/box-scene.h"
#include "app/games/rollers/box-words.h"
#include "app/games/rollers/views.h"
#include "draw/label.h"

#define GOAL_TOKEN (RK_MAX_CLEARS + 1)

struct _RkBoxView {
  RkDiceView parent_instance;
  GtkWidget *one_die_button;
  RkBoxStakes *stakes; /* of the turn in `weighed`; or NULL */
  RkBoxPosition weighed;
  gboolean is_weighing;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE(RkBoxView, rk_box_view, RK_TYPE_DICE_VIEW)

static const RkBoxPosition *position_of(const void *state) {
  return &((const RkBox *)state)->position;
}

static gboolean needs_one_die(const void *state) {
  return rk_box_needs_one_die(position_of(state));
}

/* A lone player's card says "Score", not a name. */
static int person_at(const void *state, int spot) {
  const RkBoxPosition *position = position_of(state);
  const int player = spot - RK_DICE_SPOT_PLAYER;
  return position->n_players > 1 && !position->is_computer[player] ? player : RK_NOBODY;
}

typedef struct {
  RkBoxPosition position;
  RkBoxStakes *stakes;
} Weighing;

static void weigh(RkWork *work, gpointer job) {
  Weighing *weighing = job;
  weighing->stakes = rk_box_stakes_new(&weighing->position, weighing->position.first_tiles);
}

static void free_weighing(gpointer job) {
  free(((Weighing *)job)->stakes);
  g_free(job);
}

static void on_weighed(gpointer owner, gpointer job) {
  RkBoxView *self = owner;
  Weighing *weighing = job;
  free(self->stakes);
  self->stakes = g_steal_pointer(&weighing->stakes);
  self->weighed = weighing->position;
  self->is_weighing = FALSE;
  rk_dice_view_resume(RK_DICE_VIEW(self));
}

/* With twelve tiles they take longer than a frame, so a worker finds them once for each turn. */
static gboolean find_stakes(RkBoxView *self, const RkBoxPosition *position) {
  static const RkWorkType work = {weigh, .done = on_weighed, .free_job = free_weighing};
  if (!rk_box_has_stakes(position) ||
      (self->stakes != NULL && rk_box_same_stakes(&self->weighed, position)))
    return TRUE;
  const Weighing weighing = {*position};
  if (!self->is_weighing)
    rk_work_start(&work, self, g_memdup2(&weighing, sizeof weighing), self->cancellable);
  self->is_weighing = TRUE;
  return FALSE;
}

static gboolean computer_move(RkDiceView *view, RkMove *move) {
  const RkBoxPosition *position = position_of(rk_dice_view_get_state(view));
  if (!find_stakes(RK_BOX_VIEW(view), position))
    return FALSE;
  *move = rk_box_computer_move(position, RK_BOX_VIEW(view)->stakes);
  return TRUE;
}

static const char *main_label(const RkBoxPosition *position) {
  if (rk_box_computer_to_move(position))
    return _("Skip");
  if (!rk_box_turn_is_over(position))
    return _("Roll");
  return position->player + 1 < position->n_players ? _("Next Player") : _("Next Round");
}

static void tell(RkDiceView *self, GString *status) {
  const RkBoxPosition *position = position_of(rk_dice_view_get_state(self));
  const gboolean is_computers = rk_box_computer_to_move(position);
  rk_box_tell(rk_game_view_get_record(RK_GAME_VIEW(self)), status);
  gtk_widget_set_visible(RK_BOX_VIEW(self)->one_die_button, !is_computers &&
                                                                rk_box_may_roll_one(position) &&
                                                                !rk_box_needs_one_die(position));
  rk_dice_view_set_main_label(self, main_label(position));
  rk_dice_view_offer_log(self, position->n_players > 1);
  if (!is_computers || !rk_game_view_is_live(RK_GAME_VIEW(self)))
    return;
  find_stakes(RK_BOX_VIEW(self), position); /* while it seems to think */
  rk_dice_view_schedule_computer(self, RK_COMPUTER_STEP_SECONDS);
}

static gboolean aims_to_shut(gpointer self) {
  return rk_dice_view_get_coach_option(self) != 0;
}

static RkBrief brief(RkDiceView *view, const void *state) {
  RkBoxView *self = RK_BOX_VIEW(view);
  const RkBoxPosition *position = position_of(state);
  RkBrief result = {.rack = position->rack, .is_over = rk_box_turn_is_over(position)};
  if (aims_to_shut(self)) {
    result.terms = rk_box_terms(position, RK_BOX_SHUT);
    RK_LABEL_COPY(result.goal, _("Chance to shut the box, playing for that alone"));
  } else if (find_stakes(self, position)) {
    g_autofree char *aim = rk_word_box_aim(position, rk_box_aim(position, self->stakes));
    result.terms = rk_box_terms_to_win(position, self->stakes);
    RK_LABEL_COPY(result.goal, aim);
  } else {
    return (RkBrief){.is_pending = TRUE};
  }
  result.advice = rk_box_advise_on(position, &result.terms);
  return result;
}

static const char *word_goal(RkGameView *view) {
  if (aims_to_shut(view))
    return _("Goal: shut the box");
  return position_of(rk_game_view_get_state(view))->n_players > 1 ? _("Goal: to win")
                                                                  : _("Goal: a low score");
}

static void coach(RkGameView *view, RkPanel *panel) {
  /* Translators: switches the coach to its other goal */
  rk_panel_add_row(panel, &(RkPanelRow){word_goal(view), _("Change"), .token = GOAL_TOKEN});
  RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->coach(view, panel);
}

static void coach_chosen(RkGameView *view, int token) {
  if (token == GOAL_TOKEN)
    rk_choose_value(RK_COACH_SETTINGS, rk_game_view_get_mode(view)->coach_option,
                    !aims_to_shut(view));
  else
    RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->coach_chosen(view, token);
}

static void roll_one(RkGameView *view) {
  rk_dice_view_try(RK_DICE_VIEW(view), RK_DICE_ROLL_ONE);
}

static void activate(RkDiceView *self, int spot) {
  if (spot == RK_DICE_SPOT_CALL)
    roll_one(RK_GAME_VIEW(self));
}

static gboolean handle_key(RkGameView *view, const RkKey *key) {
  if (key->letter == 'o')
    roll_one(view);
  else if (key->letter == 'a' || key->letter == 'b')
    rk_dice_view_pick(RK_DICE_VIEW(view), key->letter == 'a' ? 11 : 12);
  else
    return RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->key(view, key);
  return TRUE;
}

static void build(RkGameView *view) {
  RK_BOX_VIEW(view)->one_die_button =
      rk_game_view_add_button(view, _("One Die"), RK_BUTTON_PLAIN, roll_one);
  RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->build(view);
}

static void rk_box_view_dispose(GObject *object) {
  RkBoxView *self = RK_BOX_VIEW(object);
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->stakes, free);
  G_OBJECT_CLASS(rk_box_view_parent_class)->dispose(object);
}

static void rk_box_view_class_init(RkBoxViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkDiceViewClass *dice_class = RK_DICE_VIEW_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = rk_box_view_dispose;
  view_class->build = build;
  view_class->key = handle_key;
  view_class->coach = coach;
  view_class->coach_chosen = coach_chosen;
  dice_class->board = &rk_box_board;
  dice_class->tell = tell;
  dice_class->brief = brief;
  dice_class->computer_move = computer_move;
  dice_class->recount = rk_box_recount;
  dice_class->needs_one_die = needs_one_die;
  dice_class->person_at = person_at;
  dice_class->activate = activate;
}

static void rk_box_view_init(RkBoxView *self) {
  self->cancellable = g_cancellable_new();
}
