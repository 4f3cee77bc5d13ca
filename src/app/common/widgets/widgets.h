/* Small things that many widgets need. */
#pragma once

#include <gtk/gtk.h>

/* The resource of a .ui file, from its path under src/app. List it in data/reckoner.gresource.xml.
 */
#define RK_UI(path) "/io/github/reckoner_games/Reckoner/" path

/* Plain text that wraps, at the start of its line. `css_class` may be NULL. */
GtkWidget *rk_label_new(const char *text, const char *css_class);
void rk_label_set_text(GtkWidget *label, const char *text);

/* A button under a board. A click leaves the focus where the game's keys work. */
GtkWidget *rk_pill_button_new(const char *label, gboolean is_main);

/* An icon button whose tooltip is also its accessible name. */
GtkWidget *rk_icon_button_new(const char *icon, const char *name);

/* Linked icon buttons that go back and forward. They keep their order in every language. */
GtkWidget *rk_steppers_new(void);
GtkWidget *rk_steppers_add(GtkWidget *steppers, const char *icon, const char *name);

void rk_widget_set_name(GtkWidget *widget, const char *accessible_name);
void rk_widget_set_class(GtkWidget *widget, const char *css_class, gboolean present);
void rk_widget_unparent_children(GtkWidget *widget);

/* Has a widget with one child ask for no less than that child's natural width, so that labels in it
 * are never cut short. */
void rk_widget_keep_whole(GtkWidget *bin);

/* Whether the window's focus is on `widget` or inside it. */
gboolean rk_widget_holds_focus(GtkWidget *widget);

/* Scrolls `child` up and down, following the focus. */
GtkWidget *rk_scroller_new(GtkWidget *child);

/* A drop-down list. Its button can shrink, while its list shows each choice whole. `choices` may be
 * NULL. */
GtkWidget *rk_drop_down_new(const char *const *choices, const char *accessible_name);

/* For a popover that is about to open on `parent`. Without this, closing it would give the focus to
 * the window's first button, which is New Game. */
void rk_popover_return_focus(GtkPopover *popover, GtkWidget *parent);

/* For a popover that has just closed. It leaves its parent a moment later, since GTK is still
 * hiding it and one of its buttons may have yet to act. */
void rk_popover_discard(GtkPopover *popover);
