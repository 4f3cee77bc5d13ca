/* The driver's side that has to do with what is on the screen. */
#include "e2e/driver.h"

#include <string.h>
#include <sys/wait.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL_MICROSECONDS 10000

typedef struct {
  const char *name;
  gboolean (*fits)(const RkNode *node, const char *name);
  AtspiStateType state; /* ATSPI_STATE_INVALID for any */
  gboolean state_absent;
  RkNode *found;
} Search;

static void log_tree(RkDriver *self) {
  g_autoptr(GPtrArray) nodes = rk_tree_read(self->process);
  for (guint i = 0; i < nodes->len; i++) {
    const RkNode *node = nodes->pdata[i];
    if (node->role != ATSPI_ROLE_INVALID)
      g_printerr("  [%d] %s\n", node->role, node->name);
  }
}

void rk_driver_until(RkDriver *self, const char *what, RkCondition condition, gpointer data) {
  const gint64 deadline =
      g_get_monotonic_time() + (g_getenv("RK_HASTY") ? PATIENCE / 10 : PATIENCE);
  while (!condition(self, data)) {
    int status = 0;
    if (self->process != 0 && waitpid(self->process, &status, WNOHANG) != 0)
      g_error("the app ended, with status %d, while waiting for: %s", status, what);
    if (g_get_monotonic_time() > deadline) {
      log_tree(self);
      g_error("gave up waiting for: %s", what);
    }
    g_usleep(POLL_MICROSECONDS);
  }
}

static gboolean begins_with(const RkNode *node, const char *name) {
  const size_t length = strlen(name);
  return node->role != ATSPI_ROLE_STATUS_BAR && strncmp(node->name, name, length) == 0 &&
         !(g_ascii_isalnum(name[length - 1]) && g_ascii_isalnum(node->name[length]));
}

static gboolean contains(const RkNode *node, const char *text) {
  return strstr(node->name, text) != NULL;
}

static gboolean is_status_with(const RkNode *node, const char *text) {
  return node->role == ATSPI_ROLE_STATUS_BAR && contains(node, text);
}

/* Of equal names, a plain button wins over a switch, and that over a label. */
static int rank(const RkNode *node, const char *name) {
  const gboolean is_text = node->role == ATSPI_ROLE_LABEL || node->role == ATSPI_ROLE_FILLER ||
                           node->role == ATSPI_ROLE_PANEL || node->role == ATSPI_ROLE_FRAME ||
                           node->role == ATSPI_ROLE_LIST_ITEM || node->role == ATSPI_ROLE_GROUPING;
  return (is_text ? 0 : 4) + (node->role != ATSPI_ROLE_TOGGLE_BUTTON ? 2 : 0) +
         (g_str_equal(node->name, name) ? 1 : 0);
}

static gboolean search_once(RkDriver *self, gpointer data) {
  Search *search = data;
  g_autoptr(GPtrArray) nodes = rk_tree_read(self->process);
  guint best = nodes->len;
  for (guint i = 0; i < nodes->len; i++) {
    const RkNode *node = nodes->pdata[i];
    if (node->role == ATSPI_ROLE_INVALID || !search->fits(node, search->name))
      continue;
    const RkNode *rival = best < nodes->len ? nodes->pdata[best] : NULL;
    if (rival == NULL || (g_str_equal(rival->window_path, node->window_path) &&
                          rank(node, search->name) > rank(rival, search->name)))
      best = i;
  }
  if (best == nodes->len)
    return FALSE;
  if (search->state != ATSPI_STATE_INVALID &&
      rk_node_has_state(nodes->pdata[best], search->state) == search->state_absent)
    return FALSE;
  search->found = g_ptr_array_steal_index(nodes, best);
  return TRUE;
}

static RkNode *wait_for(RkDriver *self, Search search) {
  rk_driver_until(self, search.name, search_once, &search);
  return search.found;
}

RkNode *rk_driver_peek(RkDriver *self, const char *name) {
  Search search = {name, begins_with};
  search_once(self, &search);
  return search.found;
}

RkNode *rk_driver_find(RkDriver *self, const char *name) {
  return wait_for(self, (Search){name, begins_with});
}

static RkNode *find_enabled(RkDriver *self, const char *name) {
  return wait_for(self, (Search){name, begins_with, ATSPI_STATE_SENSITIVE});
}

void rk_driver_expect(RkDriver *self, const char *name) {
  rk_node_free(rk_driver_find(self, name));
}

static gboolean is_gone(RkDriver *self, gpointer name) {
  g_autoptr(RkNode) node = rk_driver_peek(self, name);
  return node == NULL;
}

void rk_driver_expect_gone(RkDriver *self, const char *name) {
  g_autofree char *what = g_strconcat("the end of ", name, NULL);
  rk_driver_until(self, what, is_gone, (gpointer)name);
}

void rk_driver_expect_state(RkDriver *self, const char *name, AtspiStateType state,
                            gboolean present) {
  rk_node_free(wait_for(self, (Search){name, begins_with, state, !present}));
}

void rk_driver_expect_text(RkDriver *self, const char *text) {
  rk_node_free(wait_for(self, (Search){text, contains}));
}

char *rk_driver_status(RkDriver *self) {
  Search search = {"", is_status_with};
  search_once(self, &search);
  g_autoptr(RkNode) node = search.found;
  return node != NULL ? g_strdup(node->name) : NULL;
}

void rk_driver_expect_status(RkDriver *self, const char *text) {
  rk_node_free(wait_for(self, (Search){text, is_status_with}));
}

typedef struct {
  const char *name;
  RkNode *node;
  RkExtents box;
} Locating;

static gboolean has_settled(RkDriver *self, gpointer data) {
  Locating *locating = data;
  const RkExtents before = locating->box;
  if (before.width <= 0 || before.height <= 0) {
    g_clear_pointer(&locating->node, rk_node_free);
    locating->node = find_enabled(self, locating->name);
  }
  locating->box = rk_node_extents(locating->node);
  return before.width > 0 && before.height > 0 &&
         memcmp(&before, &locating->box, sizeof before) == 0 &&
         rk_input_window(locating->node->window_name).width > 0;
}

RkExtents rk_driver_extents(RkDriver *self, const char *name) {
  Locating locating = {name};
  rk_driver_until(self, name, has_settled, &locating);
  g_autoptr(RkNode) node = locating.node;
  const RkExtents outer = rk_input_window(node->window_name);
  const RkExtents inner = rk_node_window_extents(node);
  const int border = (outer.width - inner.width) / 2;
  /* Newer GTK puts the window at minus its border, and adds that to all that is in it. */
  locating.box.x += outer.x + border - 2 * inner.x;
  locating.box.y += outer.y + border - 2 * inner.y;
  return locating.box;
}

RkScreenPoint rk_driver_center(RkDriver *self, const char *name) {
  const RkExtents box = rk_driver_extents(self, name);
  return (RkScreenPoint){box.x + box.width / 2, box.y + box.height / 2};
}

void rk_driver_click(RkDriver *self, const char *name) {
  rk_input_click(rk_driver_center(self, name), RK_BUTTON_LEFT);
}

void rk_driver_drag(RkDriver *self, const char *from, const char *to) {
  const RkScreenPoint start = rk_driver_center(self, from);
  rk_input_pull(start, rk_driver_center(self, to));
  rk_input_button(RK_BUTTON_LEFT, FALSE);
}

void rk_driver_act(RkDriver *self, const char *name) {
  g_autoptr(RkNode) node = find_enabled(self, name);
  g_assert_true(rk_node_act(node));
}

void rk_driver_set_text(RkDriver *self, const char *name, const char *text) {
  g_autoptr(RkNode) node = find_enabled(self, name);
  g_assert_true(rk_node_set_text(node, text));
}

typedef struct {
  const char *mode;
  int n_played;
  RkRecord *record;
} Saving;

static gboolean is_saved(RkDriver *self, gpointer data) {
  Saving *saving = data;
  rk_record_free(saving->record);
  saving->record = rk_driver_read_saved(self, saving->mode);
  return saving->record != NULL && saving->record->n_played == saving->n_played;
}

RkRecord *rk_driver_saved(RkDriver *self, const char *mode, int n_played) {
  Saving saving = {mode, n_played};
  g_autofree char *what = g_strdup_printf("%s saved at move %d", mode, n_played);
  rk_driver_until(self, what, is_saved, &saving);
  return saving.record;
}

void rk_driver_expect_moves(RkDriver *self, const char *mode, int n_played) {
  rk_record_free(rk_driver_saved(self, mode, n_played));
}
