/* Shares the window between the games and the side pane. AdwFlap is deprecated from libadwaita 1.4
 * on, and knows only two of these three places. */
#pragma once

#include <gtk/gtk.h>

#define RK_TYPE_SPLIT (rk_split_get_type())
G_DECLARE_FINAL_TYPE(RkSplit, rk_split, RK, SPLIT, GtkWidget)

typedef enum {
  RK_PANE_BESIDE, /* at its least width */
  RK_PANE_UNDER,  /* at its least height */
  RK_PANE_OVER,   /* covering the games, which stay mapped but take no input */
} RkPanePlace;

RkSplit *rk_split_new(GtkWidget *games, GtkWidget *pane);
void rk_split_place_pane(RkSplit *self, RkPanePlace place);
