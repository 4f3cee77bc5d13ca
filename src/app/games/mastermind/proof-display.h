/* A proof on the board, one link at a time: for hints, and for the solution of a puzzle. */
#pragma once

#include "app/games/mastermind/code-view.h"
#include "model/reasoner/proof.h"

/* Lights the rows of a link, and lays what it supposes over the notes. */
void rk_display_link(RkCodeEditor *editor, const RkCodePosition *position, const RkProof *proof,
                     int link);
void rk_display_no_link(RkCodeEditor *editor);

/* Lights all the rows of the step that begins with link `first`, and scrolls to them. */
void rk_display_rows(RkCodeEditor *editor, const RkCodePosition *position, const RkProof *proof,
                     int first);

/* These are translated and newly allocated. */

/* A paragraph for each link from `first` up to `end`. */
char *rk_word_links(const RkCodePosition *position, const RkProof *proof, int first, int end);

/* A link, with how far along the proof it is if there are several. */
char *rk_word_numbered_link(const RkCodePosition *position, const RkProof *proof, int link);

/* "Look at rows 1 and 2." */
char *rk_word_where_to_look(const bool *rows, int n_rows);
