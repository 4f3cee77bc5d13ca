/* Prizes to play, look through or wear. */
#include "draw/props/drawings.h"

void rk_draw_roller_skates(const RkPen *pen, int variant) {
  rk_pen_box(pen, GOLD, 84, 70, 12, 13, 4);
  rk_pen_box(pen, SILVER, 14, 68, 70, 11, 3);
  rk_pen_shape(pen, PINK, "M14 7 L52 4 C50 38 60 40 76 45 Q94 50 92 68 L10 68 C4 52 17 42 14 7");
  rk_pen_shape(pen, FLAT | WHITE, "M73 45.5 Q92 50 91 67 L70 67 Q66 54 73 45.5");
  rk_pen_box(pen, WHITE, 11, 2, 44, 10, 5);
  rk_pen_line(pen, WHITE, 2.8, "M41 21 L52 20 M42 32 L54 29 M48 43 L57 36 M58 48 L64 41");
  rk_pen_star(pen, GOLD, 27, 46, 11, 5);
  rk_pen_box(pen, PURPLE, 8, 65, 86, 7, 3);
  for (int i = 0; i < 2; i++) {
    rk_pen_disc(pen, TEAL, 26 + 42 * i, 86, 13);
    rk_pen_disc(pen, WHITE, 26 + 42 * i, 86, 4.5);
  }
}

void rk_draw_guitar(const RkPen *pen, int variant) {
  rk_pen_enter(pen, 48, 51, 0.98, 42);
  rk_pen_shape(pen, ORANGE,
               "M0 -12 C22 -12 21 2 17 9 C14 17 27 22 26 35 C25 57 -25 57 -26 35 C-27 22 -14 17 "
               "-17 9 C-21 2 -22 -12 0 -12");
  rk_pen_line(pen, SILVER, 2.5, "M-10 -56 L10 -56 M-10 -49 L10 -49");
  rk_pen_box(pen, BROWN, -4.5, -46, 9, 50, 0);
  rk_pen_box(pen, WOOD, -7, -61, 14, 18, 3);
  rk_pen_disc(pen, CREAM, 0, 10, 10.5);
  rk_pen_disc(pen, FLAT | INK, 0, 10, 7.5);
  rk_pen_box(pen, BROWN, -11, 31, 22, 6, 2);
  rk_pen_line(pen, FLAT | CREAM, 0.9, "M-2.4 -46 L-2.4 33 M0 -46 L0 33 M2.4 -46 L2.4 33");
  rk_pen_leave(pen);
}

void rk_draw_camera(const RkPen *pen, int variant) {
  rk_pen_box(pen, RED, 11, 19, 14, 10, 2);
  rk_pen_shape(pen, SILVER, "M31 28 L38 13 L64 13 L71 28");
  rk_pen_box(pen, SILVER, 2, 26, 96, 60, 9);
  rk_pen_box(pen, BLUE, 2, 42, 96, 34, 0);
  rk_pen_box(pen, LEMON, 77, 30, 15, 8, 2);
  rk_pen_disc(pen, WHITE, 51, 57, 25);
  rk_pen_disc(pen, IRON, 51, 57, 19);
  rk_pen_disc(pen, SKY, 51, 57, 12);
  rk_pen_disc(pen, FLAT | WHITE, 46.5, 52.5, 4);
}

void rk_draw_telescope(const RkPen *pen, int variant) {
  rk_pen_line(pen, WOOD, 4.5, "M50 56 L28 96 M50 56 L72 96 M50 56 L50 94");
  rk_pen_enter(pen, 50, 39, 1, -27);
  rk_pen_box(pen, GOLD, -50, -5, 16, 10, 2);
  rk_pen_box(pen, WHITE, -38, -9, 26, 18, 2);
  rk_pen_box(pen, BLUE, -16, -12, 52, 24, 2);
  rk_pen_line(pen, FLAT | SKY, 3, "M-10 -6 L28 -6");
  rk_pen_box(pen, GOLD, 33, -15, 13, 30, 3);
  rk_pen_leave(pen);
  rk_pen_disc(pen, GOLD, 50, 54, 7);
  rk_pen_star(pen, LEMON, 19, 16, 13, 5);
}

void rk_draw_watch(const RkPen *pen, int variant) {
  rk_pen_box(pen, BRASS, 33, 1, 34, 98, 7);
  rk_pen_line(pen, FLAT | BROWN, 1.6, "M34 9 L66 9 M34 16 L66 16 M34 84 L66 84 M34 91 L66 91");
  rk_pen_box(pen, GOLD, 78, 44, 10, 12, 2);
  rk_pen_disc(pen, GOLD, 50, 50, 32);
  rk_pen_disc(pen, WHITE, 50, 50, 24);
  rk_pen_spokes(pen, FLAT | BRASS, 2, 50, 50, 21, 12);
  rk_pen_disc(pen, FLAT | WHITE, 50, 50, 17);
  rk_pen_line(pen, FLAT | INK, 3.6, "M40 43 L50 50 L62 37");
  rk_pen_disc(pen, FLAT | RED, 50, 50, 3);
}

void rk_draw_ring(const RkPen *pen, int variant) {
  rk_pen_ring(pen, GOLD, 9, 50, 68, 26);
  rk_pen_shape(pen, GOLD, "M33 30 L67 30 L59 46 L41 46");
  rk_pen_shape(pen, SKY, "M35 2 L65 2 L78 16 L50 42 L22 16");
  rk_pen_shape(pen, FLAT | ICE, "M50 3 L61 16 L50 40 L39 16");
  rk_pen_shape(pen, FLAT | WHITE, "M35.5 3 L39 16 L23.5 16");
  rk_pen_line(pen, FLAT | NAVY, 1.2,
              "M23 16 L77 16 M35 3 L39 16 L50 41 L61 16 L65 3 M39 16 L50 3 L61 16");
  rk_pen_star(pen, WHITE, 88, 34, 10, 4);
  rk_pen_star(pen, WHITE, 12, 35, 7.5, 4);
}
