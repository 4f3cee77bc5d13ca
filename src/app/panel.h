/* A column of cards, filled from the top: the coach, the review and the statistics. All texts
 * are plain, and are copied. */
#pragma once

#include "app/figure.h"

#define RK_TYPE_PANEL (rk_panel_get_type())
G_DECLARE_FINAL_TYPE(RkPanel, rk_panel, RK, PANEL, GtkWidget)

typedef struct {
  const char *label;
  const char *value;  /* at the row's end, or NULL */
  const char *detail; /* a line underneath, or NULL */
  gboolean has_bar;
  double fraction;
  RkTone tone;
  int token;          /* not 0: the row can be pointed at and chosen, and the signals carry this */
  GtkWidget *picture; /* under the label, or NULL; the row takes it */
} RkPanelRow;

/* Signals: "pointed" (token, or 0 when the pointer or focus leaves) and "chosen" (token). */
RkPanel *rk_panel_new(void);

/* Empties it. If the row that had the focus is added again, it gets the focus back. */
void rk_panel_clear(RkPanel *self);

/* A card with a large figure or phrase, and a line under it (or NULL). */
void rk_panel_add_headline(RkPanel *self, const char *headline, const char *detail);

/* A small title over what follows. */
void rk_panel_add_heading(RkPanel *self, const char *heading);

/* A card with a sentence or two. */
void rk_panel_add_text(RkPanel *self, const char *text);

/* Rows that follow one another share a card. */
void rk_panel_add_row(RkPanel *self, const RkPanelRow *row);

/* A card around a figure, or any widget. */
void rk_panel_add_card(RkPanel *self, GtkWidget *child);

/* A widget without a card, such as a button. */
void rk_panel_add_widget(RkPanel *self, GtkWidget *child);
