/* Prizes on wheels and on water. */
#include "draw/props/drawings.h"

static void wheel(const RkPen *pen, double x, double y, double radius) {
  rk_pen_disc(pen, IRON, x, y, radius);
  rk_pen_disc(pen, WHITE, x, y, radius / 2);
}

static void water(const RkPen *pen, double y) {
  rk_pen_enter(pen, 0, y, 1, 0);
  rk_pen_shape(
      pen, SKY,
      "M1 -2 Q13 6 25 -2 Q38 6 50 -2 Q62 6 75 -2 Q87 6 99 -2 Q99 13 88 13 L12 13 Q1 13 1 -2");
  rk_pen_leave(pen);
}

void rk_draw_bicycle(const RkPen *pen, int variant) {
  for (int i = 0; i < 2; i++) {
    rk_pen_spokes(pen, FLAT | SILVER, 1, 22 + 56 * i, 65, 18, 10);
    rk_pen_ring(pen, SILVER, 4, 22 + 56 * i, 65, 19);
  }
  rk_pen_line(pen, SILVER, 3.5, "M37 37 L34 27 M69 35 L66 19 L76 17 Q83 19 79 25");
  rk_pen_line(pen, TEAL, 4.5, "M22 65 L37 37 L69 35 L48 65 Z M37 37 L48 65 M69 35 L78 65");
  rk_pen_shape(pen, ORANGE, "M23 22 Q34 21 46 25 Q36 32 26 30");
  rk_pen_disc(pen, GOLD, 48, 65, 5.5);
}

void rk_draw_scooter(const RkPen *pen, int variant) {
  wheel(pen, 24, 79, 14);
  wheel(pen, 83, 79, 14);
  rk_pen_line(pen, IRON, 4.5, "M72 24 L68 13 L56 13");
  rk_pen_shape(pen, TEAL,
               "M2 76 C2 52 14 48 28 48 L46 48 Q43 68 54 68 Q68 68 66 24 L75 24 L83 62 L66 78");
  rk_pen_shape(pen, CREAM, "M67 76 C67 56 94 54 99 72 Q82 66 67 76");
  rk_pen_box(pen, BROWN, 11, 38, 38, 11, 5.5);
  rk_pen_line(pen, FLAT | CREAM, 2.5, "M14 62 L32 62 M12 68 L32 68");
  rk_pen_disc(pen, LEMON, 78, 23, 7);
}

void rk_draw_canoe(const RkPen *pen, int variant) {
  rk_pen_enter(pen, 52, 44, 1, 35);
  rk_pen_line(pen, WOOD, 3.5, "M0 16 L0 -20");
  rk_pen_shape(pen, GOLD, "M-2 -14 Q-10 -22 -8 -41 Q0 -47 8 -41 Q10 -22 2 -14");
  rk_pen_leave(pen);
  rk_pen_shape(pen, WOOD, "M8 44 Q50 46 92 44 L80 66 L20 66");
  rk_pen_rod(pen, WOOD, 3.5, 55, 40, 42, 58);
  rk_pen_shape(pen, RED, "M7 35 C18 62 82 62 93 35 C104 46 100 78 74 78 L26 78 C0 78 -4 46 7 35");
  rk_pen_line(pen, FLAT | CREAM, 2.5, "M7 47 C24 68 76 68 93 47");
  water(pen, 75);
}

void rk_draw_sailing_boat(const RkPen *pen, int variant) {
  rk_pen_line(pen, WOOD, 3, "M52 72 L52 3");
  rk_pen_shape(pen, WHITE, "M48 6 Q22 28 12 63 L48 63");
  rk_pen_shape(pen, FLAT | RED, "M24 38 L47 38 L47 49 L18.5 49");
  rk_pen_shape(pen, GOLD, "M56 14 Q84 32 88 63 L56 63");
  rk_pen_shape(pen, RED, "M6 69 L96 69 Q88 88 74 91 L22 91 Q10 84 6 69");
  water(pen, 86);
}

/* A liner before the globe. */
void rk_draw_cruise(const RkPen *pen, int variant) {
  rk_pen_disc(pen, SKY, 50, 39, 38);
  rk_pen_shape(pen, FLAT | GREEN,
               "M24 13 Q34 3 47 2.5 Q51 12 41 16 Q42 26 32 25 Q30 38 14 32 Q16 21 24 13");
  rk_pen_shape(pen, FLAT | GREEN, "M66 6 Q84 16 87 37 Q80 46 74 33 Q60 30 64 21 Q56 14 66 6");
  for (int i = 0; i < 2; i++)
    rk_pen_box(pen, RED, 32 + 18 * i, 30, 12, 18, 1);
  rk_pen_shape(pen, WHITE, "M22 44 L68 44 L74 56 L22 56");
  rk_pen_shape(pen, WHITE, "M11 54 L78 54 L84 68 L11 68");
  for (int i = 0; i < 7; i++)
    rk_pen_box(pen, FLAT | BLUE, 16 + 9 * i, 58, 5.5, 5, 1);
  rk_pen_shape(pen, NAVY, "M3 67 L70 67 L99 62 L85 91 L11 91");
  for (int i = 0; i < 6; i++)
    rk_pen_disc(pen, FLAT | LEMON, 20 + 12 * i, 75, 2.6);
  water(pen, 86);
}

void rk_draw_car(const RkPen *pen, int variant) {
  rk_pen_shape(
      pen, RED,
      "M2 71 L2 54 Q2 46 13 45 L23 27 Q26 22 33 22 L56 22 Q62 22 66 28 L76 44 Q98 46 98 58 L98 71");
  rk_pen_shape(pen, ICE, "M20 45 L28 30 Q29 28 32 28 L42 28 L42 45");
  rk_pen_shape(pen, ICE, "M47 45 L47 28 L56 28 Q59 28 61 32 L69 45");
  rk_pen_line(pen, FLAT | WHITE, 2.2, "M48 52 L54 52 M39 63 L61 63");
  rk_pen_oval(pen, LEMON, 93, 55, 4, 4.5);
  rk_pen_box(pen, GOLD, 2, 52, 5, 7, 1);
  rk_pen_box(pen, SILVER, 0, 67, 100, 6, 3);
  wheel(pen, 24, 71, 13);
  wheel(pen, 76, 71, 13);
}

/* The front half, sawn off. */
void rk_draw_half_car(const RkPen *pen, int variant) {
  rk_pen_shape(pen, RED,
               "M12 26 L38 26 Q47 26 52 34 L66 54 Q97 57 97 72 L97 86 L12 86 L4 76 L13 66 L4 56 "
               "L13 46 L4 36");
  rk_pen_shape(pen, ICE, "M20 55 L20 34 L37 34 Q42 34 45 39 L56 55");
  rk_pen_line(pen, FLAT | WHITE, 3, "M21 64 L30 64");
  rk_pen_oval(pen, LEMON, 91, 68, 5, 5.5);
  rk_pen_box(pen, SILVER, 72, 81, 28, 7, 3.5);
  wheel(pen, 62, 83, 16);
  rk_pen_disc(pen, GOLD, 79, 22, 20);
  rk_pen_line(pen, FLAT | INK, 2.8,
              "M68 13 L72 10 L72 22 M85 10 L74 34 M83 23 C88 17 94 24 83 32 L91 32");
}
