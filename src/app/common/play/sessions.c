#include "app/common/play/sessions.h"

struct RkSessions {
  GHashTable *by_mode;
  GHashTable *set_ups; /* by mode too */
};

RkSessions *rk_sessions_new(void) {
  RkSessions *self = g_new(RkSessions, 1);
  self->by_mode = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  self->set_ups = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  return self;
}

void rk_sessions_free(RkSessions *self) {
  g_hash_table_unref(self->by_mode);
  g_hash_table_unref(self->set_ups);
  g_free(self);
}

RkSession *rk_sessions_get(RkSessions *self, const RkMode *mode) {
  g_return_val_if_fail(self != NULL && mode != NULL, NULL);
  if (mode->game != NULL && !g_hash_table_contains(self->by_mode, mode))
    g_hash_table_insert(self->by_mode, (gpointer)mode, rk_session_new_saved(mode));
  return g_hash_table_lookup(self->by_mode, mode);
}

RkSession *rk_sessions_get_set_up(RkSessions *self, const RkMode *mode, RkRefusal *refusal) {
  RkSession *session = g_hash_table_lookup(self->set_ups, mode);
  if (session != NULL)
    return session;
  session = rk_session_new_set_up(mode, refusal);
  if (session != NULL)
    g_hash_table_insert(self->set_ups, (gpointer)mode, session);
  return session;
}

void rk_sessions_drop_set_up(RkSessions *self, const RkMode *mode) {
  g_hash_table_remove(self->set_ups, mode);
}
