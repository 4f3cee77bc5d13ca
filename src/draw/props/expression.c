#include "draw/props/expression.h"

/* These two draw an eye of radius 10 around the origin. `side` is -1 for the left and 1 for the
 * right. */
static void draw_pupil(const RkPen *pen, RkFace face, const RkEyes *eyes, int side) {
  if (face == RK_FACE_HAPPY) {
    rk_pen_line(pen, FLAT | eyes->pupil, 3.8, "M-5.5 2.5 C-4 -5 4 -5 5.5 2.5");
    return;
  }
  const RkPoint at = face == RK_FACE_THINKING ? (RkPoint){3, -3}
                     : face == RK_FACE_SAD    ? (RkPoint){-side, 2.8}
                                              : (RkPoint){-0.8 * side, 0.5};
  rk_pen_disc(pen, FLAT | eyes->pupil, at.x, at.y, 5.6);
  rk_pen_disc(pen, FLAT | WHITE, at.x - 1.8, at.y - 2, 1.8);
}

static void draw_brow(const RkPen *pen, RkFace face, const RkEyes *eyes, int side) {
  const bool is_raised = face == RK_FACE_THINKING && side > 0;
  const double slant = face == RK_FACE_SAD ? -24 : is_raised ? -8 : eyes->scowl;
  const double height = is_raised ? 13.5 : slant > 0 ? 9.5 : 12;
  rk_pen_enter(pen, 0, 0, 1, -side * slant);
  rk_pen_enter(pen, 0, -height, 1, 0);
  if (slant > 0)
    rk_pen_line(pen, FLAT | eyes->brow, 4.6, "M-9 0 L9 0");
  else
    rk_pen_line(pen, FLAT | eyes->brow, 2.8, "M-6 0.5 Q0 -2.5 6 0.5");
  rk_pen_leave(pen);
  rk_pen_leave(pen);
}

void rk_pen_eyes(const RkPen *pen, RkFace face, RkEyes eyes) {
  for (int side = -1; side <= 1; side += 2) {
    rk_pen_enter(pen, eyes.x + side * eyes.spread, eyes.y, eyes.radius / 10, 0);
    if (eyes.white != 0)
      rk_pen_disc(pen, eyes.white, 0, 0, 10);
    draw_pupil(pen, face, &eyes, side);
    draw_brow(pen, face, &eyes, side);
    if (face == RK_FACE_SAD && side > 0)
      rk_pen_shape(pen, SKY, "M8 7 C17 18 12 20 8 20 C4 20 0 18 8 7");
    rk_pen_leave(pen);
  }
}

void rk_pen_mouth(const RkPen *pen, RkFace face, unsigned color, double x, double y, double width) {
  static const char *const lips[] = {
      [RK_FACE_CALM] = "M-8 -1 Q0 5.5 8 -1",
      [RK_FACE_THINKING] = "M-6 2.5 Q-3 -0.5 0 1 Q3 2.5 6 -0.5",
      [RK_FACE_SAD] = "M-7 4 Q0 -3.5 7 4",
  };
  rk_pen_enter(pen, x, y, width / 20, 0);
  if (face != RK_FACE_HAPPY) {
    rk_pen_line(pen, FLAT | color, 2.8, lips[face]);
  } else {
    rk_pen_shape(pen, FLAT | color, "M-10 -3.5 Q0 -2 10 -3.5 C9 10.5 -9 10.5 -10 -3.5");
    if (color == INK) {
      rk_pen_shape(pen, FLAT | WHITE, "M-7.8 -1.8 Q0 -1 7.8 -1.8 L7 0.6 L-7 0.6");
      rk_pen_oval(pen, FLAT | PINK, 0, 4, 3.8, 1.8);
    }
  }
  rk_pen_leave(pen);
}
