#include "e2e/tree.h"

#define ROOT_PATH "/org/a11y/atspi/accessible/root"
#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define PROPERTIES "org.freedesktop.DBus.Properties"
#define TIMEOUT_MS 30000

static GDBusConnection *a11y_bus(void) {
  static GDBusConnection *bus;
  if (bus != NULL)
    return bus;
  g_autoptr(GError) error = NULL;
  g_autoptr(GDBusConnection) session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(GVariant) reply =
      g_dbus_connection_call_sync(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                  "GetAddress", NULL, NULL, 0, TIMEOUT_MS, NULL, &error);
  g_assert_no_error(error);
  const char *address = NULL;
  g_variant_get(reply, "(&s)", &address);
  bus = g_dbus_connection_new_for_address_sync(address,
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, &error);
  g_assert_no_error(error);
  return bus;
}

/* The reply's one value, or NULL: a widget may go away at any moment. */
static GVariant *call(const char *bus_name, const char *path, const char *interface,
                      const char *method, GVariant *arguments) {
  g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
      a11y_bus(), bus_name, path, interface, method, arguments, NULL, 0, TIMEOUT_MS, NULL, NULL);
  if (reply == NULL || g_variant_n_children(reply) == 0)
    return g_steal_pointer(&reply);
  return g_variant_get_child_value(reply, 0);
}

static char *read_text(const char *bus_name, const char *path, const char *property) {
  g_autoptr(GVariant) boxed =
      call(bus_name, path, PROPERTIES, "Get", g_variant_new("(ss)", ACCESSIBLE, property));
  g_autoptr(GVariant) text = boxed != NULL ? g_variant_get_variant(boxed) : NULL;
  return text != NULL ? g_variant_dup_string(text, NULL) : g_strdup("");
}

void rk_node_free(RkNode *node) {
  g_free(node->bus_name);
  g_free(node->path);
  g_free(node->name);
  g_free(node->window_path);
  g_free(node->window_name);
  g_free(node);
}

static RkNode *read_node(const char *bus_name, const char *path, const RkNode *window) {
  RkNode *node = g_new0(RkNode, 1);
  node->bus_name = g_strdup(bus_name);
  node->path = g_strdup(path);
  node->name = read_text(bus_name, path, "Name");
  node->window_path = g_strdup(window != NULL ? window->path : path);
  node->window_name = g_strdup(window != NULL ? window->name : node->name);
  if (node->name[0] == '\0' || g_str_has_prefix(node->name, "Gtk") ||
      g_str_has_prefix(node->name, "Adw"))
    return node; /* a mere container, which old GTK names after its type */

  g_autoptr(GVariant) role = call(bus_name, path, ACCESSIBLE, "GetRole", NULL);
  g_autoptr(GVariant) states = call(bus_name, path, ACCESSIBLE, "GetState", NULL);
  if (role != NULL && states != NULL) {
    gsize count = 0;
    const guint32 *words = g_variant_get_fixed_array(states, &count, sizeof(guint32));
    node->role = (AtspiRole)g_variant_get_uint32(role);
    node->states = (guint64)words[1] << 32 | words[0];
  }
  return node;
}

static void read_children(GPtrArray *nodes, const char *bus_name, const char *path,
                          const RkNode *window) {
  g_autoptr(GVariant) children = call(bus_name, path, ACCESSIBLE, "GetChildren", NULL);
  const gsize count = children != NULL ? g_variant_n_children(children) : 0;
  for (gsize i = 0; i < count; i++) {
    const char *child = NULL;
    g_variant_get_child(children, window == NULL ? count - 1 - i : i, "(&s&o)", NULL, &child);
    RkNode *node = read_node(bus_name, child, window);
    g_ptr_array_add(nodes, node);
    read_children(nodes, bus_name, child, window != NULL ? window : node);
  }
}

GPtrArray *rk_tree_read(GPid process) {
  GPtrArray *nodes = g_ptr_array_new_with_free_func((GDestroyNotify)rk_node_free);
  g_autoptr(GVariant) applications =
      call("org.a11y.atspi.Registry", ROOT_PATH, ACCESSIBLE, "GetChildren", NULL);
  for (gsize i = 0; applications != NULL && i < g_variant_n_children(applications); i++) {
    const char *bus_name = NULL;
    g_variant_get_child(applications, i, "(&s&o)", &bus_name, NULL);
    g_autoptr(GVariant) owner =
        call("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
             "GetConnectionUnixProcessID", g_variant_new("(s)", bus_name));
    if (owner != NULL && (GPid)g_variant_get_uint32(owner) == process)
      read_children(nodes, bus_name, ROOT_PATH, NULL);
  }
  return nodes;
}

gboolean rk_node_has_state(const RkNode *node, AtspiStateType state) {
  return (node->states >> state & 1) != 0;
}

static RkExtents read_extents(const char *bus_name, const char *path) {
  RkExtents box = {0};
  g_autoptr(GVariant) reply = call(bus_name, path, "org.a11y.atspi.Component", "GetExtents",
                                   g_variant_new("(u)", ATSPI_COORD_TYPE_WINDOW));
  if (reply != NULL)
    g_variant_get(reply, "(iiii)", &box.x, &box.y, &box.width, &box.height);
  return box;
}

RkExtents rk_node_extents(const RkNode *node) {
  return read_extents(node->bus_name, node->path);
}

RkExtents rk_node_window_extents(const RkNode *node) {
  return read_extents(node->bus_name, node->window_path);
}

static gboolean succeeds(const RkNode *node, const char *interface, const char *method,
                         GVariant *arguments) {
  g_autoptr(GVariant) reply = call(node->bus_name, node->path, interface, method, arguments);
  return reply != NULL &&
         (!g_variant_is_of_type(reply, G_VARIANT_TYPE_BOOLEAN) || g_variant_get_boolean(reply));
}

gboolean rk_node_act(const RkNode *node) {
  return succeeds(node, "org.a11y.atspi.Action", "DoAction", g_variant_new("(i)", 0));
}

gboolean rk_node_set_text(const RkNode *node, const char *text) {
  return succeeds(node, "org.a11y.atspi.EditableText", "SetTextContents",
                  g_variant_new("(s)", text));
}

gboolean rk_node_set_value(const RkNode *node, double value) {
  return succeeds(
      node, PROPERTIES, "Set",
      g_variant_new("(ssv)", "org.a11y.atspi.Value", "CurrentValue", g_variant_new_double(value)));
}
