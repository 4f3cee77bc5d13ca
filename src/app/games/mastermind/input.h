/* What clicks, drags and keys do on the Mastermind board. The owner is an RkCodeView. */
#pragma once

#include "app/common/play/game-view.h"
#include "model/mastermind/score-text.h"

void rk_code_input_activate(gpointer owner, int spot);
void rk_code_input_secondary(gpointer owner, int spot);
void rk_code_input_focused(gpointer owner, int spot);
gboolean rk_code_input_arrow(gpointer owner, int spot, GtkDirectionType direction);
gboolean rk_code_input_drag_begin(gpointer owner, int spot, double x, double y);
void rk_code_input_drag_move(gpointer owner, double x, double y);
void rk_code_input_drag_end(gpointer owner, double x, double y, gboolean cancelled);
void rk_code_input_scroll(gpointer owner, double dy);
gboolean rk_code_input_key(RkGameView *view, const RkKey *key);

/* The character that a key adds to a score being typed, or 0 if the key has another use. */
gunichar rk_code_input_score_character(const RkKey *key, const RkScoreTyping *typing, int n_places);
