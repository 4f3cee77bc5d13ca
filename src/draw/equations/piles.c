#include "draw/equations/piles.h"

#include <math.h>

#define TOUCH_SIZE 44.0
#define SMALLEST 5.0
#define STRING_LENGTH 0.45 /* this and the next, as shares of a box's size */
#define GAP 0.2

/* Stacks a term's pieces in columns up to `height`, from the origin upwards and to the right.
 * Returns the bounds of them all. */
static RkRect stack(RkPiles *piles, const RkExpression *expression, RkTerm term, double size,
                    double height) {
  const double foot = expression->terms[term] < 0 ? round(STRING_LENGTH * size) : 0;
  RkRect column = {0};
  double top = 0;
  for (RkPieceKind kind = 0; kind < RK_N_PIECE_KINDS; kind++) {
    const RkPoint extent = rk_piece_size(kind, size);
    const int count = rk_piece_worth(kind).term == term ? rk_piece_count(kind, expression) : 0;
    for (int number = 0; number < count; number++) {
      if (column.width == 0 || extent.y - column.y > height)
        column = (RkRect){column.x + column.width, -foot, extent.x};
      column.y -= extent.y;
      top = fmin(top, column.y);
      piles->pieces[piles->count++] = (RkPlacedPiece){
          kind,
          number,
          {column.x + floor((column.width - extent.x) / 2), column.y, extent.x, extent.y}};
    }
  }
  return (RkRect){0, top, column.x + column.width, -top};
}

static int count_terms(const RkExpression *expression) {
  int count = 0;
  for (RkTerm term = 0; term < RK_N_TERMS; term++)
    count += expression->terms[term] != 0;
  return count;
}

static void shift(RkPiles *piles, int first, double dx, double dy) {
  for (int i = first; i < piles->count; i++) {
    piles->pieces[i].bounds.x += dx;
    piles->pieces[i].bounds.y += dy;
  }
}

/* Sets the piles side by side in the middle of `space`. False if they are too wide for it. */
static bool arrange(RkPiles *piles, const RkExpression *expression, RkRect space, double size,
                    double height) {
  const double least = fmin(TOUCH_SIZE, floor(space.width / MAX(1, count_terms(expression))));
  double width = 0;
  piles->count = 0;
  for (RkTerm term = 0; term < RK_N_TERMS; term++) {
    const int first = piles->count;
    const RkRect pile = stack(piles, expression, term, size, height);
    const double room = pile.width > 0 ? fmax(least, pile.width + round(GAP * size)) : 0;
    const double tall = fmin(space.height, fmax(TOUCH_SIZE, pile.height + 4));
    shift(piles, first, width + floor((room - pile.width) / 2), 0);
    piles->piles[term] = (RkRect){width, space.y + space.height - tall, room, tall};
    width += room;
  }
  const double left = space.x + floor((space.width - width) / 2);
  shift(piles, 0, left, space.y + space.height);
  for (RkTerm term = 0; term < RK_N_TERMS; term++)
    piles->piles[term].x += left;
  return width <= space.width;
}

double rk_piles_fit(const RkExpression *expression, RkRect space, double most) {
  RkPiles piles;
  /* Half the height leaves room for a box to open. */
  double size = floor(fmin(most, space.height / 2));
  while (size > SMALLEST && !arrange(&piles, expression, space, size, space.height))
    size--;
  return fmax(size, SMALLEST);
}

/* As low as the width allows, since what lies in a row is easiest to count. */
RkPiles rk_piles(const RkExpression *expression, RkRect space, double size) {
  g_return_val_if_fail(size >= SMALLEST, (RkPiles){0});
  RkPiles piles;
  double height = (expression->terms[RK_TERM_UNITS] < 0 ? 1.3 : 1.05) * size;
  while (!arrange(&piles, expression, space, size, height) && height < space.height)
    height = fmin(height + size / 4, space.height);
  return piles;
}

const RkPlacedPiece *rk_piles_find(const RkPiles *piles, RkPieceKind kind, int number) {
  for (int i = 0; i < piles->count; i++)
    if (piles->pieces[i].kind == kind && piles->pieces[i].number == number)
      return &piles->pieces[i];
  return NULL;
}

const RkPlacedPiece *rk_piles_nearest(const RkPiles *piles, RkPoint point) {
  const RkPlacedPiece *nearest = NULL;
  double least = HUGE_VAL;
  for (int i = 0; i < piles->count; i++) {
    const RkRect bounds = piles->pieces[i].bounds;
    const double distance =
        hypot(fmax(0, fabs(point.x - rk_rect_center_x(bounds)) - bounds.width / 2),
              fmax(0, fabs(point.y - rk_rect_center_y(bounds)) - bounds.height / 2));
    if (distance < least) {
      least = distance;
      nearest = &piles->pieces[i];
    }
  }
  return nearest;
}
