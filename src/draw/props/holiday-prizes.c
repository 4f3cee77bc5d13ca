/* Holidays, and the tent to take on one. */
#include "draw/props/drawings.h"

void rk_draw_tent(const RkPen *pen, int variant) {
  rk_pen_line(pen, WOOD, 2.5, "M50 26 L50 5");
  rk_pen_shape(pen, RED, "M51 3 L70 9 L51 16");
  rk_pen_box(pen, GREEN, 0, 83, 100, 10, 5);
  rk_pen_shape(pen, ORANGE, "M50 19 Q33 58 5 85 L95 85 Q67 58 50 19");
  rk_pen_shape(pen, INK, "M50 38 L67 85 L33 85");
  rk_pen_shape(pen, LEMON, "M50 38 Q42 62 24 74 L35 85 Q47 66 50 38");
  rk_pen_shape(pen, LEMON, "M50 38 Q58 62 76 74 L65 85 Q53 66 50 38");
}

void rk_draw_ski_holiday(const RkPen *pen, int variant) {
  rk_pen_shape(pen, BLUE, "M1 62 L27 4 L62 78");
  rk_pen_shape(pen, WHITE, "M27 4 L38 27 L31 24 L26 31 L22 24 L16 28");
  rk_pen_shape(pen, ICE, "M1 58 L99 92 L99 99 L1 99");
  rk_pen_line(pen, GOLD, 4.5, "M20 64 L80 85 Q91 88 95 79");
  rk_pen_line(pen, NAVY, 10, "M50 41 L65 56 L54 69");
  rk_pen_line(pen, RED, 14, "M51 39 L69 29");
  rk_pen_line(pen, SILVER, 2, "M82 47 L27 50 M33 46 L33 53");
  rk_pen_line(pen, RED, 6, "M68 31 L70 45 L81 47");
  rk_pen_disc(pen, WHITE, 72, 6, 4);
  rk_pen_disc(pen, SAND, 81, 20, 10);
  rk_pen_shape(pen, GREEN, "M70 21 C66 7 85 3 90 14");
  rk_pen_box(pen, IRON, 81, 16, 11, 6, 3);
}

static void arch(const RkPen *pen, double x, double y) {
  rk_pen_enter(pen, x, y, 1, 0);
  rk_pen_shape(pen, FLAT | BROWN, "M-4.5 0 L-4.5 -9 C-4.5 -15 4.5 -15 4.5 -9 L4.5 0");
  rk_pen_leave(pen);
}

/* The Colosseum. */
void rk_draw_rome(const RkPen *pen, int variant) {
  rk_pen_shape(pen, WOOD, "M50 31 Q76 28 92 35 L92 60 L50 60");
  rk_pen_shape(pen, SAND, "M3 86 L3 22 Q26 11 54 13 L58 24 L65 26 L69 43 L97 46 L97 86");
  rk_pen_line(pen, FLAT | WOOD, 2.5, "M5 44 Q36 39 68 43 M5 65 Q50 60 95 65");
  for (int i = 0; i < 6; i++) {
    const double x = 12.5 + 15 * i;
    const double bow = 0.45 * (i - 2.5) * (i - 2.5);
    arch(pen, x, 84);
    arch(pen, x, 60 + bow);
    if (i < 3)
      arch(pen, x + 2, 36 + bow);
  }
  rk_pen_box(pen, GREEN, 0, 84, 34, 9, 2);
  rk_pen_box(pen, WHITE, 33, 84, 34, 9, 0);
  rk_pen_box(pen, RED, 66, 84, 34, 9, 2);
}

/* A shrine's gate before Mount Fuji. */
void rk_draw_tokyo(const RkPen *pen, int variant) {
  rk_pen_disc(pen, PINK, 76, 22, 19);
  rk_pen_shape(pen, BLUE, "M0 70 Q26 46 37 8 L57 8 Q70 46 100 70");
  rk_pen_shape(pen, WHITE, "M37 8 L57 8 L66 30 L58 26 L53 34 L46 26 L39 34 L35 26 L29 30");
  rk_pen_shape(pen, RED, "M28 54 L36 54 L34 98 L24 98");
  rk_pen_shape(pen, RED, "M72 54 L64 54 L66 98 L76 98");
  rk_pen_box(pen, RED, 46, 54, 8, 14, 0);
  rk_pen_box(pen, RED, 15, 66, 70, 8, 1);
  rk_pen_shape(pen, RED, "M8 43 Q50 52 92 43 L87 56 Q50 61 13 56");
}

void rk_draw_safari(const RkPen *pen, int variant) {
  static const RkPoint spots[] = {{58, 30}, {55, 41}, {51, 53}, {42, 59},
                                  {31, 58}, {53, 64}, {34, 67}};
  rk_pen_disc(pen, ORANGE, 24, 28, 20);
  rk_pen_box(pen, GREEN, 4, 92, 92, 8, 4);
  rk_pen_line(pen, BROWN, 2, "M24 59 Q15 62 15 74 M60 11 L58 3 M66 10 L66 3");
  rk_pen_shape(pen, GOLD, "M57 15 Q48 15 47 8 Q55 7 59 12");
  rk_pen_shape(pen, GOLD,
               "M23 94 L22 62 Q23 50 44 48 L56 14 Q61 5 70 10 L85 19 Q88 28 79 28 L67 26 L63 62 "
               "L62 94 L54 94 L52 73 L34 74 L31 94");
  for (size_t i = 0; i < G_N_ELEMENTS(spots); i++)
    rk_pen_disc(pen, FLAT | BROWN, spots[i].x, spots[i].y, 3.6);
  rk_pen_disc(pen, FLAT | INK, 68, 16, 2);
  rk_pen_line(pen, BROWN, 2.5, "M83 92 L83 66 M83 78 L90 66");
  rk_pen_shape(pen, GREEN, "M68 66 C70 50 98 50 100 66");
}
