#include "draw/props/machines.h"

#include "draw/props/expression.h"

static void abacus_post(const RkPen *pen) {
  rk_pen_box(pen, BROWN, 14, 90, 22, 10, 5);
  rk_pen_disc(pen, RED, 15, 10, 5);
}

static void abacus_cheek(const RkPen *pen) {
  rk_pen_oval(pen, FLAT | PINK, 27, 50, 5.5, 3.5);
  rk_pen_oval(pen, GOLD, 20, 36, 5, 6);
}

/* Its eyes are two beads of the top wire, and the others slide as its mood changes. */
static void abacus(const RkPen *pen, int face) {
  static const unsigned colors[2][5] = {{RED, ORANGE, GOLD, GREEN, BLUE},
                                        {TEAL, BLUE, PURPLE, PINK, RED}};
  rk_pen_mirror(pen, abacus_post);
  rk_pen_box(pen, WOOD, 6, 12, 88, 82, 9);
  rk_pen_box(pen, CREAM, 13, 19, 74, 69, 3);
  rk_pen_line(pen, FLAT | BROWN, 2, "M14 36 L86 36 M14 66 L86 66 M14 80 L86 80");
  for (int wire = 0; wire < 2; wire++) {
    const int counted = 1 + (face + 2 - wire) % 4;
    for (int i = 0; i < 5; i++)
      rk_pen_oval(pen, colors[wire][i], 20 + 11 * i + (i < counted ? 0 : 16), 66 + 14 * wire, 5.5,
                  6.3);
  }
  rk_pen_mirror(pen, abacus_cheek);
  rk_pen_eyes(pen, face, (RkEyes){50, 36, 12, 9.5, WHITE, INK, BROWN});
  rk_pen_mouth(pen, face, INK, 50, 50.5, 20);
}

static void slide_rule_leg(const RkPen *pen) {
  rk_pen_line(pen, SILVER, 3.5, "M43 66 Q39 80 41 94");
  rk_pen_shape(pen, RED, "M46 100 L25 100 C24 89 46 87 46 96");
}

/* The marks crowd together, as logarithms do. */
static void slide_rule_scale(const RkPen *pen, double x, double y, double direction) {
  static const double marks[] = {0, 7, 13, 18, 22, 62, 66.5, 70.5, 74, 77};
  for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
    rk_pen_rod(pen, FLAT | INK, 1.4, x + marks[i], y, x + marks[i],
               y + direction * (i % 2 == 0 ? 8 : 4.5));
}

/* Its face is the cursor's glass. */
static void slide_rule(const RkPen *pen, int face) {
  rk_pen_mirror(pen, slide_rule_leg);
  rk_pen_enter(pen, 50, 44, 1, face == RK_FACE_SAD ? 7 : -12);
  rk_pen_box(pen, CREAM, -46, -21, 85, 14, 2);
  rk_pen_box(pen, CREAM, -46, 7, 85, 14, 2);
  rk_pen_box(pen, GOLD, -36, -7, 85, 14, 2);
  slide_rule_scale(pen, -42, -8, -1);
  slide_rule_scale(pen, -42, 8, 1);
  slide_rule_scale(pen, -32, -6, 1);
  rk_pen_box(pen, TEAL, -23, -30, 44, 58, 6);
  rk_pen_box(pen, ICE, -20, -24, 38, 46, 3);
  rk_pen_line(pen, FLAT | RED, 1.4, "M-1 -23 L-1 5");
  rk_pen_eyes(pen, face, (RkEyes){-1, -6, 9.5, 8.3, WHITE, INK, INK});
  rk_pen_mouth(pen, face, INK, -1, 11, 21);
  rk_pen_shape(pen, RED, "M-1 29 L-13 23 L-13 36 L11 23 L11 36");
  rk_pen_disc(pen, RED, -1, 29.5, 3);
  rk_pen_leave(pen);
}

static void pascaline_half(const RkPen *pen) {
  rk_pen_box(pen, WHITE, 10, 41, 13, 17, 2);
  rk_pen_shape(pen, BROWN, "M50 57 C42 52 36 62 27 56 C28 66 44 65 50 60");
}

/* A French cavalier, with a row of dials. */
static void pascaline(const RkPen *pen, int face) {
  rk_pen_box(pen, BROWN, 0, 93, 100, 7, 2);
  rk_pen_box(pen, GOLD, 3, 29, 94, 65, 3);
  for (int i = 0; i < 5; i++) {
    const double x = 15 + 17.5 * i;
    const double y = i == 2 ? 83 : i % 2 == 1 ? 81 : 76;
    rk_pen_disc(pen, WINE, x, y, 8);
    rk_pen_spokes(pen, FLAT | CREAM, 1.5, x, y, 6, 10);
    rk_pen_disc(pen, GOLD, x, y, 2.4);
  }
  rk_pen_mouth(pen, face, INK, 50, 66, 17);
  rk_pen_mirror(pen, pascaline_half);
  rk_pen_line(pen, FLAT | INK, 1.9, "M14.5 47 L17.5 45 L17.5 54 M80.5 45 L86.5 45 L82.5 54");
  rk_pen_eyes(pen, face, (RkEyes){50, 46, 12, 8.5, WHITE, INK, BROWN});
  rk_pen_shape(pen, BLUE, "M29 25 C27 2 65 0 68 22");
  rk_pen_shape(pen, PINK, "M56 21 C56 2 80 -3 94 9 L85 9 L88 15 L78 13 L78 19 Q68 14 56 21");
  rk_pen_shape(pen, BLUE, "M10 21 Q30 26 50 21 Q72 17 88 25 C70 34 22 37 10 21");
}

static void cash_register(const RkPen *pen, int face) {
  rk_pen_line(pen, SILVER, 3, "M80 64 L93 64 L93 47");
  rk_pen_disc(pen, GOLD, 93, 44, 5);
  rk_pen_box(pen, WHITE, 38, 0, 24, 22, 3);
  rk_pen_line(pen, FLAT | GREEN, 2.2, "M54 6 C45 2 43 9 50 10 C57 11 55 18 46 14 M50 2.5 L50 17.5");
  rk_pen_shape(pen, RED, "M22 42 L78 42 C80 56 90 62 90 82 L10 82 C10 62 20 56 22 42");
  rk_pen_box(pen, GOLD, 19, 19, 62, 40, 8);
  rk_pen_box(pen, CREAM, 23, 23, 54, 32, 5);
  rk_pen_eyes(pen, face, (RkEyes){50, 36, 12, 7.8, WHITE, INK, INK, 6});
  rk_pen_mouth(pen, face, INK, 50, 48, 18);
  for (int row = 0; row < 2; row++)
    for (int i = 0; i < 5 + row; i++)
      rk_pen_disc(pen, i == 5 ? GOLD : WHITE, 26 - 6 * row + 12 * i, 65.5 + 9.5 * row, 4);
  rk_pen_box(pen, WINE, 4, 82, 92, 18, 3);
  rk_pen_box(pen, GOLD, 13, 86, 74, 10, 2);
  rk_pen_box(pen, FLAT | INK, 42, 89.3, 16, 3.4, 1.7);
}

static void engine_columns(const RkPen *pen) {
  for (int column = 0; column < 2; column++) {
    const double x = 13 + 24 * column;
    rk_pen_rod(pen, SILVER, 3, x, 32, x, 90);
    for (int i = 0; i < 5; i++) {
      const double y = 38 + 10.5 * i;
      rk_pen_box(pen, GOLD, x - 9, y, 18, 7, 2.5);
      for (int mark = -1; mark <= 1; mark++)
        rk_pen_rod(pen, FLAT | BROWN, 1.2, x + 4.5 * mark, y + 2, x + 4.5 * mark, y + 5);
    }
  }
  rk_pen_gear(pen, BRASS, 17, 26, 13, 8);
  rk_pen_disc(pen, IRON, 17, 24, 3);
}

/* A Victorian gentleman among his columns of figure wheels. */
static void difference_engine(const RkPen *pen, int face) {
  rk_pen_box(pen, IRON, 2, 32, 96, 60, 0);
  rk_pen_mirror(pen, engine_columns);
  rk_pen_box(pen, SILVER, 1, 28, 98, 6, 2);
  rk_pen_box(pen, BROWN, 0, 91, 100, 9, 2);
  rk_pen_gear(pen, ORANGE, 50, 57, 32, 14);
  rk_pen_disc(pen, SAND, 50, 57, 23.5);
  rk_pen_line(pen, FLAT | BROWN, 1.2, "M69 56 Q74 70 66 76");
  rk_pen_ring(pen, GOLD, 2, 60, 53, 9);
  rk_pen_eyes(pen, face, (RkEyes){50, 53, 10, 7.5, WHITE, INK, INK, 13});
  rk_pen_mouth(pen, face, INK, 50, 69, 19);
  rk_pen_shape(pen, IRON, "M35 30 L32 2 Q50 -2 68 2 L65 30");
  rk_pen_shape(pen, RED, "M35 30 L34 21 L66 21 L65 30");
  rk_pen_shape(pen, IRON, "M23 27 Q50 32 77 27 C76 39 24 39 23 27");
}

static void calculator_cape(const RkPen *pen) {
  rk_pen_shape(pen, RED, "M50 30 L22 30 Q4 56 0 94 Q12 87 22 94 L50 90");
  rk_pen_shape(pen, WINE, "M24 40 Q16 24 5 12 L24 16");
  rk_pen_box(pen, SILVER, 24, 92, 20, 8, 3);
}

static void calculator(const RkPen *pen, int face) {
  rk_pen_mirror(pen, calculator_cape);
  rk_pen_box(pen, IRON, 19, 0, 62, 94, 8);
  rk_pen_box(pen, LIME, 24, 6, 52, 38, 4);
  rk_pen_eyes(pen, face, (RkEyes){50, 23, 12, 8.5, 0, INK, INK, 18});
  rk_pen_mouth(pen, face, INK, 50, 35, 20);
  for (int row = 0; row < 3; row++)
    for (int i = 0; i < 4; i++)
      rk_pen_box(pen, i == 3 ? ORANGE : SILVER, 24.5 + 13.3 * i, 50 + 13.5 * row, 11, 11, 2.5);
  rk_pen_line(pen, FLAT | INK, 1.5,
              "M67 55.5 L73 55.5 M70 52.5 L70 58.5 M67 69 L73 69 M67 81 L73 81 M67 84 L73 84");
}

static void mainframe_half(const RkPen *pen) {
  static const unsigned lamps[] = {RED, GOLD, SKY, LIME, GOLD};
  rk_pen_line(pen, SILVER, 2, "M30 12 L24 5");
  rk_pen_disc(pen, RED, 23, 4, 4);
  rk_pen_box(pen, NAVY, 0, 26, 18, 74, 2);
  for (int i = 0; i < 12; i++) {
    const int row = i / 2;
    rk_pen_disc(pen, FLAT | lamps[i % 5], 4.5 + 5.5 * (i % 2), 33 + 7.5 * row, 2);
  }
  rk_pen_line(pen, FLAT | SLATE, 2, "M4 83 L11 83 M4 88 L11 88 M4 93 L11 93");
}

/* Its eyes are reels of tape. */
static void mainframe(const RkPen *pen, int face) {
  rk_pen_mirror(pen, mainframe_half);
  rk_pen_box(pen, SILVER, 14, 10, 72, 90, 3);
  rk_pen_box(pen, BLUE, 18, 14, 64, 41, 3);
  for (int i = 0; i < 2; i++) {
    rk_pen_disc(pen, WHITE, 34.5 + 31 * i, 37, 14.5);
    rk_pen_spokes(pen, FLAT | SLATE, 4, 34.5 + 31 * i, 37, 11, 6);
    rk_pen_disc(pen, FLAT | WHITE, 34.5 + 31 * i, 37, 10);
  }
  rk_pen_eyes(pen, face, (RkEyes){50, 37, 15.5, 13, 0, RED, INK, 20});
  rk_pen_box(pen, INK, 25, 58, 50, 20, 3);
  rk_pen_mouth(pen, face, SKY, 50, 66, 26);
  for (int i = 0; i < 6; i++)
    rk_pen_box(pen, FLAT | (i % 3 == face % 3 ? RED : NAVY), 22 + 9.8 * i, 82, 7, 6, 1);
  rk_pen_line(pen, FLAT | INK, 1.6, "M22 92 L78 92 M22 96 L78 96");
}

void rk_paint_machine(cairo_t *cr, const RkPalette *palette, RkMachine machine, RkFace face,
                      RkRect square) {
  static const RkDrawing drawings[RK_N_MACHINES] = {
      [RK_MACHINE_ABACUS] = abacus,
      [RK_MACHINE_SLIDE_RULE] = slide_rule,
      [RK_MACHINE_PASCALINE] = pascaline,
      [RK_MACHINE_CASH_REGISTER] = cash_register,
      [RK_MACHINE_DIFFERENCE_ENGINE] = difference_engine,
      [RK_MACHINE_CALCULATOR] = calculator,
      [RK_MACHINE_MAINFRAME] = mainframe,
  };
  g_return_if_fail((unsigned)machine < RK_N_MACHINES && (unsigned)face <= RK_FACE_SAD);
  rk_pen_draw(cr, palette, square, drawings[machine], face);
}

static void trophy_handle(const RkPen *pen) {
  rk_pen_line(pen, BRASS, 4.5, "M27 17 C2 4 2 42 35 48");
}

static void trophy(const RkPen *pen, int variant) {
  rk_pen_mirror(pen, trophy_handle);
  rk_pen_shape(pen, BRASS, "M45 56 L55 56 C53 72 58 76 66 81 L34 81 C42 76 47 72 45 56");
  rk_pen_shape(pen, GOLD, "M24 6 L76 6 C77 40 68 60 50 61 C32 60 23 40 24 6");
  rk_pen_shape(pen, FLAT | BRASS, "M75 9 C75 40 67 59 50 60 C63 53 69 36 69 9");
  rk_pen_line(pen, FLAT | CREAM, 3, "M30 15 Q30 32 35 43");
  rk_pen_box(pen, GOLD, 20, 1, 60, 7, 3.5);
  rk_pen_box(pen, GOLD, 41, 61, 18, 5, 2.5);
  rk_pen_star(pen, WHITE, 50, 31, 14, 5);
  rk_pen_box(pen, BROWN, 28, 80, 44, 16, 2);
  rk_pen_box(pen, BROWN, 23, 94, 54, 6, 2);
  rk_pen_box(pen, LEMON, 38, 83.5, 24, 7, 1);
  rk_pen_star(pen, LEMON, 86, 64, 8, 4);
  rk_pen_star(pen, LEMON, 15, 70, 6, 4);
}

void rk_paint_trophy(cairo_t *cr, const RkPalette *palette, RkRect square) {
  rk_pen_draw(cr, palette, square, trophy, 0);
}
