/* A column of cards, filled from the top: the coach, the review and the statistics. All texts
 * are plain, and are copied. */
#pragma once

#include "app/common/widgets/figure.h"

#define RK_TYPE_PANEL (rk_panel_get_type())
G_DECLARE_FINAL_TYPE(RkPanel, rk_panel, RK, PANEL, GtkWidget)

typedef struct {
  const char *label;
  const char *value;  /* at the row's end, or NULL */
  const char *detail; /* a line underneath, or NULL */
  gboolean has_bar;
  double fraction;
  RkTone tone;
  int token; /* not 0: the row can be pointed at and chosen, and the signals carry this */
  const RkFigureSpec *figure; /* under the label, or beside it all if square; or NULL */
  const char *icon;           /* before it all, in the tone's colour; or NULL */
} RkPanelRow;

/* Signals: "pointed" (token, or 0 when the pointer or focus leaves), "chosen" (token), and
 * "filled" (the headline and the gist, described below, which are "" if there is none). */
RkPanel *rk_panel_new(void);

/* What is added between these two takes the place of what the panel held. Cards that come again
 * are reused, so the focus and the scroll position stay. */
void rk_panel_begin(RkPanel *self);
void rk_panel_end(RkPanel *self);

/* In place of adding more: keeps the remaining cards of the last filling. It is for figures that a
 * worker has yet to deliver, so that the panel does not shrink and grow again meanwhile. */
void rk_panel_keep_rest(RkPanel *self);

/* A narrow window shows only two lines of a panel: a headline, and under it the gist. Unless they
 * are set, they come from the first headline card, or the gist from the first text. */
void rk_panel_set_gist(RkPanel *self, const char *gist);
void rk_panel_set_headline(RkPanel *self, const char *headline);

/* A card with a large figure or phrase, and a line under it (or NULL). */
void rk_panel_add_headline(RkPanel *self, const char *headline, const char *detail);

/* Two cards side by side, each with a label and a large value. */
void rk_panel_add_pair(RkPanel *self, const RkPanelRow pair[2]);

/* A small title over what follows. */
void rk_panel_add_heading(RkPanel *self, const char *heading);

/* A card with a sentence or two. */
void rk_panel_add_text(RkPanel *self, const char *text);

/* A card with lines that are already broken, and whose figures line up. */
void rk_panel_add_table(RkPanel *self, const char *lines);

/* Rows that follow one another share a card. */
void rk_panel_add_row(RkPanel *self, const RkPanelRow *row);

/* A card around a figure, which it returns. */
GtkWidget *rk_panel_add_figure(RkPanel *self, const RkFigureSpec *spec);

/* A button across the column, for an action such as "win.try-again". */
void rk_panel_add_button(RkPanel *self, const char *label, const char *action, gboolean is_main);
