#include "app/common/play/session.h"

#include <string.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/storage/shelf.h"
#include "app/common/storage/sitting.h"
#include "app/common/system/settings.h"
#include "model/history/review.h"
#include "model/history/standing.h"
#include "model/practice/trial.h"
#include "model/registry/daily.h"

#define LONGEST_PAUSE_IN_BURST (2 * G_TIME_SPAN_SECOND)

struct _RkSession {
  GObject parent_instance;
  const RkMode *mode;
  RkRecord *game;
  RkRecord *replaced;  /* the game before this one, for Undo */
  RkRecord *abandoned; /* the game after this one, for Redo */
  RkRecord *reviewed;
  RkShelf *shelf; /* NULL for a scratch session */
  gconstpointer burst_source;
  gint64 burst_time;
  RkRules preferred; /* what the settings last said */
};

G_DEFINE_FINAL_TYPE(RkSession, rk_session, G_TYPE_OBJECT)

static guint changed_signal;

static void save(RkSession *self, const RkRecord *record, RkSlot slot) {
  if (self->shelf != NULL)
    rk_shelf_save(self->shelf, slot, record);
}

/* The caller still has to find a place for the game that is left. */
static void change_games(RkSession *self, RkRecord *next) {
  if (self->shelf != NULL) {
    rk_shelf_keep_daily(self->shelf, self->game);
    rk_sitting_left(self->game);
    rk_sitting_entered(next);
  }
  self->game = next;
}

static void emit(RkSession *self, RkChange change, const void *before) {
  g_signal_emit(self, changed_signal, 0, (int)change, before);
}

static void commit(RkSession *self, RkChange change, const void *before) {
  g_clear_pointer(&self->reviewed, rk_record_free);
  self->burst_source = NULL;
  save(self, self->game, RK_SLOT_CURRENT);
  emit(self, change, before);
}

static guint64 random_seed(void) {
  return g_random_int() % RK_SHORT_SEEDS;
}

static RkRecord *start_game(RkSession *self, const RkRules *rules, const guint64 *seed,
                            RkRefusal *refusal) {
  const guint64 chosen = seed != NULL ? *seed : random_seed();
  RkRecord *record = rk_record_new(self->mode->game, rules, chosen, refusal);
  if (record != NULL)
    record->id = rk_sitting_new_id();
  return record;
}

gboolean rk_session_rules_differ(RkSession *self) {
  return !rk_game_same_rules(self->mode->game, self->game->rules.values, self->preferred.values);
}

/* No person has made a move in it, though the computer may have. */
static gboolean is_untouched(const RkRecord *record) {
  return !rk_record_can_undo(record) && !rk_record_can_redo(record) && !rk_record_is_set_up(record);
}

/* Takes each chosen name that differs from the former choice. TRUE if that changed `rules`. */
static gboolean take_names(RkRules *rules, const RkRules *former, const RkRules *chosen) {
  gboolean renamed = FALSE;
  for (int i = 0; i < RK_MAX_PLAYERS; i++) {
    if (strcmp(former->names[i], chosen->names[i]) == 0)
      continue;
    renamed |= strcmp(rules->names[i], chosen->names[i]) != 0;
    memcpy(rules->names[i], chosen->names[i], RK_NAME_SIZE);
  }
  return renamed;
}

/* A draft, or a game that nobody has touched, takes new rules at once. Any game takes new names. */
static void on_settings_changed(RkSession *self) {
  const RkGame *game = self->mode->game;
  RkRules rules = rk_chosen_rules(self->mode);
  const gboolean renamed = take_names(&self->game->rules, &self->preferred, &rules);
  const gboolean restarts = !rk_game_same_rules(game, rules.values, self->preferred.values) &&
                            (self->game->is_draft || is_untouched(self->game)) &&
                            self->game->daily == 0;
  self->preferred = rules;

  for (int i = 0; i < game->n_rules; i++)
    if (game->rules[i].carried)
      rules.values[i] = self->game->rules.values[i];
  RkRecord *restarted = NULL;
  if (restarts)
    restarted = self->game->is_draft ? rk_record_redraft(self->game, &rules, self->game->seed, true)
                                     : start_game(self, &rules, NULL, NULL);
  if (restarted != NULL) {
    rk_record_free(self->game);
    self->game = restarted;
    commit(self, RK_CHANGE_LOADED, NULL);
  } else if (renamed) {
    commit(self, RK_CHANGE_JUMPED, NULL);
  }
}

static RkSession *new_session(const RkMode *mode, RkRecord *record) {
  RkSession *self = g_object_new(RK_TYPE_SESSION, NULL);
  self->mode = mode;
  self->preferred = rk_chosen_rules(mode);
  self->game = record;
  return self;
}

static void follow_settings(RkSession *self) {
  g_signal_connect_object(rk_settings(), "changed", G_CALLBACK(on_settings_changed), self,
                          G_CONNECT_SWAPPED);
}

RkSession *rk_session_new_saved(const RkMode *mode) {
  g_return_val_if_fail(mode != NULL && mode->game != NULL, NULL);
  RkShelf *shelf = rk_shelf_new(mode->game);
  RkSession *self = new_session(mode, rk_shelf_load(shelf, RK_SLOT_CURRENT));
  self->shelf = shelf;
  self->replaced = rk_shelf_load(shelf, RK_SLOT_REPLACED);
  if (self->game == NULL)
    self->game = start_game(self, &self->preferred, NULL, NULL);
  if (self->game == NULL) {
    const RkRules usual = rk_game_usual_rules(mode->game);
    self->game = start_game(self, &usual, NULL, NULL);
  }
  follow_settings(self);
  return self;
}

RkSession *rk_session_new_scratch(const RkMode *mode, RkRecord *record) {
  g_return_val_if_fail(mode != NULL && record != NULL && record->game == mode->game, NULL);
  return new_session(mode, record);
}

RkSession *rk_session_new_trial(const RkMode *mode, RkRecord *trial) {
  g_return_val_if_fail(trial != NULL, NULL);
  trial->is_trial = TRUE;
  return rk_session_new_scratch(mode, trial);
}

gboolean rk_session_is_saved(RkSession *self) {
  return self->shelf != NULL;
}

RkSession *rk_session_new_set_up(const RkMode *mode, RkRefusal *refusal) {
  g_return_val_if_fail(mode != NULL && mode->game != NULL && mode->game->set_up != NULL, NULL);
  const RkRules rules = rk_chosen_rules(mode);
  RkRecord *draft = rk_record_new_draft(mode->game, &rules, random_seed(), refusal);
  if (draft == NULL)
    return NULL;
  RkSession *self = rk_session_new_scratch(mode, draft);
  follow_settings(self);
  return self;
}

void rk_session_forget_secrets(RkSession *self) {
  g_return_if_fail(self->game->is_draft);
  g_autoptr(RkRecord) known = self->game;
  self->game = rk_record_redraft(known, &known->rules, random_seed(), false);
  commit(self, RK_CHANGE_LOADED, NULL);
}

const RkMode *rk_session_get_mode(RkSession *self) {
  return self->mode;
}

void rk_session_rename(RkSession *self, int player, const char *name) {
  g_return_if_fail(player >= 0 && player < RK_MAX_PLAYERS);
  RkRules rules = self->game->rules;
  rk_rules_set_name(&rules, player, rk_span(name));
  if (strcmp(rules.names[player], self->game->rules.names[player]) == 0)
    return;
  self->game->rules = rules;
  rk_choose_name(self->mode, player, rules.names[player]);
  commit(self, RK_CHANGE_JUMPED, NULL);
}

const RkRecord *rk_session_get_record(RkSession *self) {
  return self->reviewed != NULL ? self->reviewed : self->game;
}

const RkRecord *rk_session_get_game(RkSession *self) {
  return self->game;
}

RkRecord *rk_session_copy_result(RkSession *self) {
  g_return_val_if_fail(rk_record_is_over(self->game), NULL);
  RkRecord *first =
      self->shelf != NULL ? rk_shelf_load_first_ending(self->shelf, self->game) : NULL;
  return first != NULL ? first : rk_record_copy(self->game);
}

RkRefusal rk_session_play(RkSession *self, const RkMove *move) {
  if (self->reviewed != NULL)
    return &rk_refused_game_over;
  g_autofree void *before = g_memdup2(self->game->state, self->game->game->state_size);
  const RkRefusal refusal = rk_record_play(self->game, move);
  if (refusal != RK_OK)
    return refusal;
  g_clear_pointer(&self->abandoned, rk_record_free);
  /* Before the save: after a crash between them, the game ends again but is counted once. */
  if (self->shelf != NULL)
    rk_sitting_moved(self->game);
  if (self->game->is_trial && rk_trial_is_over(self->game))
    rk_session_review(self, 0);
  else
    commit(self, RK_CHANGE_MOVED, before);
  return RK_OK;
}

RkRefusal rk_session_edit(RkSession *self, const RkMove *move, gconstpointer source) {
  const gint64 now = g_get_monotonic_time();
  const int n_played = self->game->n_played;
  if (source != NULL && source == self->burst_source &&
      now - self->burst_time < LONGEST_PAUSE_IN_BURST)
    rk_record_seek(self->game, n_played - 1);
  const RkRefusal refusal = rk_session_play(self, move);
  if (refusal != RK_OK) {
    rk_record_seek(self->game, n_played);
    return refusal;
  }
  self->burst_source = source;
  self->burst_time = now;
  return RK_OK;
}

void rk_session_mark_assisted(RkSession *self) {
  if (self->game->assisted || rk_record_is_over(self->game))
    return;
  self->game->assisted = TRUE;
  save(self, self->game, RK_SLOT_CURRENT);
}

static void put_in_place(RkSession *self, RkRecord *record) {
  RkRecord *left = self->game;
  if (record->id == 0 && record->n_moves == 0)
    record->id = rk_sitting_new_id();
  change_games(self, record);
  /* Undo must not lead from a daily game to an older copy of it, which knows of fewer moves. */
  const gboolean is_back =
      record->id != 0 && self->replaced != NULL && self->replaced->id == record->id;
  /* Neither a second New Game in a row nor a second daily game, of which the first is kept under
   * its date, must cost the game that the first one put away. */
  const gboolean is_spare =
      is_untouched(left) || (rk_is_own_daily(left) && rk_is_own_daily(record));
  if (is_spare && self->replaced != NULL && !is_back) {
    rk_record_free(left);
  } else {
    rk_record_free(self->replaced);
    self->replaced = left;
    save(self, self->replaced, RK_SLOT_REPLACED);
  }
  g_clear_pointer(&self->abandoned, rk_record_free);
  commit(self, RK_CHANGE_LOADED, NULL);
}

void rk_session_replace(RkSession *self, RkRecord *record) {
  g_return_if_fail(record != NULL && record->game == self->mode->game && !record->is_draft);
  rk_standing_start_afresh(record);
  put_in_place(self, record);
}

static RkRefusal replace_with_new(RkSession *self, const RkRules *rules, const guint64 *seed) {
  RkRefusal refusal = RK_OK;
  RkRecord *record = start_game(self, rules, seed, &refusal);
  if (record != NULL)
    rk_session_replace(self, record);
  return refusal;
}

/* The chosen rules, on the level that the last game has led to. A daily game is on no ladder. */
static RkRules climb(RkSession *self) {
  const RkGame *game = self->mode->game;
  RkRules rules = rk_chosen_rules(self->mode);
  const RkRecord *last = self->game->daily != 0 ? self->replaced : self->game;
  if (self->mode->climb == NULL || self->shelf == NULL || last == NULL ||
      !rk_standing_is_on_ladder(last) ||
      !rk_game_same_rules(game, last->rules.values, rules.values))
    return rules;
  memcpy(rules.values, last->rules.values, sizeof rules.values);
  self->mode->climb(last, &rules);
  for (int i = 0; i < game->n_rules; i++)
    if (!game->rules[i].carried && rules.values[i] != last->rules.values[i])
      rk_choose_value(rk_mode_settings_prefix(self->mode), &game->rules[i], rules.values[i]);
  self->preferred = rules;
  return rules;
}

RkRefusal rk_session_new_game(RkSession *self, const guint64 *seed) {
  const RkRules rules = seed == NULL ? climb(self) : rk_chosen_rules(self->mode);
  return replace_with_new(self, &rules, seed);
}

RkRefusal rk_session_play_again(RkSession *self) {
  RkRules rules = climb(self);
  if (self->mode->carry_over != NULL)
    self->mode->carry_over(self->game, &rules);
  return replace_with_new(self, &rules, NULL);
}

static gboolean shows_daily(RkSession *self, RkDate date) {
  return self->game->daily == date && rk_is_own_daily(self->game);
}

void rk_session_play_daily(RkSession *self, RkDate date) {
  g_return_if_fail(self->shelf != NULL);
  if (!shows_daily(self, date))
    put_in_place(self, rk_shelf_take_up_daily(self->shelf, date));
}

RkRecord *rk_session_copy_daily(RkSession *self, RkDate date) {
  g_return_val_if_fail(self->shelf != NULL, NULL);
  g_autoptr(RkRecord) as_left = shows_daily(self, date) ? rk_record_copy(self->game)
                                                        : rk_shelf_take_up_daily(self->shelf, date);
  RkRecord *first = rk_shelf_load_first_ending(self->shelf, as_left);
  return first != NULL ? first : g_steal_pointer(&as_left);
}

static gboolean undo_brings_back(RkSession *self) {
  return self->replaced != NULL && !rk_record_can_undo(self->game);
}

gboolean rk_session_can_undo(RkSession *self) {
  return self->reviewed == NULL && (self->replaced != NULL || rk_record_can_undo(self->game));
}

gboolean rk_session_can_redo(RkSession *self) {
  return self->reviewed == NULL && (self->abandoned != NULL || rk_record_can_redo(self->game));
}

static void bring_back(RkSession *self) {
  rk_record_free(self->abandoned);
  self->abandoned = self->game;
  change_games(self, g_steal_pointer(&self->replaced));
  commit(self, RK_CHANGE_LOADED, NULL);
  save(self, NULL, RK_SLOT_REPLACED);
}

static void jump(RkSession *self, void (*undo_or_redo)(RkRecord *record)) {
  const gboolean was_over = rk_record_is_over(self->game);
  if (self->shelf != NULL && was_over)
    rk_shelf_keep_first_ending(self->shelf, self->game);
  undo_or_redo(self->game);
  if (self->shelf != NULL && (was_over || rk_record_is_over(self->game)))
    rk_sitting_passed_ending(self->game);
  commit(self, RK_CHANGE_JUMPED, NULL);
}

void rk_session_undo(RkSession *self) {
  if (!rk_session_can_undo(self))
    return;
  if (undo_brings_back(self))
    bring_back(self);
  else
    jump(self, rk_record_undo);
}

void rk_session_redo(RkSession *self) {
  if (!rk_session_can_redo(self))
    return;
  if (rk_record_can_redo(self->game))
    jump(self, rk_record_redo);
  else
    put_in_place(self, g_steal_pointer(&self->abandoned));
}

gboolean rk_session_is_reviewing(RkSession *self) {
  return self->reviewed != NULL;
}

void rk_session_review(RkSession *self, int n_played) {
  if (self->reviewed == NULL)
    self->reviewed = rk_record_copy(self->game);
  const int target = rk_review_stop_from(self->game, n_played);
  const gboolean one_forward = target == self->reviewed->n_played + 1;
  g_autofree void *before = g_memdup2(self->reviewed->state, self->game->game->state_size);
  rk_record_seek(self->reviewed, target);
  emit(self, one_forward ? RK_CHANGE_MOVED : RK_CHANGE_JUMPED, one_forward ? before : NULL);
}

void rk_session_end_review(RkSession *self) {
  if (self->reviewed == NULL || self->game->is_trial)
    return;
  g_clear_pointer(&self->reviewed, rk_record_free);
  emit(self, RK_CHANGE_JUMPED, NULL);
}

RkRefusal rk_session_play_from(RkSession *self, const RkRecord *source) {
  g_return_val_if_fail(source != NULL && source->game == self->mode->game, &rk_refused_not_now);
  /* Rows that were tried and undone in a draft have told of its seed's secret. */
  if (source->is_draft && source->n_played == 0)
    return replace_with_new(self, &source->rules, NULL);
  RkRefusal refusal = RK_OK;
  RkRecord *record = rk_record_from_here(source, &refusal);
  if (record == NULL)
    return refusal;
  record->assisted = !source->is_draft;
  put_in_place(self, record);
  return RK_OK;
}

static void rk_session_finalize(GObject *object) {
  RkSession *self = RK_SESSION(object);
  rk_record_free(self->game);
  rk_record_free(self->replaced);
  rk_record_free(self->abandoned);
  rk_record_free(self->reviewed);
  g_clear_pointer(&self->shelf, rk_shelf_free);
  G_OBJECT_CLASS(rk_session_parent_class)->finalize(object);
}

static void rk_session_class_init(RkSessionClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = rk_session_finalize;
  changed_signal = g_signal_new("changed", RK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
}

static void rk_session_init(RkSession *self) {
}
