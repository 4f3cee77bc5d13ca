#include "app/storage/session.h"

#include <string.h>

#include "app/history/counting.h"
#include "app/storage/dailies.h"
#include "app/storage/record-bytes.h"
#include "app/storage/settings.h"
#include "app/storage/store.h"
#include "model/game-code.h"

#define LONGEST_PAUSE_IN_BURST (2 * G_TIME_SPAN_SECOND)

/* The games of a mode that each have a file. */
typedef enum {
  ROLE_CURRENT,
  ROLE_REPLACED,
} Role;

struct _RkSession {
  GObject parent_instance;
  const RkMode *mode;
  RkRecord *game;
  RkRecord *replaced;  /* the game before this one, for Undo */
  RkRecord *abandoned; /* the game after this one, for Redo */
  RkRecord *reviewed;
  RkDailies *dailies;
  gconstpointer burst_source;
  gint64 burst_time;
  RkRules preferred; /* what the settings last said */
};

G_DEFINE_FINAL_TYPE(RkSession, rk_session, G_TYPE_OBJECT)

static guint changed_signal;
static GHashTable *sessions;

static char *file_name(RkSession *self, Role role) {
  static const char *const endings[] = {[ROLE_CURRENT] = "", [ROLE_REPLACED] = "-replaced"};
  return g_strconcat(self->mode->id, endings[role], RK_RECORD_SUFFIX, NULL);
}

/* A NULL record removes the file. */
static void save(RkSession *self, const RkRecord *record, Role role) {
  g_autofree char *name = file_name(self, role);
  g_autoptr(GBytes) bytes = record != NULL ? rk_record_to_bytes(record) : NULL;
  if (bytes != NULL)
    rk_store_save(name, bytes);
  else
    rk_store_remove(name);
}

static RkRecord *load(RkSession *self, Role role) {
  g_autofree char *name = file_name(self, role);
  g_autoptr(RkRecord) record = rk_store_load(name, RK_MAX_RECORD_BYTES, rk_record_from_bytes);
  return record != NULL && record->game == self->mode->game ? g_steal_pointer(&record) : NULL;
}

static void emit(RkSession *self, RkChange change, const void *before) {
  g_signal_emit(self, changed_signal, 0, (int)change, before);
}

static void commit(RkSession *self, RkChange change, const void *before) {
  g_clear_pointer(&self->reviewed, rk_record_free);
  self->burst_source = NULL;
  save(self, self->game, ROLE_CURRENT);
  emit(self, change, before);
}

static guint64 random_id(void) {
  return ((guint64)g_random_int() << 31 ^ g_random_int()) | 1;
}

static RkRecord *start_game(RkSession *self, const RkRules *rules, const guint64 *seed,
                            RkRefusal *refusal) {
  const guint64 chosen = seed != NULL ? *seed : g_random_int() % RK_SHORT_SEEDS;
  RkRecord *record = rk_record_new(self->mode->game, rules, chosen, refusal);
  if (record != NULL)
    record->id = random_id();
  return record;
}

gboolean rk_session_rules_differ(RkSession *self) {
  return !rk_game_same_rules(self->mode->game, self->game->rules.values, self->preferred.values);
}

/* The computer may have opened it. */
static gboolean is_untouched(const RkRecord *record) {
  return !rk_record_can_undo(record) && !rk_record_can_redo(record);
}

/* A game that nobody has touched takes new rules at once, and any game takes new names. */
static void on_settings_changed(RkSession *self) {
  const RkGame *game = self->mode->game;
  RkRules rules = rk_mode_read_rules(self->mode);
  const gboolean renamed = memcmp(rules.names, self->preferred.names, sizeof rules.names) != 0;
  const gboolean restarts = !rk_game_same_rules(game, rules.values, self->preferred.values) &&
                            is_untouched(self->game) && self->game->daily == 0;
  self->preferred = rules;

  for (int i = 0; i < game->n_rules; i++)
    if (game->rules[i].carried)
      rules.values[i] = self->game->rules.values[i];
  RkRecord *restarted = restarts ? start_game(self, &rules, NULL, NULL) : NULL;
  if (restarted != NULL) {
    rk_record_free(self->game);
    self->game = restarted;
    commit(self, RK_CHANGE_LOADED, NULL);
  } else if (renamed) {
    memcpy(self->game->rules.names, rules.names, sizeof rules.names);
    commit(self, RK_CHANGE_JUMPED, NULL);
  }
}

static RkSession *new_session(const RkMode *mode) {
  RkSession *self = g_object_new(RK_TYPE_SESSION, NULL);
  self->mode = mode;
  self->dailies = rk_dailies_new(mode);
  self->preferred = rk_mode_read_rules(mode);
  self->game = load(self, ROLE_CURRENT);
  self->replaced = load(self, ROLE_REPLACED);
  if (self->game == NULL)
    self->game = start_game(self, &self->preferred, NULL, NULL);
  if (self->game == NULL) {
    const RkRules usual = rk_game_usual_rules(mode->game);
    self->game = start_game(self, &usual, NULL, NULL);
  }
  g_signal_connect_object(rk_settings(), "changed", G_CALLBACK(on_settings_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

RkSession *rk_session_for(const RkMode *mode) {
  if (sessions == NULL)
    sessions = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  if (!g_hash_table_contains(sessions, mode))
    g_hash_table_insert(sessions, (gpointer)mode, new_session(mode));
  return g_hash_table_lookup(sessions, mode);
}

void rk_session_close_all(void) {
  g_clear_pointer(&sessions, g_hash_table_unref);
}

const RkRecord *rk_session_get_record(RkSession *self) {
  return self->reviewed != NULL ? self->reviewed : self->game;
}

const RkRecord *rk_session_get_game(RkSession *self) {
  return self->game;
}

RkRefusal rk_session_play(RkSession *self, const RkMove *move) {
  if (self->reviewed != NULL)
    return RK_REFUSED_GAME_OVER;
  g_autofree void *before = g_memdup2(self->game->state, self->game->game->state_size);
  const RkRefusal refusal = rk_record_play(self->game, move);
  if (refusal != RK_OK)
    return refusal;
  g_clear_pointer(&self->abandoned, rk_record_free);
  /* Before the save: after a crash between them, the game ends again but is counted once. */
  if (rk_record_is_over(self->game))
    rk_counting_add(self->game);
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
  save(self, self->game, ROLE_CURRENT);
}

static void put_in_place(RkSession *self, RkRecord *record) {
  rk_dailies_keep(self->dailies, self->game);
  if (record->id == 0)
    record->id = random_id();
  /* A second New Game in a row must not cost the game that the first one put away. */
  if (is_untouched(self->game) && self->replaced != NULL) {
    rk_record_free(self->game);
  } else {
    rk_record_free(self->replaced);
    self->replaced = self->game;
    save(self, self->replaced, ROLE_REPLACED);
  }
  self->game = record;
  g_clear_pointer(&self->abandoned, rk_record_free);
  commit(self, RK_CHANGE_LOADED, NULL);
}

void rk_session_replace(RkSession *self, RkRecord *record) {
  /* Everyone's daily game has the same id, so a friend's would pass for the player's own. */
  if (rk_dailies_is_own(record))
    record->id = 0;
  put_in_place(self, record);
}

static RkRefusal replace_with_new(RkSession *self, const RkRules *rules, const guint64 *seed) {
  RkRefusal refusal = RK_OK;
  RkRecord *record = start_game(self, rules, seed, &refusal);
  if (record != NULL)
    rk_session_replace(self, record);
  return refusal;
}

RkRefusal rk_session_new_game(RkSession *self, const guint64 *seed) {
  const RkRules rules = rk_mode_read_rules(self->mode);
  return replace_with_new(self, &rules, seed);
}

RkRefusal rk_session_play_again(RkSession *self) {
  RkRules rules = rk_mode_read_rules(self->mode);
  if (self->mode->carry_over != NULL)
    self->mode->carry_over(self->game, &rules);
  return replace_with_new(self, &rules, NULL);
}

void rk_session_play_daily(RkSession *self, RkDate date) {
  if (self->game->daily != date || !rk_dailies_is_own(self->game))
    put_in_place(self, rk_dailies_take_up(self->dailies, date));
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
  rk_dailies_keep(self->dailies, self->game);
  rk_record_free(self->abandoned);
  self->abandoned = self->game;
  self->game = g_steal_pointer(&self->replaced);
  commit(self, RK_CHANGE_LOADED, NULL);
  save(self, NULL, ROLE_REPLACED);
}

void rk_session_undo(RkSession *self) {
  if (!rk_session_can_undo(self))
    return;
  if (undo_brings_back(self)) {
    bring_back(self);
  } else {
    rk_record_undo(self->game);
    commit(self, RK_CHANGE_JUMPED, NULL);
  }
}

void rk_session_redo(RkSession *self) {
  if (!rk_session_can_redo(self))
    return;
  if (rk_record_can_redo(self->game)) {
    rk_record_redo(self->game);
    commit(self, RK_CHANGE_JUMPED, NULL);
  } else {
    put_in_place(self, g_steal_pointer(&self->abandoned));
  }
}

gboolean rk_session_is_reviewing(RkSession *self) {
  return self->reviewed != NULL;
}

void rk_session_review(RkSession *self, int n_played) {
  if (self->reviewed == NULL)
    self->reviewed = rk_record_copy(self->game);
  const int target = CLAMP(n_played, 0, self->game->n_played);
  const gboolean one_forward = target == self->reviewed->n_played + 1;
  g_autofree void *before = g_memdup2(self->reviewed->state, self->game->game->state_size);
  rk_record_seek(self->reviewed, target);
  emit(self, one_forward ? RK_CHANGE_MOVED : RK_CHANGE_JUMPED, one_forward ? before : NULL);
}

void rk_session_end_review(RkSession *self) {
  if (self->reviewed == NULL)
    return;
  g_clear_pointer(&self->reviewed, rk_record_free);
  emit(self, RK_CHANGE_JUMPED, NULL);
}

void rk_session_play_from_here(RkSession *self) {
  if (self->reviewed == NULL)
    return;
  RkRecord *branch = g_steal_pointer(&self->reviewed);
  rk_record_drop_undone(branch);
  branch->id = 0;
  branch->daily = 0;
  branch->assisted = TRUE;
  rk_session_replace(self, branch);
}

static void rk_session_finalize(GObject *object) {
  RkSession *self = RK_SESSION(object);
  rk_record_free(self->game);
  rk_record_free(self->replaced);
  rk_record_free(self->abandoned);
  rk_record_free(self->reviewed);
  rk_dailies_free(self->dailies);
  G_OBJECT_CLASS(rk_session_parent_class)->finalize(object);
}

static void rk_session_class_init(RkSessionClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = rk_session_finalize;
  changed_signal = g_signal_new("changed", RK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
}

static void rk_session_init(RkSession *self) {
}
