#include "app/shell/practice/practice.h"

#include "app/common/play/chosen-rules.h"
#include "app/common/storage/kept-deck.h"
#include "app/common/system/clock.h"
#include "app/common/system/work.h"
#include "app/games/modes.h"
#include "app/shell/review/judging.h"

struct _RkPractice {
  GObject parent_instance;
  RkRound *round; /* a retry's has one trial */
  RkSession *reviewed;
  int reviewed_move;
  int index;
  int n_solved;
  gboolean is_fresh;
  gboolean is_first_try;
  RkSession *session;
  RkJudging *judging; /* NULL until the decision is made */
};

G_DEFINE_FINAL_TYPE(RkPractice, rk_practice, G_TYPE_OBJECT)

static guint changed_signal;

static RkRoundItem *item_of(RkPractice *self) {
  return &self->round->items[self->index];
}

RkPracticeState rk_practice_get_state(RkPractice *self) {
  RkPracticeState state = {
      .reviewed = self->reviewed,
      .reviewed_move = self->reviewed_move,
      .index = self->index,
      .n_solved = self->n_solved,
      .is_fresh = self->is_fresh,
      .is_first_try = self->is_first_try,
      .has_next = self->reviewed == NULL && self->index + 1 < RK_ROUND_SIZE,
      .is_judged = self->judging != NULL && rk_judging_is_done(self->judging),
  };
  if (!state.is_judged)
    return state;
  const RkReview *review = rk_judging_get_review(self->judging);
  state.is_solved = rk_trial_is_solved(rk_session_get_game(self->session), review);
  state.ends_round = self->reviewed == NULL && !state.has_next;
  state.step = rk_trial_step(review);
  if (item_of(self)->code != NULL)
    state.card = rk_deck_find(rk_kept_deck(), item_of(self)->code);
  return state;
}

static void on_judged(RkPractice *self) {
  const RkPracticeState state = rk_practice_get_state(self);
  if (!state.is_judged)
    return;
  if (self->reviewed == NULL && self->is_first_try) {
    self->n_solved += state.is_solved;
    rk_round_note(item_of(self), rk_kept_deck(), state.is_solved, rk_today());
    rk_kept_deck_save();
  }
  if (state.step != NULL)
    rk_session_review(self->session, state.step->move);
  g_signal_emit(self, changed_signal, 0);
}

static void on_session_changed(RkPractice *self) {
  if (self->judging != NULL || !rk_session_is_reviewing(self->session))
    return;
  self->judging = rk_judging_new(rk_session_get_game(self->session));
  g_signal_connect_object(self->judging, "changed", G_CALLBACK(on_judged), self, G_CONNECT_SWAPPED);
}

static void begin_trial(RkPractice *self, gboolean is_first_try) {
  const RkRecord *trial = item_of(self)->trial;
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data(self->session, self);
  g_clear_object(&self->session);
  g_clear_object(&self->judging);
  self->is_first_try = is_first_try;
  if (is_first_try)
    self->is_fresh = item_of(self)->code == NULL;
  self->session = rk_session_new_trial(rk_mode_find(trial->game->id), rk_record_copy(trial));
  g_signal_connect_object(self->session, "changed", G_CALLBACK(on_session_changed), self,
                          G_CONNECT_SWAPPED);
}

static RkPractice *new_practice(RkRound *round) {
  RkPractice *self = g_object_new(RK_TYPE_PRACTICE, NULL);
  self->round = round;
  begin_trial(self, TRUE);
  return self;
}

typedef struct {
  RkRound *round;
  RkPracticeReady ready;
} Dealing;

static void free_dealing(gpointer job) {
  rk_round_free(((Dealing *)job)->round);
  g_free(job);
}

static void deal(RkWork *work, gpointer job) {
  rk_round_deal(((Dealing *)job)->round);
}

static void on_dealt(gpointer owner, gpointer job) {
  Dealing *dealing = job;
  for (int i = 0; i < dealing->round->n_unreadable; i++)
    rk_deck_forget(rk_kept_deck(), dealing->round->unreadable[i]);
  g_autoptr(RkPractice) practice = new_practice(g_steal_pointer(&dealing->round));
  dealing->ready(owner, practice);
}

void rk_practice_deal(gpointer owner, RkPracticeReady ready) {
  static const RkWorkType dealing_work = {deal, .done = on_dealt, .free_job = free_dealing};
  g_return_if_fail(ready != NULL);
  const Dealing dealing = {rk_round_new(rk_kept_deck(), rk_today(), g_random_int()), ready};
  for (int i = 0; i < RK_N_GAMES; i++)
    dealing.round->chosen[i] = rk_chosen_rules(rk_mode_find(rk_games[i]->id));
  rk_work_start(&dealing_work, owner, g_memdup2(&dealing, sizeof dealing), NULL);
}

RkPractice *rk_practice_new_retry(RkSession *reviewed) {
  g_return_val_if_fail(rk_session_is_reviewing(reviewed), NULL);
  const RkRecord *position = rk_session_get_record(reviewed);
  RkRecord *trial = rk_trial_new(position, position->n_played);
  if (trial == NULL)
    return NULL;
  RkPractice *self = new_practice(rk_round_new_single(trial));
  self->reviewed = g_object_ref(reviewed);
  self->reviewed_move = position->n_played;
  return self;
}

RkSession *rk_practice_get_session(RkPractice *self) {
  return self->session;
}

void rk_practice_try_again(RkPractice *self) {
  begin_trial(self, FALSE);
}

void rk_practice_go_on(RkPractice *self) {
  g_return_if_fail(rk_practice_get_state(self).has_next);
  self->index++;
  begin_trial(self, TRUE);
}

void rk_practice_forget(RkPractice *self) {
  g_return_if_fail(item_of(self)->code != NULL);
  rk_deck_forget(rk_kept_deck(), item_of(self)->code);
  rk_kept_deck_save();
  g_signal_emit(self, changed_signal, 0);
}

static void rk_practice_finalize(GObject *object) {
  RkPractice *self = RK_PRACTICE(object);
  rk_round_free(self->round);
  g_clear_object(&self->reviewed);
  g_clear_object(&self->session);
  g_clear_object(&self->judging);
  G_OBJECT_CLASS(rk_practice_parent_class)->finalize(object);
}

static void rk_practice_class_init(RkPracticeClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = rk_practice_finalize;
  changed_signal = g_signal_new("changed", RK_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void rk_practice_init(RkPractice *self) {
}
