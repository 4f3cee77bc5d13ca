/* Enables and disables actions from a table. */
#pragma once

#include <gio/gio.h>

typedef struct {
  const char *name;
  gboolean enabled;
} RkActionState;

/* The table ends on a zeroed entry. */
static inline void rk_set_action_states(GActionMap *map, const RkActionState *states) {
  for (; states->name != NULL; states++)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, states->name)),
                                states->enabled);
}
