/* What the props are drawn with. A drawing fills a square of 100 units, back to front. Its parts
 * get a dark outline and the whole a pale rim, so that it reads on any background.
 *
 * A path is written as in SVG, with the commands M, L, Q, C and Z, and spaces between numbers. */
#pragma once

#include "draw/shapes.h"

enum {
  INK = 0x1d1440,
  IRON = 0x3c4060,
  SLATE = 0x68739a,
  SILVER = 0xc9d3e6,
  WHITE = 0xffffff,
  CREAM = 0xfff3d6,
  SAND = 0xf0cd8e,
  WOOD = 0xc9803a,
  BROWN = 0x80471f,
  BRASS = 0xdf9a22,
  GOLD = 0xffc933,
  LEMON = 0xffec8f,
  ORANGE = 0xff8a2a,
  RED = 0xee3b43,
  WINE = 0xa51d3a,
  PINK = 0xff94b8,
  PURPLE = 0x9a5ce0,
  NAVY = 0x27449a,
  BLUE = 0x3584ee,
  SKY = 0x7fd6ff,
  ICE = 0xd9f4ff,
  TEAL = 0x1fbfb0,
  GREEN = 0x2fae5c,
  LIME = 0xbdeb8a,

  FLAT = 1 << 24, /* joined to a colour, for a marking that has no outline, rim or shading */
};

typedef struct {
  cairo_t *cr;
  double outline, rim; /* their widths */
  bool is_on_rim;      /* a drawing is made twice: first its rim alone */
  bool high_contrast;
} RkPen;

typedef void (*RkDrawing)(const RkPen *pen, int variant);

/* The drawing and its rim stay inside `square`. */
void rk_pen_draw(cairo_t *cr, const RkPalette *palette, RkRect square, RkDrawing drawing,
                 int variant);

void rk_pen_box(const RkPen *pen, unsigned color, double x, double y, double width, double height,
                double radius);
void rk_pen_disc(const RkPen *pen, unsigned color, double x, double y, double radius);
void rk_pen_oval(const RkPen *pen, unsigned color, double x, double y, double rx, double ry);
void rk_pen_star(const RkPen *pen, unsigned color, double x, double y, double radius, int points);
void rk_pen_gear(const RkPen *pen, unsigned color, double x, double y, double radius, int teeth);
void rk_pen_shape(const RkPen *pen, unsigned color, const char *path);

void rk_pen_line(const RkPen *pen, unsigned color, double width, const char *path);
void rk_pen_rod(const RkPen *pen, unsigned color, double width, double x0, double y0, double x1,
                double y1);
void rk_pen_ring(const RkPen *pen, unsigned color, double width, double x, double y, double radius);
void rk_pen_spokes(const RkPen *pen, unsigned color, double width, double x, double y,
                   double radius, int count);

/* Until rk_pen_leave(), (x, y) is the origin, and what is drawn is scaled and turned clockwise. */
void rk_pen_enter(const RkPen *pen, double x, double y, double scale, double degrees);
void rk_pen_leave(const RkPen *pen);

/* Draws the left half of something, and then its mirror image. */
void rk_pen_mirror(const RkPen *pen, void (*half)(const RkPen *pen));
