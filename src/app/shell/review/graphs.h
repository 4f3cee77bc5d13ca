/* The review's graphs: one for each part of a game. A click on one goes to that move. */
#pragma once

#include "app/common/play/session.h"

#define RK_TYPE_REVIEW_GRAPHS (rk_review_graphs_get_type())
G_DECLARE_FINAL_TYPE(RkReviewGraphs, rk_review_graphs, RK, REVIEW_GRAPHS, GObject)

RkReviewGraphs *rk_review_graphs_new(RkSession *session);

typedef enum {
  RK_GRAPH_ON_SHOW, /* of the part that the position on show is in, with a cursor there */
  RK_GRAPHS_OF_OTHER_PARTS,
} RkGraphChoice;

/* Each filling of the panel has to add both. */
void rk_review_graphs_add(RkReviewGraphs *self, RkPanel *panel, const RkReview *review,
                          RkGraphChoice choice);
