/* Prizes for the home. */
#include "draw/props/drawings.h"

void rk_draw_toaster(const RkPen *pen, int variant) {
  rk_pen_shape(pen, WOOD, "M27 46 L27 27 C14 8 36 7 48 7 C60 7 82 8 69 27 L69 46");
  rk_pen_shape(pen, FLAT | SAND, "M32 46 L32 26 C23 13 38 12 48 12 C58 12 73 13 64 26 L64 46");
  rk_pen_box(pen, IRON, 86, 52, 13, 8, 3);
  rk_pen_shape(pen, SILVER, "M6 86 L6 58 Q6 38 26 38 L70 38 Q90 38 90 58 L90 86");
  rk_pen_line(pen, FLAT | WHITE, 4, "M14 72 L14 58 Q14 47 25 46");
  rk_pen_line(pen, FLAT | SLATE, 2.5, "M28 59 L52 59 M28 67 L52 67 M28 75 L52 75");
  rk_pen_disc(pen, RED, 70, 67, 9);
  rk_pen_rod(pen, FLAT | WHITE, 2.5, 70, 67, 74, 62);
  rk_pen_box(pen, RED, 3, 84, 90, 10, 4);
}

void rk_draw_television(const RkPen *pen, int variant) {
  rk_pen_line(pen, SILVER, 2.5, "M30 4 L50 25 L72 3");
  rk_pen_line(pen, BROWN, 4.5, "M24 84 L18 96 M76 84 L82 96");
  rk_pen_disc(pen, IRON, 50, 27, 8);
  rk_pen_box(pen, ORANGE, 3, 26, 94, 62, 9);
  rk_pen_box(pen, SKY, 10, 33, 62, 48, 11);
  rk_pen_shape(pen, FLAT | GREEN,
               "M11 68 Q26 54 42 69 Q58 56 71 66 Q72 80 61 80 L21 80 Q11 80 11 68");
  rk_pen_disc(pen, FLAT | LEMON, 55, 47, 7);
  rk_pen_disc(pen, CREAM, 84, 42, 5.5);
  rk_pen_disc(pen, CREAM, 84, 57, 5.5);
  rk_pen_line(pen, FLAT | INK, 2, "M79 70 L89 70 M79 76 L89 76");
}

static void sofa_half(const RkPen *pen) {
  rk_pen_box(pen, BROWN, 10, 74, 8, 12, 2);
  rk_pen_box(pen, TEAL, 11, 20, 39, 44, 11);
  rk_pen_disc(pen, FLAT | INK, 33, 35, 1.8);
  rk_pen_box(pen, TEAL, 14, 54, 36, 15, 5);
  rk_pen_box(pen, TEAL, 0, 43, 18, 32, 8);
}

void rk_draw_sofa(const RkPen *pen, int variant) {
  rk_pen_mirror(pen, sofa_half);
  rk_pen_box(pen, TEAL, 3, 67, 94, 11, 4);
  rk_pen_shape(pen, GOLD, "M56 38 Q68 39 78 33 Q77 45 82 55 Q70 54 60 59 Q60 48 56 38");
}

void rk_draw_jukebox(const RkPen *pen, int variant) {
  rk_pen_shape(pen, RED, "M13 94 L13 38 C13 -11 87 -11 87 38 L87 94");
  rk_pen_line(pen, GOLD, 6, "M23 90 L23 38 C23 2 77 2 77 38 L77 90");
  rk_pen_shape(pen, SKY, "M31 46 L31 38 C31 13 69 13 69 38 L69 46");
  rk_pen_disc(pen, INK, 50, 35, 11);
  rk_pen_disc(pen, FLAT | PINK, 50, 35, 4);
  rk_pen_box(pen, CREAM, 28, 46, 44, 11, 2);
  rk_pen_line(pen, FLAT | INK, 1.4, "M37 47 L37 56 M46 47 L46 56 M54 47 L54 56 M63 47 L63 56");
  rk_pen_box(pen, PURPLE, 31, 60, 38, 31, 4);
  rk_pen_line(pen, FLAT | WHITE, 2.8, "M46 83 L46 68 L59 65.5 L59 81");
  for (int i = 0; i < 2; i++)
    rk_pen_oval(pen, FLAT | WHITE, 43 + 13 * i, 83.5 - 2 * i, 4.4, 3.6);
  for (int i = 0; i < 2; i++)
    rk_pen_box(pen, TEAL, 10 + 62 * i, 46, 18, 11, 3);
  rk_pen_box(pen, BROWN, 9, 91, 82, 8, 2);
}

void rk_draw_pool_table(const RkPen *pen, int variant) {
  rk_pen_line(pen, BROWN, 9, "M16 72 L16 88 M84 72 L84 88");
  rk_pen_box(pen, BROWN, 1, 64, 98, 13, 3);
  rk_pen_shape(pen, WOOD, "M15 20 L85 20 L99 67 L1 67");
  rk_pen_shape(pen, GREEN, "M20 25 L80 25 L90 61 L10 61");
  for (int i = -1; i <= 1; i++) {
    rk_pen_oval(pen, FLAT | INK, 50 + 29 * i, 25.5, 4, 2.8);
    rk_pen_oval(pen, FLAT | INK, 50 + 38 * i, 60.5, 5, 3.4);
  }
  rk_pen_disc(pen, GOLD, 29, 37, 5);
  rk_pen_disc(pen, BLUE, 37, 44, 5);
  rk_pen_disc(pen, RED, 26, 49, 5);
  rk_pen_disc(pen, WHITE, 57, 47, 5);
  rk_pen_rod(pen, SAND, 3, 65, 40, 95, 8);
}

void rk_draw_piano(const RkPen *pen, int variant) {
  rk_pen_line(pen, IRON, 6, "M13 70 L14 94 M87 70 L86 94");
  rk_pen_line(pen, GOLD, 3, "M50 74 L50 91 M43 93 L57 93");
  rk_pen_shape(pen, GOLD, "M8 50 L72 17 L84 50");
  rk_pen_line(pen, FLAT | BROWN, 1.4, "M32 49 L36 37 M44 49 L48 31 M56 49 L60 25 M68 49 L72 22");
  rk_pen_shape(pen, IRON, "M5 48 L62 6 C76 -2 78 14 94 12 L88 21 Q72 24 60 28 L14 50");
  rk_pen_box(pen, IRON, 2, 45, 96, 33, 4);
  rk_pen_box(pen, WHITE, 7, 54, 86, 20, 1);
  for (int key = 1; key < 8; key++) {
    const double x = 7 + 10.75 * key;
    rk_pen_rod(pen, FLAT | INK, 1.2, x, 54, x, 74);
    if (key % 4 != 3)
      rk_pen_box(pen, FLAT | INK, x - 3, 54, 6, 12, 1);
  }
}

void rk_draw_hot_tub(const RkPen *pen, int variant) {
  rk_pen_shape(pen, WOOD, "M5 52 L9 85 C20 101 80 101 91 85 L95 52");
  rk_pen_line(pen, FLAT | BROWN, 1.6,
              "M20 62 L22 92 M35 62 L36 95 M50 62 L50 96 M65 62 L64 95 M80 62 L78 92");
  rk_pen_line(pen, SILVER, 3, "M9 75 C22 90 78 90 91 75");
  rk_pen_oval(pen, SAND, 50, 52, 48, 17);
  rk_pen_oval(pen, SKY, 50, 52, 40, 11.5);
  for (int i = 0; i < 3; i++) {
    rk_pen_enter(pen, 29 + 21 * i, i == 1 ? 4 : 9, 1, 0);
    rk_pen_line(pen, ICE, 4.5, "M1 0 C-11 11 11 13 -1 25");
    rk_pen_leave(pen);
    rk_pen_disc(pen, WHITE, 27 + 21 * i, 51 + 4 * (i % 2), 5);
    rk_pen_disc(pen, WHITE, 34 + 21 * i, 53 - 4 * (i % 2), 3.2);
  }
}

void rk_draw_kitchen(const RkPen *pen, int variant) {
  rk_pen_box(pen, ICE, 1, 8, 36, 86, 6);
  rk_pen_line(pen, FLAT | INK, 1.6, "M1 38 L37 38");
  rk_pen_line(pen, FLAT | SLATE, 3.5, "M30 20 L30 31 M30 46 L30 64");
  rk_pen_shape(pen, SILVER, "M61 6 L77 6 L77 14 L95 25 L43 25 L61 14");
  rk_pen_line(pen, IRON, 3, "M53 43 L85 43");
  rk_pen_box(pen, GOLD, 57, 38, 24, 16, 3);
  rk_pen_shape(pen, GOLD, "M56 39 Q69 28 82 39");
  rk_pen_box(pen, RED, 41, 54, 57, 40, 3);
  for (int i = 0; i < 4; i++)
    rk_pen_disc(pen, WHITE, 51.5 + 12 * i, 61, 3);
  rk_pen_box(pen, SILVER, 47, 68, 45, 21, 3);
  rk_pen_box(pen, FLAT | INK, 52, 73, 35, 12, 2);
}
