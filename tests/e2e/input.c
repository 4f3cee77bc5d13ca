#include "e2e/input.h"

#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

#define PULL_STEPS 6
#define UNICODE_KEYSYMS 0x1000000

/* A window may go away between two requests. */
static int ignore_error(Display *display, XErrorEvent *error) {
  return 0;
}

static Display *server(void) {
  static Display *display;
  if (display == NULL) {
    display = XOpenDisplay(NULL);
    g_assert_nonnull(display);
    XSetErrorHandler(ignore_error);
    XAutoRepeatOff(display);
  }
  return display;
}

static Atom atom(const char *name) {
  return XInternAtom(server(), name, False);
}

static char *read_property(Window window, Atom property) {
  Atom type = None;
  int format = 0;
  unsigned long length = 0;
  unsigned long left = 0;
  unsigned char *bytes = NULL;
  XGetWindowProperty(server(), window, property, 0, G_MAXINT16, False, AnyPropertyType, &type,
                     &format, &length, &left, &bytes);
  char *text = g_strdup((const char *)bytes);
  XFree(bytes);
  return text;
}

static gboolean has_title(Window window, const char *title) {
  g_autofree char *name = read_property(window, atom("_NET_WM_NAME"));
  return g_strcmp0(name, title) == 0;
}

static Window find_window(const char *title, XWindowAttributes *attributes) {
  Window root = None;
  Window parent = None;
  Window *children = NULL;
  unsigned count = 0;
  XQueryTree(server(), DefaultRootWindow(server()), &root, &parent, &children, &count);
  Window found = None;
  while (found == None && count > 0) {
    const Window window = children[--count];
    if (XGetWindowAttributes(server(), window, attributes) && attributes->map_state == IsViewable &&
        !attributes->override_redirect && (title == NULL || has_title(window, title)))
      found = window;
  }
  XFree(children);
  return found;
}

RkExtents rk_input_window(const char *title) {
  XWindowAttributes window;
  if (find_window(title, &window) == None)
    return (RkExtents){0};
  return (RkExtents){window.x, window.y, window.width, window.height};
}

void rk_input_resize(const char *title, int width, int height) {
  XWindowAttributes attributes;
  XResizeWindow(server(), find_window(title, &attributes), (unsigned)width, (unsigned)height);
  XSync(server(), False);
}

void rk_input_close(const char *title) {
  XWindowAttributes attributes;
  XEvent event = {.xclient = {.type = ClientMessage,
                              .window = find_window(title, &attributes),
                              .message_type = atom("WM_PROTOCOLS"),
                              .format = 32}};
  event.xclient.data.l[0] = (long)atom("WM_DELETE_WINDOW");
  XSendEvent(server(), event.xclient.window, False, NoEventMask, &event);
  XSync(server(), False);
}

void rk_input_set_state(const char *title, RkWindowState state) {
  const Atom maximized[] = {atom("_NET_WM_STATE_MAXIMIZED_VERT"),
                            atom("_NET_WM_STATE_MAXIMIZED_HORZ")};
  const Atom minimized = atom("_NET_WM_STATE_HIDDEN");
  const int counts[] = {
      [RK_WINDOW_ORDINARY] = 0, [RK_WINDOW_MAXIMIZED] = 2, [RK_WINDOW_MINIMIZED] = 1};
  XWindowAttributes attributes;
  XChangeProperty(server(), find_window(title, &attributes), atom("_NET_WM_STATE"), XA_ATOM, 32,
                  PropModeReplace,
                  (const unsigned char *)(state == RK_WINDOW_MAXIMIZED ? maximized : &minimized),
                  counts[state]);
  XSync(server(), False);
}

gboolean rk_input_is_maximized(const char *title) {
  XWindowAttributes attributes;
  Atom type = None;
  int format = 0;
  unsigned long count = 0;
  unsigned long left = 0;
  Atom *states = NULL;
  XGetWindowProperty(server(), find_window(title, &attributes), atom("_NET_WM_STATE"), 0,
                     G_MAXINT16, False, XA_ATOM, &type, &format, &count, &left,
                     (unsigned char **)&states);
  gboolean found = FALSE;
  for (unsigned long i = 0; i < count; i++)
    found |= states[i] == atom("_NET_WM_STATE_MAXIMIZED_VERT");
  XFree(states);
  return found;
}

void rk_input_move(RkScreenPoint point) {
  XTestFakeMotionEvent(server(), -1, point.x, point.y, CurrentTime);
  XSync(server(), False);
}

void rk_input_button(RkPointerButton button, gboolean down) {
  XTestFakeButtonEvent(server(), button, down, CurrentTime);
  XSync(server(), False);
}

void rk_input_click(RkScreenPoint point, RkPointerButton button) {
  rk_input_move(point);
  rk_input_button(button, TRUE);
  rk_input_button(button, FALSE);
}

void rk_input_pull(RkScreenPoint from, RkScreenPoint to) {
  rk_input_move(from);
  rk_input_button(RK_BUTTON_LEFT, TRUE);
  for (int i = 1; i <= PULL_STEPS; i++)
    rk_input_move((RkScreenPoint){from.x + (to.x - from.x) * i / PULL_STEPS,
                                  from.y + (to.y - from.y) * i / PULL_STEPS});
}

/* There is no window manager to do it. */
static void focus_topmost(void) {
  XWindowAttributes attributes;
  const Window topmost = find_window(NULL, &attributes);
  Window focus = None;
  int revert = 0;
  XGetInputFocus(server(), &focus, &revert);
  if (topmost != None && focus != topmost)
    XSetInputFocus(server(), topmost, RevertToPointerRoot, CurrentTime);
}

static void press_together(const KeyCode *keycodes, int count) {
  for (int i = 0; i < 2 * count; i++)
    XTestFakeKeyEvent(server(), keycodes[i < count ? i : 2 * count - 1 - i], i < count,
                      CurrentTime);
  XSync(server(), False);
}

/* Looks in the server's map as it is now, and gives a missing symbol an unused key for good. */
static KeyCode find_key(KeySym symbol, gboolean *shifted) {
  int first = 0;
  int last = 0;
  int width = 0;
  XDisplayKeycodes(server(), &first, &last);
  KeySym *map = XGetKeyboardMapping(server(), (KeyCode)first, last - first + 1, &width);
  int found = 0;
  int unused = 0;
  for (int key = last; key > first; key--) {
    const KeySym *symbols = map + (ptrdiff_t)(key - first) * width;
    if (symbols[0] == symbol || symbols[1] == symbol) {
      found = key;
      *shifted = symbols[0] != symbol;
    }
    if (symbols[0] == NoSymbol && symbols[1] == NoSymbol)
      unused = key;
  }
  XFree(map);
  if (found != 0)
    return (KeyCode)found;
  g_assert_cmpint(unused, !=, 0);
  XChangeKeyboardMapping(server(), unused, 2, (KeySym[]){symbol, symbol}, 1);
  *shifted = FALSE;
  return (KeyCode)unused;
}

static void press_symbols(const KeySym *symbols, int count) {
  KeyCode keycodes[8];
  int n_keycodes = 0;
  for (int i = 0; i < count; i++) {
    gboolean shifted = FALSE;
    const KeyCode keycode = find_key(symbols[i], &shifted);
    if (shifted)
      keycodes[n_keycodes++] = find_key(XK_Shift_L, &shifted);
    keycodes[n_keycodes++] = keycode;
  }
  press_together(keycodes, n_keycodes);
}

static KeySym symbol_named(const char *name) {
  static const struct {
    const char *name;
    KeySym symbol;
  } modifiers[] = {{"ctrl", XK_Control_L}, {"shift", XK_Shift_L}, {"alt", XK_Alt_L}};
  for (size_t i = 0; i < G_N_ELEMENTS(modifiers); i++)
    if (g_str_equal(name, modifiers[i].name))
      return modifiers[i].symbol;
  g_assert_cmpuint(XStringToKeysym(name), !=, NoSymbol);
  return XStringToKeysym(name);
}

void rk_input_keys(const char *keys) {
  focus_topmost();
  g_auto(GStrv) chords = g_strsplit(keys, " ", -1);
  for (char **chord = chords; *chord != NULL; chord++) {
    KeySym symbols[4];
    g_auto(GStrv) names = g_strsplit(*chord, "+", G_N_ELEMENTS(symbols));
    int count = 0;
    for (; names[count] != NULL; count++)
      symbols[count] = symbol_named(names[count]);
    press_symbols(symbols, count);
  }
}

void rk_input_keycode(guint keycode, gboolean with_control) {
  gboolean shifted = FALSE;
  const KeyCode keycodes[] = {find_key(XK_Control_L, &shifted), (KeyCode)keycode};
  focus_topmost();
  press_together(with_control ? keycodes : keycodes + 1, with_control ? 2 : 1);
}

void rk_input_layout(const char *layout) {
  g_autofree char *command = g_strconcat("setxkbmap ", layout, NULL);
  int status = 1;
  g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL) && status == 0);
}

void rk_input_type(const char *text) {
  focus_topmost();
  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    const gunichar character = g_utf8_get_char(text);
    const KeySym symbol = character < 0x100 ? character : UNICODE_KEYSYMS + character;
    press_symbols(&symbol, 1);
  }
}

static void wait_for_event(Window window, int type) {
  XEvent event;
  do
    XNextEvent(server(), &event);
  while (event.type != type || event.xany.window != window ||
         (type == PropertyNotify && event.xproperty.state != PropertyNewValue));
}

/* Deletes the property, which asks for the next piece of a long text. */
static Atom take_piece(Window window, Atom property, GString *text) {
  Atom type = None;
  int format = 0;
  unsigned long length = 0;
  unsigned long left = 0;
  unsigned char *bytes = NULL;
  XGetWindowProperty(server(), window, property, 0, G_MAXINT32 / 4, True, AnyPropertyType, &type,
                     &format, &length, &left, &bytes);
  if (type != None && type != atom("INCR"))
    g_string_append_len(text, (const char *)bytes, (gssize)length);
  XFree(bytes);
  return type;
}

char *rk_input_clipboard(void) {
  const Atom clipboard = atom("CLIPBOARD");
  const Window window =
      XCreateSimpleWindow(server(), DefaultRootWindow(server()), 0, 0, 1, 1, 0, 0, 0);
  XSelectInput(server(), window, PropertyChangeMask);
  XConvertSelection(server(), clipboard, atom("UTF8_STRING"), clipboard, window, CurrentTime);
  wait_for_event(window, SelectionNotify);
  GString *text = g_string_new(NULL);
  const Atom type = take_piece(window, clipboard, text);
  for (gboolean has_more = type == atom("INCR"); has_more;) {
    const gsize before = text->len;
    wait_for_event(window, PropertyNotify);
    take_piece(window, clipboard, text);
    has_more = text->len > before;
  }
  XDestroyWindow(server(), window);
  return g_string_free(text, type == None);
}
