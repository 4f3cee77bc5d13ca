#include "draw/mastermind/colors.h"

#include <glib.h>
#include <math.h>

#define DARK_INK RK_RGB(0x17151c)
#define LIGHT_INK RK_RGB(0xffffff)

static const RkCodeColors light_colors = {
    .table_middle = RK_RGB(0x35597a),
    .table_edge = RK_RGB(0x1a2c40),
    .wood_top = RK_RGB(0xa56d3c),
    .wood_bottom = RK_RGB(0x7a4a24),
    .strip = RK_RGB(0x643d1e),
    .open_strip = RK_RGB(0x7d522b),
    .doubted_strip = RK_RGB(0x7d1a1f),
    .spotlight = RK_RGB(0xffc84a),
    .well = RK_RGB(0x23140a),
    .tray = RK_RGB(0x121d2b),
    .button = RK_RGB(0x33465c),
    .key_plate = RK_RGB(0xc79c66),
    .text = RK_RGB(0xfbf1e0),
    .gold = RK_RGB(0xffdc73),
    .target = RK_RGB(0xb5dcff),
    .alarm = RK_RGB(0xffb3a8),
    .certain = RK_RGB(0x8ff0a4),
    .paper = RK_RGB(0xfaf6ea),
    .ink = RK_RGB(0x3a2f66),
};

RkCodeColors rk_code_colors(const RkPalette *palette) {
  RkCodeColors colors = light_colors;
  if (palette->dark) {
    colors.table_middle = rk_rgb(0x243a50);
    colors.table_edge = rk_rgb(0x101923);
    colors.wood_top = rk_rgb(0x80532e);
    colors.wood_bottom = rk_rgb(0x59361b);
    colors.strip = rk_rgb(0x472b15);
    colors.open_strip = rk_rgb(0x684423);
    colors.well = rk_rgb(0x170d06);
    colors.tray = rk_rgb(0x0a1119);
    colors.button = rk_rgb(0x2a3a4d);
    colors.key_plate = rk_rgb(0xb38a58);
    colors.paper = rk_rgb(0xdfdacb);
  }
  if (palette->high_contrast) {
    colors.table_middle = colors.table_edge = rk_rgb(0x0b121b);
    colors.wood_top = colors.wood_bottom = rk_rgb(0x3d2512);
    colors.strip = rk_rgb(0x24160a);
    colors.open_strip = rk_rgb(0x4d3118);
    colors.well = colors.tray = colors.ink = rk_rgb(0x000000);
    colors.line = colors.text = colors.paper = rk_rgb(0xffffff);
  }
  return colors;
}

RkPegColors rk_peg_colors(int digit) {
  static const RkPegColors colors[] = {
      {RK_RGB(0xf4f2ee), DARK_INK},  {RK_RGB(0xcf1827), LIGHT_INK}, {RK_RGB(0xff8a1e), DARK_INK},
      {RK_RGB(0xf9da38), DARK_INK},  {RK_RGB(0x3fd67f), DARK_INK},  {RK_RGB(0x47d1e0), DARK_INK},
      {RK_RGB(0x1a62d4), LIGHT_INK}, {RK_RGB(0x9136bb), LIGHT_INK}, {RK_RGB(0xfa99cb), DARK_INK},
      {RK_RGB(0x1b7048), LIGHT_INK},
  };
  g_return_val_if_fail(digit >= 0 && digit < (int)G_N_ELEMENTS(colors), colors[0]);
  return colors[digit];
}

RkPegColors rk_peg_blank_colors(void) {
  return (RkPegColors){RK_RGB(0x4b4a52), RK_RGB(0xe4e2e6)};
}

RkColor rk_chance_color(const RkPalette *palette, double chance) {
  if (chance <= 0)
    return rk_color_mix(palette->card, palette->text, 0.05);
  const RkColor full = rk_rgb(palette->dark ? 0x1c68c8 : 0x62a0ea);
  return rk_color_mix(palette->card, full, 0.12 + 0.88 * pow(chance, 0.7));
}
