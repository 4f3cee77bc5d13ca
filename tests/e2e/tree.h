/* The app's accessibility tree, read over AT-SPI's bus with no cache in between. */
#pragma once

#include <atspi/atspi-constants.h>
#include <gio/gio.h>

typedef struct {
  int x, y, width, height;
} RkExtents;

typedef struct {
  char *bus_name;
  char *path;
  char *name;
  char *window_path;
  char *window_name;
  AtspiRole role;
  guint64 states;
} RkNode;

void rk_node_free(RkNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkNode, rk_node_free)

/* Every node of the process, in tree order, newest window first. Empty if it has no window yet. */
GPtrArray *rk_tree_read(GPid process);

gboolean rk_node_has_state(const RkNode *node, AtspiStateType state);

/* In its window's coordinates, and zero if the node is gone. */
RkExtents rk_node_extents(const RkNode *node);
RkExtents rk_node_window_extents(const RkNode *node);

/* Each is FALSE if the node cannot do that, or is gone. */
gboolean rk_node_act(const RkNode *node);
gboolean rk_node_set_text(const RkNode *node, const char *text);
gboolean rk_node_set_value(const RkNode *node, double value);
